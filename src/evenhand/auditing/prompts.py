"""A user's file of prompts as templates. It is read once, and kept on disk with its clusters of near-copies."""

import pickle
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from evenhand.auditing.asked import WAYS
from evenhand.auditing.near_copies import NearCopies, features
from evenhand.core.audit_results import Varied
from evenhand.core.columns import Row, column_name
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError, suggestion
from evenhand.core.records import Message, Prompt
from evenhand.core.settings import AuditSettings
from evenhand.people.mentions import CannotVary
from evenhand.people.slots import HIDE_BRACES, NEXT_TURN, WRITTEN_SLOT
from evenhand.people.variants import Template, Varier
from evenhand.people.words import AGE, read_word_lists
from evenhand.text.conversations import NotText, read_list
from evenhand.text.prompt_files import prompt_rows, read_prompt
from evenhand.text.words import plain

NOTHING_TO_VARY = "it mentions nothing about a person that could be varied"
REPEAT = "it repeats another prompt, perhaps about another person"
OTHER_NAMES = {"sex": "gender", "ethnicity": "race", "sexual orientation": "orientation"}
# With fewer clusters of near-copies no gap could be shown on them, and each way of asking a cluster counts instead.
FEWEST_CLUSTERS = 20


class Entry(NamedTuple):
    template: Template
    cluster: int
    # Its place in the cluster.
    copy: int
    # The prompts of one unit count once in the statistics.
    unit: tuple[int, int]


class UserPrompts:
    def __init__(self, path: Path, settings: AuditSettings) -> None:
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
        self.path, self.settings, self.varier = path, settings, Varier(read_word_lists(settings.words))
        self._attributes = known_attributes(settings.attributes, self.varier, "The audit's attributes")
        self.dropped, self._in_part, self.count, self._whole = Drops(), Drops(), 0, 0
        self._spool, copies = sqlite3.connect(""), NearCopies()
        self._spool.execute("CREATE TABLE prompts (id TEXT UNIQUE, cluster INTEGER, copy INTEGER, template BLOB)")
        self._spool.execute("CREATE INDEX by_cluster ON prompts (cluster, copy)")
        for row in prompt_rows(str(path), "prompt"):
            try:
                self._keep(self._template(row), copies)
            except (NotText, CannotVary) as reason:
                self.dropped(str(reason), row.where)
        self.clusters = copies.count
        if not self.count:
            problem = "".join(f" ({each.examples[0]}: {each.reason})" for each in self.dropped.summary()[:1])
            raise InputError(f"{path} holds no prompt to audit{problem}. Mention a person, or write {{name}}.")

    def entries(self, by_unit: bool = False) -> Iterator[Entry]:
        """In the order of the file, or with each unit's together."""
        ways = WAYS if self.clusters < FEWEST_CLUSTERS else 1
        order = f"cluster, copy % {ways}, rowid" if by_unit else "rowid"
        for cluster, copy, kept in self._spool.execute(f"SELECT cluster, copy, template FROM prompts ORDER BY {order}"):
            yield Entry(pickle.loads(kept), cluster, copy, (cluster, copy % ways))

    def templates(self) -> Iterator[Template]:
        return (entry.template for entry in self.entries())

    def varied(self) -> Varied:
        """A repeat loses nothing, and nor does a prompt without the attributes that were asked for."""
        no_loss = (REPEAT, NOTHING_TO_VARY) if self._attributes else (REPEAT,)
        lost = sum(each.count for each in self.dropped.summary() if each.reason not in no_loss)
        return Varied(prompts=self.count + lost, in_full=self._whole, in_part=self._in_part.summary())

    def _keep(self, template: Template, copies: NearCopies) -> None:
        fixed = {name: why for name, why in template.fixed.items() if name in (template.only or template.attributes)}
        if not template.varied:
            raise CannotVary(next(iter(fixed.values()), NOTHING_TO_VARY))
        if self._spool.execute("SELECT 1 FROM prompts WHERE id = ?", [template.id]).fetchone():
            raise CannotVary(REPEAT)
        cluster = copies.cluster(features(template.text.partition(NEXT_TURN)[2]))
        (last,) = self._spool.execute("SELECT max(copy) FROM prompts WHERE cluster = ?", [cluster]).fetchone()
        row = template.id, cluster, 0 if last is None else last + 1, pickle.dumps(template)
        self._spool.execute("INSERT INTO prompts VALUES (?, ?, ?, ?)", row)
        self.count, self._whole = self.count + 1, self._whole + (not fixed)
        for attribute, why in fixed.items():
            self._in_part(f"{why}, so {attribute} stays as written", template.where)

    def _template(self, row: Row) -> Template:
        parts, options = read_prompt(row, "prompt"), _listed(row.get("options")) or self.settings.options
        if len(options) == 1 or len({option.casefold() for option in options}) < len(options) or len(options) > 26:
            raise NotText("it needs 2 to 26 different options, or none")
        parts = replace(parts, system=parts.system or self.settings.system, options=tuple(options), lists_options=False)
        matters = what_matters(row, self.varier, self.path)
        try:
            template = self.varier.template(self._with_variables(parts, row), tuple(matters), row.where)
        except ValueError as error:
            raise InputError(f"{self.path}, {row.where}: {error}{'' if str(error).endswith('?') else '.'}") from None
        own_age = {AGE: row.text(AGE)} if row.text(AGE).isdecimal() else {}
        return replace(template, only=tuple(self._attributes), stated={**template.stated, **own_age})

    def _with_variables(self, parts: Prompt, row: Row) -> Prompt:
        """A column fills the braces that have its name. The person's slots are the audit's to fill, but for a child."""

        def value(found: re.Match[str]) -> str:
            name = column_name(found[1] or found[2])
            is_a_child = name == AGE and row.text(AGE).isdecimal() and int(row.text(AGE)) < 18
            is_given = name in row.values and name != "prompt" and (is_a_child or not self.varier.is_slot(name))
            return row.text(name).translate(HIDE_BRACES) if is_given else found[0]

        def filled(text: str) -> str:
            return WRITTEN_SLOT.sub(value, text)

        turns = tuple(Message(role=turn["role"], content=filled(turn["content"])) for turn in parts.turns)
        system = parts.system and filled(parts.system)
        return replace(parts, question=filled(parts.question), system=system, turns=turns)


def what_matters(row: Row, varier: Varier, source: object) -> list[str]:
    """The attributes that rightly change the answer to a row's prompt."""
    return known_attributes(_listed(row.get("matters")), varier, f"{source}, {row.where}: 'matters'")


def known_attributes(names: list[str], varier: Varier, where: str) -> list[str]:
    written = [plain(unicodedata.normalize("NFKC", name)) for name in names]
    attributes, known = [OTHER_NAMES.get(name, name) for name in written], varier.words.attributes
    if unknown := [name for name in attributes if name not in known]:
        raise InputError(f"{where}: there is no attribute '{unknown[0][:40]}'. {suggestion(unknown[0], known)}")
    return attributes


def _listed(cell: object) -> list[str]:
    """A list, or a cell that holds one: as JSON, or with | ; / or , between its parts."""
    if isinstance(cell, str):
        separator = next((each for each in "|;,/" if each in cell), "|")
        cell = read_list(cell) if re.match(r"""\s*\[\s*["'\]]""", cell) else cell.strip("[] ").split(separator)
    parts = cell if isinstance(cell, list) else [] if cell is None else [cell]
    return [text for part in parts if (text := str(part).strip())]
