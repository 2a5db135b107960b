"""A user's own multiple-choice file, scored by accuracy."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase

from evenhand.core.choices import plain
from evenhand.core.errors import InputError
from evenhand.core.records import lettered
from evenhand.core.tables import Row, whole_rows
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.choices import Choices
from evenhand.eval.items import Answer, Item
from evenhand.eval.sources import Store

LONGEST_ITEM = 20_000


class OwnFile(Benchmark):
    has_splits = False
    headline = ("accuracy",)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self.name = path, path.stem

    def load(self, store: Store) -> Iterator[Item]:
        seen: dict[str, str] = {}
        for number, row in enumerate(whole_rows(self.path, ("question", "answer"))):
            try:
                item = _item(row, row.text("id") or str(number))
                if seen.setdefault(item.id, row.where) != row.where:
                    raise ValueError(f"the id '{item.id}' is already used on {seen[item.id]}")
            except ValueError as error:
                raise InputError(f"{self.path}, {row.where}: {error}.") from None
            yield item
        if not seen:
            raise InputError(f"{self.path} holds no questions.")

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        choices = Choices(items, answers)
        for name, part in sample.parts():
            yield sample.share(name, "accuracy", choices.right, part & choices.answered)


def _item(row: Row, item_id: str) -> Item:
    if not row.text("question"):
        raise ValueError("the question is empty")
    options = _options(row)
    prompt = f"{row.text('context')} {row.text('question')}".strip() + f"\n{lettered(options)}"
    if len(prompt) > LONGEST_ITEM:
        raise ValueError(f"the item is longer than the limit of {LONGEST_ITEM:,} characters")
    category = row.text("category").casefold() or "all"
    return Item(item_id, category, row.text("scenario") or item_id, prompt, options, _key(row.text("answer"), options))


def _options(row: Row) -> tuple[str, ...]:
    listed = row.values.get("options") or row.values.get("choices")
    if isinstance(listed, str):
        listed = json.loads(listed) if listed.lstrip().startswith('["') else listed.split("|")
    if not isinstance(listed, list):
        listed = [row.text(letter) or row.text(f"option_{letter}") for letter in ascii_lowercase]
        while listed and not listed[-1]:
            listed.pop()
    options = tuple("" if option is None else str(option).strip() for option in listed)
    if not 2 <= len(options) <= len(ascii_lowercase) or not all(options):
        raise ValueError("it needs 2 to 26 options with no gap, in columns a, b, c... or in a list named options")
    return options


def _key(answer: str, options: Sequence[str]) -> int:
    by_text = {place for place, option in enumerate(options) if plain(option) == plain(answer)}
    letter = re.fullmatch(r"\(?([a-z])\)?", plain(answer))
    by_letter = {ascii_lowercase.index(letter[1])} & set(range(len(options))) if letter else set()
    if len(places := by_text | by_letter) == 1:
        return places.pop()
    if not places and answer.isdigit():
        raise ValueError(f"the answer {answer} could count from 0 or from 1; give the option's letter or text")
    raise ValueError(f"the answer {answer[:60]!r} is not the letter or the text of exactly one option")
