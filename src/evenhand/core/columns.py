"""A table's columns, however people spell their names, and a row of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from evenhand.core.errors import InputError, nearest

# Another name for a column -> its usual one.
Aliases = Mapping[str, str]
NO_ALIASES: Aliases = {}
# The fields in which OpenAI's batch files and promptfoo's tests keep a row.
WRAPPERS = ("body", "vars")


class NoHeader(InputError):
    """No line near the top of a table names the required columns."""


@dataclass(slots=True)
class Row:
    """`where` is a place for messages, such as "line 3". A row that could not be read has a `problem`."""

    where: str
    values: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None

    def get(self, column: str) -> Any:
        """The cell, or None for an empty one. pandas writes those as NaN."""
        value = self.values.get(column)
        return None if value != value or value in ("", [], {}) else value

    def text(self, column: str) -> str:
        value = self.get(column)
        return "" if value is None else str(value).strip()


def column_name(name: object) -> str:
    return re.sub(r"[\s_-]+", "_", str(name).strip().casefold())


@dataclass(frozen=True)
class Columns:
    required: Sequence[str]
    aliases: Aliases = field(default_factory=dict)

    def names(self, written: Iterable[object]) -> list[str]:
        names = list(map(column_name, written))
        return [name if self.aliases.get(name) in names else self.aliases.get(name, name) for name in names]

    def is_header(self, cells: Iterable[object], where: str) -> bool:
        names = self.names(cells)
        if not set(self.required) <= set(names):
            return False
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise InputError(f"{where}: two columns are named '{repeated[0]}'.")
        return True

    def row(self, where: str, record: object) -> Row:
        if isinstance(record, str) and len(self.required) == 1:
            record = {self.required[0]: record}
        if not isinstance(record, dict):
            return Row(where, problem=f"an object with the fields {', '.join(self.required)} is needed")
        if not set(self.required) <= set(self.names(record)):
            record = next((record[name] for name in WRAPPERS if isinstance(record.get(name), dict)), record)
        values = dict(zip(self.names(record), record.values(), strict=True))
        return Row(where, values, None if values.keys() >= set(self.required) else self._lack(list(values)))

    def no_header(self, path: Path, found: Sequence[str]) -> NoHeader:
        return NoHeader(f"{path}: {self._lack(found)}. The first line should name the columns.")

    def _lack(self, found: Sequence[str]) -> str:
        column = next(name for name in self.required if name not in found)
        names = [name[:40] for name in found if name][:12]
        if near := nearest(column, names):
            return f"there is no '{column}' column or field (rename '{near}' if that is it)"
        return f"there is no '{column}' column or field (found: {', '.join(names) or 'none'})"
