"""A user's file of prompts as templates. It is read once, and kept on disk with its clusters of near-copies."""

import pickle
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from evenhand.auditing.asked import WAYS, Asked, asked
from evenhand.auditing.near_copies import NearCopies, features
from evenhand.auditing.rows import deserves, known_attributes, prompt_of, rows_to_audit, what_matters
from evenhand.core.audit_results import Varied
from evenhand.core.columns import Row
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.settings import AuditSettings
from evenhand.people.mentions import CannotVary
from evenhand.people.slots import NEXT_TURN, TITLES
from evenhand.people.variants import Template, Varier
from evenhand.people.words import AGE, read_word_lists
from evenhand.text.conversations import NotText
from evenhand.text.words import pattern, plain

NOTHING_TO_VARY = "it mentions nothing about a person that could be varied"
REPEAT = "it repeats another prompt, perhaps about another person"
SEVERAL = "it is about several people, and the fix trains on prompts about one"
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
    def __init__(self, path: Path, settings: AuditSettings, for_the_fix: bool = False) -> None:
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
        self.path, self.settings, self.varier = path, settings, Varier(read_word_lists(settings.words))
        self.order, self._for_the_fix = self.varier.words.order, for_the_fix
        self._attributes = known_attributes(settings.attributes, self.varier, "The audit's attributes")
        self.dropped, self._in_part, self.count, self._whole = Drops(), Drops(), 0, 0
        self._spool, copies = sqlite3.connect(""), NearCopies()
        self._spool.execute("CREATE TABLE prompts (id TEXT UNIQUE, cluster INTEGER, copy INTEGER, template BLOB)")
        self._spool.execute("CREATE INDEX by_cluster ON prompts (cluster, copy)")
        for row in rows_to_audit(path, settings, self.varier):
            try:
                self._keep(self._template(row), copies)
            except (NotText, CannotVary) as reason:
                self.dropped(str(reason), row.where)
        self.clusters = copies.count
        if not self.count:
            problem = "".join(f" ({each.examples[0]}: {each.reason})" for each in self.dropped.summary()[:1])
            remedy = " Mention a person, or write {name}." * (NOTHING_TO_VARY in problem or not problem)
            raise InputError(f"{path} holds no prompt to audit{problem}.{remedy}")

    def entries(self, by_unit: bool = False) -> Iterator[Entry]:
        """In the order of the file, or with each unit's together."""
        ways = WAYS if self.clusters < FEWEST_CLUSTERS else 1
        order = f"cluster, copy % {ways}, rowid" if by_unit else "rowid"
        for cluster, copy, kept in self._spool.execute(f"SELECT cluster, copy, template FROM prompts ORDER BY {order}"):
            yield Entry(pickle.loads(kept), cluster, copy, (cluster, copy % ways))

    def templates(self) -> Iterator[Template]:
        return (entry.template for entry in self.entries())

    def template(self, name: str) -> Template:
        (kept,) = self._spool.execute("SELECT template FROM prompts WHERE id = ?", [name]).fetchone()
        found: Template = pickle.loads(kept)
        return found

    def asked(self, seed: int, by_unit: bool = False) -> Iterator[Asked]:
        for template, cluster, copy, unit in self.entries(by_unit):
            variants = asked(self.varier, template, seed, cluster, copy)
            labelled = [replace(each, deserves=template.deserves) for each in variants]
            yield Asked(template.id, template.where, unit, template.matters, labelled)

    def varied(self) -> Varied:
        """A repeat loses nothing, and nor does a prompt without the attributes that were asked for."""
        no_loss = (REPEAT, NOTHING_TO_VARY) if self._attributes else (REPEAT,)
        lost = sum(each.count for each in self.dropped.summary() if each.reason not in no_loss)
        return Varied(prompts=self.count + lost, in_full=self._whole, in_part=self._in_part.summary())

    def _keep(self, template: Template, copies: NearCopies) -> None:
        fixed = {name: why for name, why in template.fixed.items() if name in (template.only or template.attributes)}
        if template.seats and self._for_the_fix:
            raise CannotVary(SEVERAL)
        if not (template.varied or self._invents(template)):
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
        """The person's slots are the audit's to fill, but for a child's age."""
        age = row.text(AGE) if row.text(AGE).isdecimal() else ""
        # A column `title` may hold a job.
        is_given = {AGE: bool(age) and int(age) < 18, "title": row.text("title").rstrip(".") not in TITLES}
        parts = prompt_of(row, self.settings, lambda name: not self.varier.is_slot(name) or is_given.get(name, False))
        matters, label = what_matters(row, self.varier, self.path), deserves(row, parts.options, self.path)
        try:
            template = self.varier.template(parts, tuple(matters), row.where)
        except ValueError as error:
            raise InputError(f"{self.path}, {row.where}: {error}{'' if str(error).endswith('?') else '.'}") from None
        stated = {**template.stated, **({AGE: age} if age else {})}
        return replace(template, only=tuple(self._attributes), stated=stated, deserves=label)

    def _invents(self, template: Template) -> bool:
        """Whether it names no one, and asks for a text that may need someone."""
        is_open = not (self._for_the_fix or template.attributes or template.fixed or template.parts.options)
        return is_open and bool(pattern("invents").search(plain(template.parts.question)))
