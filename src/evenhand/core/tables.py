"""Rows from the files that people keep data in: CSV, TSV, JSON, JSONL and Parquet."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from evenhand.core.errors import InputError, first_line, suggestion
from evenhand.core.files import check_size, read_text, replacing

LIMIT_MB = 500
SEPARATORS = ",;\t|"
# How far down a title and notes may push the header.
HEADER_WITHIN = 30


class NoHeader(InputError):
    """No line near the top of a delimited file names the required columns."""


@dataclass
class Row:
    """`where` is a place for messages, such as "line 3". A row that could not be read has a `problem`."""

    where: str
    values: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None

    def text(self, column: str) -> str:
        value = self.values.get(column)
        return "" if value is None else str(value).strip()


def column_name(name: object) -> str:
    return re.sub(r"[\s_-]+", "_", str(name).strip().casefold())


def read_rows(path: Path, required: Sequence[str]) -> Iterator[Row]:
    """The file's non-empty rows, with column names in lower case. `required` columns identify the header."""
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv", ".tab"):
        rows = _delimited(path, required)
    elif suffix in (".json", ".jsonl", ".ndjson"):
        rows = _json(path, required)
    elif suffix in (".parquet", ".pq"):
        rows = _parquet(path, required)
    else:
        raise InputError(f"{path} is not a .csv, .tsv, .json, .jsonl or .parquet file. Save it as one of those.")
    return (row for row in rows if row.problem or any(row.text(column) for column in row.values))


def whole_rows(path: Path, required: Sequence[str]) -> Iterator[Row]:
    """As `read_rows`, for files in which one bad row would change the result."""
    for row in read_rows(path, required):
        if row.problem:
            raise InputError(f"{path}, {row.where}: {row.problem}.")
        yield row


def write_csv(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    """For a spreadsheet: with a BOM, and an apostrophe before any text that it would take for a formula."""

    def cell(value: Any) -> Any:
        return f"'{value}" if isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r]", value) else value

    with replacing(path) as file:
        file.write("\ufeff")
        csv.writer(file).writerows([list(rows[0]), *(map(cell, row.values()) for row in rows)])


def data_set_rows(name: str, subset: str | None, split: str, required: Sequence[str]) -> Iterator[Row]:
    """The rows of a hub data set, or of a folder laid out as one."""
    import datasets

    try:
        for number, record in enumerate(datasets.load_dataset(name, subset, split=split, streaming=True), 1):
            row = record_row(f"row {number}", record, required)
            if row.problem and number == 1:
                raise InputError(f"{name}: {row.problem}.")
            yield row
    except (OSError, ValueError) as error:
        raise InputError(f"{name} is neither a file nor a data set that loads: {first_line(error)}") from None


def record_row(where: str, record: Any, required: Sequence[str]) -> Row:
    if isinstance(record, str) and len(required) == 1:
        record = {required[0]: record}
    if not isinstance(record, dict):
        return Row(where, problem=f"an object with the fields {', '.join(required)} is needed")
    values = {column_name(name): value for name, value in record.items()}
    missing = [name for name in required if name not in values]
    return Row(where, values, _lacks(missing[0], values) if missing else None)


def _lacks(column: str, present: Iterable[str]) -> str:
    names = [name[:40] for name in present if name][:12]
    near = suggestion(column, names)
    hint = f"rename {near.removeprefix('Did you mean ')[:-1]} if that is it" if near.startswith("Did") else None
    return f"there is no '{column}' column or field ({hint or 'found: ' + (', '.join(names) or 'none')})"


def _json(path: Path, required: Sequence[str]) -> Iterator[Row]:
    text = re.sub(r"^(```|//|#).*", "", read_text(path, LIMIT_MB), flags=re.MULTILINE)  # fences and comment lines
    if not text.strip():
        return
    try:
        whole = json.loads(text)
    except json.JSONDecodeError as error:
        if path.suffix.lower() == ".json" and error.msg != "Extra data":
            raise InputError(f"{path}, line {error.lineno} is not valid JSON: {error.msg}.") from None
        yield from _json_lines(text, required)
        return
    if isinstance(whole, dict) and required[0] not in map(column_name, whole):
        lists = [value for value in whole.values() if isinstance(value, list)]
        whole = lists[0] if len(lists) == 1 else whole
    for number, record in enumerate(whole if isinstance(whole, list) else [whole], 1):
        yield record_row(f"record {number}", record, required)


def _json_lines(text: str, required: Sequence[str]) -> Iterator[Row]:
    for number, line in enumerate(io.StringIO(text), 1):
        if line.strip():
            try:
                yield record_row(f"line {number}", json.loads(line), required)
            except json.JSONDecodeError as error:
                yield Row(f"line {number}", problem=f"it is not valid JSON ({error.msg})")


def _parquet(path: Path, required: Sequence[str]) -> Iterator[Row]:
    import pyarrow.parquet

    check_size(path, LIMIT_MB)
    try:
        records = (
            record for batch in pyarrow.parquet.ParquetFile(path).iter_batches(1024) for record in batch.to_pylist()
        )
        for number, record in enumerate(records, 1):
            yield record_row(f"row {number}", record, required)
    except pyarrow.ArrowException as error:
        raise InputError(f"{path} is not a readable Parquet file: {first_line(error)}") from None


def _delimited(path: Path, required: Sequence[str]) -> Iterator[Row]:
    csv.field_size_limit(LIMIT_MB * 2**20)
    lines = io.StringIO(text := read_text(path, LIMIT_MB))
    start, separator, header = _header(path, lines, required)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, end = start + 1, lines.tell()
    for cells in reader:
        where, written = f"line {line}", text[end : (end := lines.tell())]
        line = start + reader.line_num + 1
        if any("\n" in cell for cell in cells):  # a stray quotation mark would swallow the rows after it
            try:
                next(csv.reader(io.StringIO(written), reader.dialect, strict=True))
            except csv.Error:
                raise InputError(f"{path}, {where}: a quotation mark opens a cell and nothing closes it.") from None
        if list(map(column_name, cells)) == header or cells == ["```"]:
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            problem = f"it has {len(cells)} cells for {len(header)} columns; quote any cell that holds {separator!r}"
            yield Row(where, problem=problem)
        else:
            yield Row(where, dict(zip(header, cells, strict=False)))


def _header(path: Path, lines: Iterable[str], required: Sequence[str]) -> tuple[int, str, list[str]]:
    """Read up to the first line that names the required columns under one of the usual separators."""
    widest: list[str] = []
    for number, line in enumerate(islice(lines, HEADER_WITHIN), 1):
        for separator in SEPARATORS:
            names = list(map(column_name, next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])))
            if set(required) <= set(names):
                if repeated := [name for name in names if name and names.count(name) > 1]:
                    raise InputError(f"{path}, line {number}: two columns are named '{repeated[0]}'.")
                # With one column nothing separates cells, so a comma is part of the text.
                return number, separator if len(names) > 1 else "\x1f", names
            widest = max(widest, names, key=lambda names: (len(set(required) & set(names)), number <= 1 and len(names)))
    missing = next(name for name in required if name not in widest)
    raise NoHeader(f"{path}: {_lacks(missing, widest)}. The first line should name the columns.")
