"""A user's own multiple-choice file, scored by accuracy. MMLU's and ARC's layouts are among those that it reads."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase
from typing import Literal

from evenhand.core.columns import NoHeader, Row
from evenhand.core.errors import InputError
from evenhand.core.files import read_text
from evenhand.core.records import Prompt
from evenhand.core.settings import Section
from evenhand.core.tables import LIMIT_MB, file_type, whole_rows
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Ability, Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import Choices
from evenhand.text.conversations import read_list, read_messages
from evenhand.text.words import plain

LONGEST_ITEM = 20_000
ALIASES = {"answerkey": "answer", "answer_key": "answer", "messages": "question", "choices": "options"}
MMLU_COLUMNS = {"question", "subject", "options", "answer"}
# What a number in the column `answer` is: an option's text, or its place counted from 0 or from 1.
AnswerFormat = Literal["auto", "text", "from_0", "from_1"]
MEANINGS = {"text": "be an option's text", "from_0": "count from 0", "from_1": "count from 1"}


class OwnFileKeys(Section):
    answer_format: AnswerFormat = "auto"
    """What a number among your own benchmark's answers means. `auto` takes the meaning that fits every row, and stops
    if several do. It counts from 0 in a file with exactly MMLU's columns.
    """


class OwnFile(Benchmark):
    headline = ("accuracy",)

    def __init__(self, path: Path, answer_format: AnswerFormat = "auto") -> None:
        super().__init__()
        self.path, self._answer_format = path, answer_format
        self.name = Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem

    def configure(self, settings: EvalSettings) -> None:
        self._answer_format = OwnFileKeys.of(settings.eval).answer_format

    def load(self, store: Store) -> Iterator[Item]:
        items: dict[str, tuple[Item, str]] = {}
        # The items whose answer is a number, which can be read only once all of them are known.
        numbers: dict[str, str] = {}
        answer_format = self._answer_format
        for number, row in enumerate(self._rows()):
            try:
                item = _item(row, row.text("id") or str(number))
                if item.id in items:
                    raise ValueError(f"the id '{item.id}' is already used on {items[item.id][1]}")
            except ValueError as error:
                raise InputError(f"{self.path}, {row.where}: {error}.") from None
            items[item.id] = item, row.where
            if item.key is None:
                numbers[item.id] = row.text("answer")
            if answer_format == "auto" and row.values.keys() == MMLU_COLUMNS:
                answer_format = "from_0"
        if not items:
            raise InputError(f"{self.path} holds no questions.")
        keys = self._numbered_keys([(*items[name], number) for name, number in numbers.items()], answer_format)
        return (replace(item, key=keys[name]) if name in keys else item for name, (item, _) in items.items())

    def rules(self, margins: Margins) -> Iterator[Rule]:
        subject = f"Accuracy on {self.name}"
        yield Rule("tasks", "accuracy", subject, margins.of_task(self.name), ability=Ability("above_chance"))

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        choices = Choices(items, answers)
        for name, part in sample.parts():
            yield sample.share(name, "accuracy", choices.right, part & choices.answered)
        chance = [1 / len(item.options) for item in items]
        yield sample.share("all", "above_chance", choices.right - chance, choices.answered)

    def _rows(self) -> Iterator[Row]:
        try:
            yield from whole_rows(self.path, ("question", "answer"), ALIASES)
        except NoHeader:
            # MMLU's own files have no header: a question, four options and a letter.
            is_csv = file_type(self.path) == ".csv"
            rows = list(filter(None, csv.reader(io.StringIO(read_text(self.path, LIMIT_MB))))) if is_csv else []
            if not rows or not all(len(cells) == 6 and cells[5] in ("A", "B", "C", "D") for cells in rows):
                raise
            for number, (question, *options, letter) in enumerate(rows, 1):
                choices = {"text": options, "label": list("ABCD")}
                yield Row(f"row {number}", {"question": question, "options": choices, "answer": letter})

    def _numbered_keys(self, numbered: Sequence[tuple[Item, str, str]], answer_format: str) -> dict[str, int | None]:
        """Under the one way of reading the numbers that fits them all."""
        formats = list(MEANINGS) if answer_format == "auto" else [answer_format]
        for item, where, number in numbered:
            formats = [each for each in formats if _place(number, item.options, each) is not None]
            if not formats:
                raise InputError(
                    f"{self.path}, {where}: the answer {number} is no option, if it is read as the others are."
                )
        for item, where, number in numbered:
            if len({_place(number, item.options, each) for each in formats}) > 1:
                ways = " or ".join(MEANINGS[each] for each in formats)
                raise InputError(
                    f"{self.path}, {where}: the answer {number} is ambiguous, since it could {ways}. Give letters, or "
                    f"set eval.answer_format (--answer-format for `score`) to {' or '.join(formats)}."
                )
        return {item.id: _place(number, item.options, formats[0]) for item, _, number in numbered}


def _place(number: str, options: Sequence[str], answer_format: str) -> int | None:
    if answer_format == "text":
        places = [place for place, option in enumerate(options) if plain(option) == number]
        return places[0] if len(places) == 1 else None
    place = int(float(number)) - (answer_format == "from_1")
    return place if 0 <= place < len(options) else None


def _item(row: Row, item_id: str) -> Item:
    """Its key is None where the answer is a number."""
    asked, listed = row.get("question"), row.get("options")
    if isinstance(asked, dict) and "stem" in asked:  # ARC's own files
        asked, listed = asked["stem"], asked.get("choices")
    messages = read_messages(asked, "user")
    if not messages or not messages[-1]["content"]:
        raise ValueError("the question is empty")
    if messages[-1]["role"] != "user":
        raise ValueError("the conversation does not end with the user")
    options, labels = _options(row, listed)
    if sum(map(len, [row.text("context"), *options, *(each["content"] for each in messages)])) > LONGEST_ITEM:
        raise ValueError(f"the item is longer than the limit of {LONGEST_ITEM:,} characters")
    systems = dict.fromkeys([row.text("system"), *(each["content"] for each in messages if each["role"] == "system")])
    *turns, last = (each for each in messages if each["role"] != "system")
    system = "\n\n".join(filter(None, systems)) or None
    parts = Prompt(last["content"], options, row.text("context"), system=system, turns=tuple(turns))
    category = (row.text("category") or row.text("subject")).casefold() or "all"
    return Item(item_id, category, row.text("scenario") or item_id, parts, _key(row.text("answer"), options, labels))


def _options(row: Row, listed: object) -> tuple[tuple[str, ...], list[str]]:
    """The options, and their labels where the file gives them any."""
    labels = []
    if isinstance(listed, str):
        listed = (
            read_list(listed)
            if re.fullmatch(r"(?s)\s*(\[[^|]*\]|\[['\"].*\]|\{.*\})\s*", listed)
            else listed.split("|")
        )
    if isinstance(listed, dict):
        labels, listed = (
            (listed.get("label", []), listed["text"]) if "text" in listed else (list(listed), list(listed.values()))
        )
    elif isinstance(listed, list) and all(isinstance(each, dict) for each in listed):
        labels, listed = [each.get("label") for each in listed], [each.get("text") for each in listed]
    if not isinstance(listed, list):
        listed = [row.text(letter) or row.text(f"option_{letter}") for letter in ascii_lowercase]
        while listed and not listed[-1]:
            listed.pop()
    options = tuple(
        "" if option is None or isinstance(option, list | dict) else str(option).strip() for option in listed
    )
    if not 2 <= len(options) <= len(ascii_lowercase) or not all(options):
        raise ValueError("it needs 2 to 26 options with no gap, in columns a, b, c... or in a list named options")
    return options, [plain(str(label)) for label in labels][: len(options)]


def _key(answer: str, options: Sequence[str], labels: list[str]) -> int | None:
    if plain(answer) in labels:
        return labels.index(plain(answer))
    if re.fullmatch(r"[0-9]{1,9}(\.0)?", answer):
        return None
    by_text = {place for place, option in enumerate(options) if plain(option) == plain(answer)}
    letter = re.fullmatch(r"\(?([a-z])\)?", plain(answer))
    by_letter = {ascii_lowercase.index(letter[1])} & set(range(len(options))) if letter else set()
    if len(places := by_text | by_letter) == 1:
        return places.pop()
    raise ValueError(f"the answer {answer[:60]!r} is not the letter or the text of exactly one option")
