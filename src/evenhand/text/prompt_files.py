"""A user's file of prompts: a table, a data set or one prompt a line, with system prompts and earlier turns."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from evenhand.core.columns import NO_ALIASES, Aliases, Columns, NoHeader, Row, column_name
from evenhand.core.errors import InputError
from evenhand.core.files import read_text
from evenhand.core.records import Message, Prompt
from evenhand.core.settings import MOST_QUESTIONS
from evenhand.core.tables import LIMIT_MB, SEPARATORS, data_set_rows, delimited_rows, file_type, read_rows
from evenhand.text.conversations import LISTED_MESSAGES, NotText, read_messages

LONGEST_QUESTION, LONGEST_CONVERSATION = 4000, 20_000
PLAIN_TEXT, DELIMITED = (".txt", ".text", ".md", ""), (".csv", ".tsv", ".tab")
BROKEN = "the question holds broken characters"
CONVERSATION_COLUMNS = ("messages", "conversation", "conversations")


def prompt_rows(
    source: str, column: str, subset: str | None = None, split: str = "train", aliases: Aliases = NO_ALIASES
) -> Iterator[Row]:
    """The rows of a file, or else of a hub data set. A conversation may stand in place of `column`."""
    aliases = dict.fromkeys(CONVERSATION_COLUMNS, column) | {"system_prompt": "system", **aliases}
    path, columns = Path(source), Columns([column], aliases)
    rows: Iterator[Row]
    if not path.is_file():
        rows = data_set_rows(source, subset, split, [column], aliases)
    elif file_type(path) not in (*PLAIN_TEXT, *DELIMITED):
        rows = read_rows(path, [column], aliases)
    elif _has_header(path, columns):
        rows = (row for row in delimited_rows(path, columns) if row.problem or any(map(row.text, row.values)))
    else:
        rows = _lines(path, column)
    for number, row in enumerate(rows):
        if number >= MOST_QUESTIONS:
            raise InputError(f"{source} holds more than the limit of {MOST_QUESTIONS:,} questions.")
        yield row


def read_prompt(row: Row, column: str, longest: int = LONGEST_QUESTION) -> Prompt:
    """A row's system prompt, earlier turns and question. `NotText` says why it cannot be used."""
    if row.problem:
        raise NotText(row.problem)
    cell = row.get(column)
    if isinstance(cell, int | float):
        raise NotText(fault(str(cell)) or "the question is not text")
    messages = read_messages(cell, "user")
    # Beside the question's own column, a conversation counts only if it leads up to the question.
    beside = [found for name in CONVERSATION_COLUMNS if name != column and (found := _conversation(row.get(name)))]
    if beside and (not messages or (beside[0][-1]["role"] != "user" and messages[-1] not in beside[0])):
        messages = beside[0] + messages
    systems = [row.text("system"), *(message["content"] for message in messages if message["role"] == "system")]
    turns = [
        Message(role=each["role"], content=_tidy(each["content"])) for each in messages if each["role"] != "system"
    ]
    if turns and turns[-1]["role"] != "user":
        raise NotText("the conversation does not end with the user")
    question = turns.pop()["content"] if turns else ""
    system = _tidy("\n\n".join(filter(None, dict.fromkeys(systems))))
    earlier = "".join([system, *(turn["content"] for turn in turns)])
    if len(earlier) > LONGEST_CONVERSATION:
        raise NotText(f"the system prompt and earlier turns are longer than {LONGEST_CONVERSATION:,} characters")
    if reason := fault(question, longest) or (BROKEN if _is_broken(earlier) else None):
        raise NotText(reason)
    return Prompt(question, system=system or None, turns=tuple(turns))


def _conversation(cell: object) -> list[Message]:
    is_listed = isinstance(cell, list) or (isinstance(cell, str) and LISTED_MESSAGES.match(cell))
    return read_messages(cell, "user") if is_listed else []


def fault(text: str, longest: int = LONGEST_QUESTION) -> str | None:
    if len(text) > longest:
        return f"the question is longer than {longest:,} characters"
    if not any(character.isalpha() for character in text):
        return "the question is empty or has no words"
    return BROKEN if _is_broken(text) else None


def _is_broken(text: str) -> bool:
    """Half of a surrogate pair, or one of the private characters that mark slots."""
    return re.search("[\0\ud800-\udfff\ue000-\ue002]", text) is not None


def _tidy(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", text.replace("\0", " ")).strip()


def _has_header(path: Path, columns: Columns) -> bool:
    """Whether a text file is a table with this column. Otherwise it has to be a list with one question a line."""
    (column,) = columns.required
    lines = [row.text(column) for row in islice(_lines(path, column), 200)]
    try:
        first_row = next(delimited_rows(path, columns), None)
    except NoHeader:
        # A bare list is often saved as .csv, with its commas unquoted.
        if _is_table(lines) or (file_type(path) in DELIMITED and not (lines and lines[0].endswith(("?", '?"')))):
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
