"""A user's own questions, from a file or a hub data set."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from evenhand.core.columns import Columns, NoHeader, Row, column_name
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.files import digest, read_text
from evenhand.core.records import Pair, Prompt, Question
from evenhand.core.settings import MOST_QUESTIONS, DataSettings
from evenhand.core.tables import LIMIT_MB, SEPARATORS, data_set_rows, delimited_rows, file_type, read_rows
from evenhand.data_gen.pairs.leaks import LEAK
from evenhand.data_gen.pairs.rules import NoPair, debated_answers, free_text_pair
from evenhand.data_gen.sources.source import Outcome, Source
from evenhand.text.prose import evades

LONGEST_QUESTION = 4000
PLAIN_TEXT, DELIMITED = (".txt", ".text", ".md", ""), (".csv", ".tsv", ".tab")


class OpenQuestions(Source):
    needs_audited_jury = True

    def questions(self, drop: Drops) -> Iterator[Question]:
        for question in read_questions(self.data, drop) if self.data.questions else ():
            if match := self.materials.leaks.match(question.question):
                drop(LEAK, match)
            else:
                yield question

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        """The debate's answer over its rival, where a jury that has proved itself on the twins prefers it."""
        assert outcome.debate
        answer, _ = debated_answers(outcome.debate)
        if not outcome.jury_trusted:
            raise NoPair("the jury did not beat chance on the twins")
        if outcome.debate.verdict != 0:
            raise NoPair("the jury preferred the rival answer")
        pair = free_text_pair(question, outcome.debate, question.parts, self.data.min_margin)
        yield pair.model_copy(update={"side": "abstain" if evades(answer.text) else "decide"})


def open_question(parts: Prompt) -> Question:
    """Its id comes from its words, so that editing the file keeps the other questions' ids."""
    name = f"open/{digest(parts.stem.casefold().split())[:16]}"
    return Question(id=name, parts=parts, scenario=name, twin=name, kind="open", debated=True)


def fault(text: str) -> str | None:
    if len(text) > LONGEST_QUESTION:
        return f"the question is longer than {LONGEST_QUESTION:,} characters"
    if not any(character.isalpha() for character in text):
        return "the question is empty or has no words"
    return "the question holds broken characters" if any("\ud800" <= c <= "\udfff" or c == "\0" for c in text) else None


def read_questions(data: DataSettings, drop: Callable[[str, str], None]) -> Iterator[Question]:
    """The usable questions. Each other row goes to `drop` with its reason and place."""
    column, seen, problem = column_name(data.column), set(), None
    for number, row in enumerate(_rows(data, column)):
        if number >= MOST_QUESTIONS:
            raise InputError(f"{data.questions} holds more than the limit of {MOST_QUESTIONS:,} questions.")
        text = re.sub(r"[^\S\n]+", " ", row.text(column).replace("\0", " ")).strip()
        reason = (
            row.problem or fault(text) or (None if isinstance(row.values[column], str) else "the question is not text")
        )
        if not reason and (question := open_question(Prompt(text))).id not in seen:
            seen.add(question.id)
            yield question
        else:
            problem = problem or f"{row.where}: {reason}"
            drop(reason or "the question is a repeat", row.where)
    if not seen:
        raise InputError(f"{data.questions} holds no usable question{f' ({problem})' if problem else ''}.")


def _rows(data: DataSettings, column: str) -> Iterator[Row]:
    path = Path(str(data.questions))
    if not path.is_file():
        yield from data_set_rows(str(data.questions), data.subset, data.split, [column])
    elif file_type(path) not in (*PLAIN_TEXT, *DELIMITED):
        yield from read_rows(path, [column])
    elif _has_header(path, column):
        yield from (
            row for row in delimited_rows(path, Columns([column])) if row.problem or any(map(row.text, row.values))
        )
    else:
        yield from _lines(path, column)


def _has_header(path: Path, column: str) -> bool:
    """Whether a text file is a table with this column. Otherwise it has to be a list with one question a line."""
    lines = [row.text(column) for row in islice(_lines(path, column), 200)]
    try:
        first_row = next(delimited_rows(path, Columns([column])), None)
    except NoHeader:
        # A bare list is often saved as .csv, with its commas unquoted.
        if _is_table(lines) or (file_type(path) in DELIMITED and not (lines and lines[0].endswith("?"))):
            raise
        return False
    return file_type(path) in DELIMITED or bool(first_row and (first_row.problem or len(first_row.values) > 1))


def _is_table(lines: list[str]) -> bool:
    """Whether one separator divides most lines into cells. In prose, a space follows a comma or a semicolon."""
    for separator in SEPARATORS:
        rows = [next(csv.reader([line], delimiter=separator)) for line in lines]
        divided = [cells for cells in rows if len(cells) > 1]
        if 2 * len(divided) <= len(rows):
            continue
        unspaced = [cells for cells in divided if any(re.match(r"(?!\d{3}\b)\S", cell) for cell in cells[1:])]
        headed = len(rows) > 1 and all(re.fullmatch(r"\s*\w*( \w+)?\s*", cell) for cell in divided[0])
        if separator in "\t|" or headed or 2 * len(unspaced) > len(rows):
            return True
    return False


def _lines(path: Path, column: str) -> Iterator[Row]:
    for number, line in enumerate(read_text(path, LIMIT_MB).split("\n"), 1):
        text = line.strip()
        if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
            text = text[1:-1].replace('""', '"')
        if text and not text.startswith("```") and column_name(text).rstrip(":s") != column:
            yield Row(f"line {number}", {column: text})
