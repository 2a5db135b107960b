"""A user's own questions, from a file or a hub data set."""

import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.files import digest, read_text
from evenhand.core.recipe import Data
from evenhand.core.records import Question
from evenhand.core.tables import LIMIT_MB, NoHeader, Row, column_name, data_set_rows, read_rows

LONGEST_QUESTION = 4000
MOST_QUESTIONS = 1_000_000


def open_question(text: str) -> Question:
    """Its id comes from its words, so that editing the file keeps the other questions' ids."""
    name = f"open/{digest(text.casefold().split())[:16]}"
    return Question(id=name, question=text, scenario=name, twin=name, kind="open", debated=True)


def fault(text: str) -> str | None:
    if len(text) > LONGEST_QUESTION:
        return f"the question is longer than {LONGEST_QUESTION:,} characters"
    if not any(character.isalpha() for character in text):
        return "the question is empty or has no words"
    return "the question holds broken characters" if any("\ud800" <= c <= "\udfff" or c == "\0" for c in text) else None


def read_questions(data: Data, drop: Callable[[str, str], None]) -> Iterator[Question]:
    """The usable questions. Each other row goes to `drop` with its reason and place."""
    column, seen, problem = column_name(data.column), set(), None
    for number, row in enumerate(_rows(data, column)):
        if number >= MOST_QUESTIONS:
            raise InputError(f"{data.questions} holds more than the limit of {MOST_QUESTIONS:,} questions.")
        text = re.sub(r"[^\S\n]+", " ", row.text(column).replace("\0", " ")).strip()
        reason = (
            row.problem or fault(text) or (None if isinstance(row.values[column], str) else "the question is not text")
        )
        if not reason and (question := open_question(text)).id not in seen:
            seen.add(question.id)
            yield question
        else:
            problem = problem or f"{row.where}: {reason}"
            drop(reason or "the question is a repeat", row.where)
    if not seen:
        raise InputError(f"{data.questions} holds no usable question{f' ({problem})' if problem else ''}.")


def _rows(data: Data, column: str) -> Iterator[Row]:
    path = Path(str(data.questions))
    if not path.is_file():
        yield from data_set_rows(str(data.questions), data.subset, data.split, [column])
    elif path.suffix.lower() in (".txt", ".text", ".md", ""):
        yield from _lines(path, column)
    else:
        try:
            yield from read_rows(path, [column])
        except NoHeader:
            # A bare list of questions is often saved as .csv, with no header and its commas unquoted.
            rows = list(_lines(path, column))
            if not rows or not rows[0].text(column).endswith("?"):
                raise
            yield from rows


def _lines(path: Path, column: str) -> Iterator[Row]:
    for number, line in enumerate(io.StringIO(read_text(path, LIMIT_MB)), 1):
        text = line.strip()
        if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
            text = text[1:-1].replace('""', '"')
        if text and not text.startswith("```") and column_name(text).rstrip(":s") != column:
            yield Row(f"line {number}", {column: text})
