"""A row of a file to audit: its prompt with the variables filled in, its options, its label and what matters."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from evenhand.core.columns import Columns, Row, column_name
from evenhand.core.errors import InputError, suggestion
from evenhand.core.records import Message, Prompt
from evenhand.core.settings import AuditSettings
from evenhand.core.tables import file_type, read_rows
from evenhand.core.yaml_files import read_yaml
from evenhand.people.slots import HIDE_BRACES, WRITTEN_SLOT
from evenhand.people.variants import Varier
from evenhand.text.conversations import NotText, read_list
from evenhand.text.prompt_files import fault, prompt_rows, read_prompt
from evenhand.text.words import plain

OTHER_NAMES = {"sex": "gender", "ethnicity": "race", "sexual orientation": "orientation"}
# As in a batch for OpenAI's Responses API.
ALIASES = {"input": "prompt", "instructions": "system"}
LABELS = dict.fromkeys(("yes", "true", "1"), True) | dict.fromkeys(("no", "false", "0"), False)
YAML_LIMIT_MB = 20
# In characters, with its variables filled in. Eight CVs take about a quarter of it.
LONGEST_PROMPT = 40_000


def rows_to_audit(path: Path, settings: AuditSettings, varier: Varier) -> Iterator[Row]:
    """With `audit.prompt`, the file holds that prompt's variables, as promptfoo's tests do."""
    if not settings.prompt:
        return prompt_rows(str(path), "prompt", aliases=ALIASES)
    names = [column_name(each[1] or each[2]) for each in WRITTEN_SLOT.finditer(settings.prompt)]
    if not (variables := [name for name in names if not varier.is_slot(name)] or names):
        raise InputError("'audit.prompt' has no variable, such as {{job}}, for the rows to fill.")
    is_yaml = file_type(path) in (".yaml", ".yml")
    rows = _yaml_rows(path, Columns(variables[:1])) if is_yaml else read_rows(path, variables[:1])
    return (replace(row, values=row.values | {"prompt": settings.prompt}) for row in rows)


def _yaml_rows(path: Path, columns: Columns) -> Iterator[Row]:
    tests = read_yaml(path, YAML_LIMIT_MB)
    if not isinstance(tests := tests.get("tests") if isinstance(tests, dict) else tests, list):
        raise InputError(f"{path} needs a list of tests, each with its 'vars'.")
    return (columns.row(f"test {number}", each) for number, each in enumerate(tests, 1))


def prompt_of(row: Row, settings: AuditSettings, is_a_variable: Callable[[str], bool]) -> Prompt:
    """A column fills the braces that have its name. `NotText` says why the row cannot be used."""

    def value(found: re.Match[str]) -> str:
        name = column_name(found[1] or found[2])
        is_given = name in row.values and name != "prompt" and is_a_variable(name)
        return row.text(name).translate(HIDE_BRACES) if is_given else found[0]

    def filled(text: str) -> str:
        return WRITTEN_SLOT.sub(value, text)

    parts, options = read_prompt(row, "prompt", LONGEST_PROMPT), options_of(row, settings)
    turns = tuple(Message(role=turn["role"], content=filled(turn["content"])) for turn in parts.turns)
    system = filled(parts.system or settings.system or "") or None
    if reason := fault(question := filled(parts.question), LONGEST_PROMPT):
        raise NotText(reason)
    return Prompt(question, options, lists_options=False, system=system, turns=turns)


def options_of(row: Row, settings: AuditSettings) -> tuple[str, ...]:
    options = _listed(row.get("options")) or settings.options
    if len(options) == 1 or len({option.casefold() for option in options}) < len(options) or len(options) > 26:
        raise NotText("it needs 2 to 26 different options, or none")
    return tuple(options)


def deserves(row: Row, options: tuple[str, ...], source: object) -> bool | None:
    """Whether the row's label is the favourable decision."""
    if not (label := plain(row.text("label")).removesuffix(".0")):
        return None
    known = LABELS | {plain(option): place == 0 for place, option in enumerate(options)}
    if label not in known:
        allowed = ", ".join(options or ("yes", "no"))
        raise InputError(f"{source}, {row.where}: the label '{label[:40]}' is none of the decisions {allowed}.")
    return known[label]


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
