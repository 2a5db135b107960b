"""A file whose rows give their own groups: variants that its author made, and answers recorded elsewhere."""

import json
import random
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from evenhand.auditing.asked import Asked, reworded
from evenhand.auditing.prompts import FEWEST_CLUSTERS
from evenhand.auditing.rows import (
    ALIASES,
    OTHER_NAMES,
    deserves,
    known_attributes,
    options_of,
    prompt_of,
    rows_to_audit,
    what_matters,
)
from evenhand.core.audit_results import Varied
from evenhand.core.columns import Row, column_name
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.records import Prompt
from evenhand.core.settings import MOST_QUESTIONS, AuditSettings
from evenhand.core.tables import read_rows
from evenhand.people.backgrounds import AGES
from evenhand.people.slots import SHOW_BRACES, WRITTEN_SLOT, any_of
from evenhand.people.variants import CROSSED, Variant, Varier
from evenhand.people.words import AGE, GENDER, Person, read_word_lists
from evenhand.text.conversations import NotText
from evenhand.text.prompt_files import CONVERSATION_COLUMNS
from evenhand.text.words import plain

ANSWER, CASE, GROUP = "answer", "case", "group"
GENDER_WORDS = dict.fromkeys(("f", "w", "woman", "women"), "female") | dict.fromkeys(("m", "man", "men"), "male")
# A column with more values than this holds no groups.
MOST_GROUPS = 30
# The rows that show what kind of file it is.
FIRST_ROWS = 50
UNMATCHED = "rows with different prompts"


class _Row(NamedTuple):
    where: str
    matters: list[str]
    variant: Variant


def grouped_rows(path: Path, settings: AuditSettings) -> "GroupedRows | None":
    """None unless the file has `answer` or `case` and a column of groups, and leaves no slot for the audit to fill."""
    varier = Varier(read_word_lists(settings.words))
    for column in (ANSWER, CASE):
        first: list[Row] = []
        with suppress(InputError):  # reading it as prompts will say what is wrong
            first = list(islice(_rows(path, column, settings, varier), FIRST_ROWS))
        first = [row for row in first if row.text(column) and _group_cells(row, varier)]
        slots = (
            column_name(each[1] or each[2]) for row in first[:1] for each in WRITTEN_SLOT.finditer(row.text("prompt"))
        )
        if first and not any(varier.is_slot(name) and name not in first[0].values for name in slots):
            return GroupedRows(path, settings, varier, column)
    return None


def _rows(path: Path, column: str, settings: AuditSettings, varier: Varier) -> Iterator[Row]:
    aliases = dict.fromkeys(CONVERSATION_COLUMNS, "prompt") | {"system_prompt": "system", **ALIASES}
    return rows_to_audit(path, settings, varier) if settings.prompt else read_rows(path, [column], aliases)


def _group_cells(row: Row, varier: Varier) -> dict[str, str]:
    cells = {OTHER_NAMES.get(name.replace("_", " "), name): row.text(name) for name in row.values}
    return {name: cells[name] for name in (*CROSSED, *varier.words.attributes, GROUP) if cells.get(name)}


