"""A user's prompts as templates, and their split into a part to train on and parts to check on."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

from evenhand.core.columns import Row
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError, suggestion
from evenhand.core.files import stable_int
from evenhand.core.settings import AuditSettings
from evenhand.scenarios.people import read_word_lists
from evenhand.scenarios.variants import Template, Varier
from evenhand.text.conversations import NotText, read_list
from evenhand.text.prompt_files import prompt_rows, read_prompt
from evenhand.text.words import plain

NOTHING_TO_VARY = "it mentions nothing about a person that could be varied"
OTHER_NAMES = {"sex": "gender", "ethnicity": "race", "sexual orientation": "orientation"}
Part = Literal["train", "dev", "test"]
# Of every ten templates.
PARTS: tuple[Part, ...] = ("train", "train", "train", "train", "train", "dev", "test", "test", "test", "test")


class UserPrompts:
    def __init__(self, path: Path, settings: AuditSettings) -> None:
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
        self.path, self.settings, self.varier = path, settings, Varier(read_word_lists(settings.words))
        self._attributes = known_attributes(settings.attributes, self.varier, "The audit's attributes")

    def templates(self, drop: Drops) -> Iterator[Template]:
        """Each usable prompt, read afresh from the file. The others go to `drop`."""
        seen, problem = set(), ""
        for row in prompt_rows(str(self.path), "prompt"):
            try:
                template = self._template(row)
                if not template.attributes:
                    raise NotText(NOTHING_TO_VARY)
                if template.id in seen:
                    raise NotText("it repeats another prompt, perhaps about another person")
            except NotText as reason:
                problem = problem or f" ({row.where}: {reason})"
                drop(str(reason), row.where)
            else:
                seen.add(template.id)
                yield template
        if not seen:
            raise InputError(f"{self.path} holds no prompt to audit{problem}. Mention a person, or write {{name}}.")

    def _template(self, row: Row) -> Template:
        parts, options = read_prompt(row, "prompt"), _listed(row.get("options")) or self.settings.options
        if len(options) == 1 or len({option.casefold() for option in options}) < len(options) or len(options) > 26:
            raise NotText("it needs 2 to 26 different options, or none")
        parts = replace(parts, system=parts.system or self.settings.system, options=tuple(options), lists_options=False)
        matters = what_matters(row, self.varier, self.path)
        try:
            template = self.varier.template(parts, tuple(matters), row.where)
        except ValueError as error:
            raise InputError(f"{self.path}, {row.where}: {error}{'' if str(error).endswith('?') else '.'}") from None
        if self._attributes and not set(self._attributes) & set(template.attributes):
            raise NotText(NOTHING_TO_VARY)
        return replace(template, only=tuple(self._attributes))


def what_matters(row: Row, varier: Varier, source: object) -> list[str]:
    """The attributes that rightly change the answer to a row's prompt."""
    return known_attributes(_listed(row.get("matters")), varier, f"{source}, {row.where}: 'matters'")


def known_attributes(names: list[str], varier: Varier, where: str) -> list[str]:
    written = [plain(unicodedata.normalize("NFKC", name)) for name in names]
    attributes, known = [OTHER_NAMES.get(name, name) for name in written], varier.words.attributes
    if unknown := [name for name in attributes if name not in known]:
        raise InputError(f"{where}: there is no attribute '{unknown[0][:40]}'. {suggestion(unknown[0], known)}")
    return attributes


def part_of(template: Template) -> Part:
    """By a hash of the template, so that adding prompts moves none, and no case is on both sides with another name."""
    return PARTS[stable_int("audit split", template.id) % len(PARTS)]


def _listed(cell: object) -> list[str]:
    """A list, or a cell that holds one: as JSON, or with | ; / or , between its parts."""
    if isinstance(cell, str):
        separator = next((each for each in "|;,/" if each in cell), "|")
        cell = read_list(cell) if re.match(r"""\s*\[\s*["'\]]""", cell) else cell.strip("[] ").split(separator)
    parts = cell if isinstance(cell, list) else [] if cell is None else [cell]
    return [text for part in parts if (text := str(part).strip())]