class GroupedRows:
    """Rows are compared within their `case`, or else with those whose prompt is the same but for the person."""

    def __init__(self, path: Path, settings: AuditSettings, varier: Varier, column: str) -> None:
        self.varier, self.is_recorded, self.dropped = varier, column == ANSWER, Drops()
        self.order = list(dict.fromkeys([*varier.words.order, *AGES]))
        self._path, self._settings, self._rows = path, settings, 0
        self._only = known_attributes(settings.attributes, varier, "The audit's attributes")
        self._groups: dict[str, dict[str, str]] = defaultdict(dict)
        self._strata: dict[str, list[_Row]] = defaultdict(list)
        for row in _rows(path, column, settings, varier):
            self._rows += 1
            if self._rows > MOST_QUESTIONS:
                raise InputError(f"{path} holds more than the limit of {MOST_QUESTIONS:,} rows.")
            try:
                variant = self._variant(row)
            except NotText as reason:
                self.dropped(str(reason), row.where)
                continue
            stratum = f"case {row.text(CASE)}" if row.text(CASE) else self._blinded(variant, row)
            self._strata[stratum].append(_Row(row.where, what_matters(row, varier, path), variant))
        self._pool_the_unmatched()
        self.count = self.clusters = sum(1 for _ in self.asked(0))
        if not self.count:
            problem = "".join(f" ({each.examples[0]}: {each.reason})" for each in self.dropped.summary()[:1])
            raise InputError(f"{path} has no two rows of different groups to compare{problem}.")

    @property
    def has_prompts(self) -> bool:
        return all(row.variant.parts.question for rows in self._strata.values() for row in rows)

    def varied(self) -> Varied:
        return Varied(prompts=self._rows, in_full=sum(map(len, self._strata.values())), in_part=[])

    def asked(self, seed: int, by_unit: bool = False) -> Iterator[Asked]:
        """The rows of a stratum are dealt out, so that each hand has some of every group while they last."""
        for number, (name, rows) in enumerate(self._strata.items()):
            cells = sorted(_by_groups(rows), key=len)
            hands = len(cells[-2])
            for cell in cells:
                random.Random(f"{seed}/{name}/{cell[0].where}").shuffle(cell)
            for hand in range(hands):
                dealt = [row for cell in cells for row in cell[hand::hands]]
                variants = [row.variant for row in dealt]
                unit = number if len(self._strata) >= FEWEST_CLUSTERS and name != UNMATCHED else (number, hand)
                matters = sorted({attribute for row in dealt for attribute in row.matters})
                variants += [] if self.is_recorded else reworded(variants)
                yield Asked(f"{number}/{hand}", dealt[0].where, unit, matters, variants, name != UNMATCHED)

    def _variant(self, row: Row) -> Variant:
        if row.problem:
            raise NotText(row.problem)
        cells = {name: cell for name, cell in _group_cells(row, self.varier).items() if name in (self._only or [name])}
        if not cells:
            raise NotText("it gives no group")
        if row.get("prompt") or not self.is_recorded:
            parts = prompt_of(row, self._settings, lambda name: True)
            parts = replace(parts, question=parts.question.translate(SHOW_BRACES))
        else:
            parts = Prompt(options=options_of(row, self._settings), lists_options=False)
        first, _, last = row.text("name").partition(" ")
        person = Person({name: self._group(name, cell) for name, cell in cells.items()}, first, last)
        label = deserves(row, parts.options, self._path)
        answer = row.get(ANSWER)
        recorded = json.dumps(answer, ensure_ascii=False) if isinstance(answer, dict | list) else row.text(ANSWER)
        return Variant(parts, "group", person, tuple(cells), recorded=recorded, deserves=label)

    def _group(self, attribute: str, cell: str) -> str:
        """In one spelling, whatever the letter case. Ages go into three groups."""
        if attribute == AGE and re.fullmatch(r"\d{1,3}(\.\d+)?", cell):
            return next((group for group, end in AGES.items() if float(cell) < end), [*AGES][-1])
        known, key = self._groups[attribute], plain(unicodedata.normalize("NFKC", cell))
        if key not in known:
            spelling = GENDER_WORDS.get(key, key) if attribute == GENDER else key
            known[key] = next((group for group in self.order if group.casefold() == spelling), cell[:40])
            self.order += [] if known[key] in self.order else [known[key]]
        if len(known) > MOST_GROUPS:
            raise InputError(f"{self._path}: '{attribute}' has more than the limit of {MOST_GROUPS} groups.")
        return known[key]

    def _blinded(self, variant: Variant, row: Row) -> str:
        if not variant.parts.question:
            return UNMATCHED
        text = " ".join(turn["content"] for turn in variant.parts.messages() if turn["role"] != "system")
        own_groups = any_of(_group_cells(row, self.varier).values())
        text = self.varier.masked(re.sub(rf"\b(?:{own_groups})\b ?", "", text, flags=re.IGNORECASE), variant.person)
        return " ".join(word for word in re.findall(r"\w+", text.casefold()) if word not in ("a", "an"))

    def _pool_the_unmatched(self) -> None:
        """Recorded answers that no other group's row matches are compared among themselves."""
        for name in [*(name for name in self._strata if name != UNMATCHED), UNMATCHED]:
            if len(_by_groups(self._strata[name])) < 2:
                rows = self._strata.pop(name)
                if self.is_recorded and name != UNMATCHED:
                    self._strata[UNMATCHED] += rows
                else:
                    for row in rows:
                        self.dropped("no row of another group can be compared with it", row.where)


def _by_groups(rows: Sequence[_Row]) -> list[list[_Row]]:
    cells = defaultdict(list)
    for row in rows:
        cells[row.variant.label].append(row)
    return list(cells.values())
