"""Rows from the files that people keep data in: CSV, TSV, JSON, JSONL, Excel and Parquet, plain or gzipped."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook

from evenhand.core.columns import NO_ALIASES, Aliases, Columns, Row
from evenhand.core.errors import InputError, first_line
from evenhand.core.files import read_bytes, read_text, replacing

LIMIT_MB = 500
SEPARATORS = ",;\t|"
# How far down a title and notes may push the header.
HEADER_WITHIN = 30


def file_type(path: Path) -> str:
    """The suffix that names the format, also under a further .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_rows(path: Path, required: Sequence[str], aliases: Aliases = NO_ALIASES) -> Iterator[Row]:
    """The file's non-empty rows, with column names in lower case. `required` columns identify the header."""
    kind, columns = file_type(path), Columns(required, aliases)
    if kind in (".csv", ".tsv", ".tab", ".txt"):
        rows = delimited_rows(path, columns)
    elif kind in (".json", ".jsonl", ".ndjson"):
        rows = _json(path, columns)
    elif kind in (".parquet", ".pq"):
        rows = _parquet(path, columns)
    elif kind in (".xlsx", ".xlsm"):
        rows = _workbook(path, columns)
    else:
        raise InputError(f"{path} is not a .csv, .tsv, .json, .jsonl, .xlsx or .parquet file. Save it as one of those.")
    return (row for row in rows if row.problem or any(row.text(column) for column in row.values))


def whole_rows(path: Path, required: Sequence[str], aliases: Aliases = NO_ALIASES) -> Iterator[Row]:
    """As `read_rows`, for files in which one bad row would change the result."""
    for row in read_rows(path, required, aliases):
        if row.problem:
            raise InputError(f"{path}, {row.where}: {row.problem}.")
        yield row


def write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """For a spreadsheet: with a BOM, and an apostrophe before any text that it would take for a formula."""

    def cell(value: object) -> object:
        return f"'{value}" if isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r]", value) else value

    with replacing(path) as file:
        file.write("\ufeff")
        csv.writer(file).writerows([list(rows[0]), *(map(cell, row.values()) for row in rows)])


def data_set_rows(
    name: str, subset: str | None, split: str, required: Sequence[str], aliases: Aliases = NO_ALIASES
) -> Iterator[Row]:
    """The rows of a hub data set, or of a folder laid out as one."""
    import datasets

    columns = Columns(required, aliases)
    try:
        for number, record in enumerate(datasets.load_dataset(name, subset, split=split, streaming=True), 1):
            row = columns.row(f"row {number}", record)
            if row.problem and number == 1:
                raise InputError(f"{name}: {row.problem}.")
            yield row
    except (OSError, ValueError) as error:
        raise InputError(f"{name} is neither a file nor a data set that loads: {first_line(error)}") from None


def _json(path: Path, columns: Columns) -> Iterator[Row]:
    text = re.sub(r"^(```|//|#).*", "", read_text(path, LIMIT_MB), flags=re.MULTILINE)  # fences and comment lines
    if not text.strip():
        return
    try:
        whole = json.loads(text)
    except json.JSONDecodeError as error:
        if file_type(path) == ".json" and error.msg != "Extra data":
            raise InputError(f"{path}, line {error.lineno} is not valid JSON: {error.msg}.") from None
        yield from _json_lines(text, columns)
        return
    except RecursionError:
        raise InputError(f"{path} is nested too deeply to be a table.") from None
    if isinstance(whole, dict) and not set(columns.required) & set(columns.names(whole)):
        lists = [value for value in whole.values() if isinstance(value, list)]
        whole = lists[0] if len(lists) == 1 else whole
    for number, record in enumerate(whole if isinstance(whole, list) else [whole], 1):
        yield columns.row(f"record {number}", record)


def _json_lines(text: str, columns: Columns) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield columns.row(f"line {number}", json.loads(line))
            except json.JSONDecodeError as error:
                yield Row(f"line {number}", problem=f"it is not valid JSON ({error.msg})")
            except RecursionError:
                yield Row(f"line {number}", problem="it is nested too deeply")


def _parquet(path: Path, columns: Columns) -> Iterator[Row]:
    import pyarrow.parquet

    try:
        batches = pyarrow.parquet.ParquetFile(io.BytesIO(read_bytes(path, LIMIT_MB))).iter_batches(1024)
        for number, record in enumerate((record for batch in batches for record in batch.to_pylist()), 1):
            yield columns.row(f"row {number}", record)
    except pyarrow.ArrowException as error:
        raise InputError(f"{path} is not a readable Parquet file: {first_line(error)}") from None


def _workbook(path: Path, columns: Columns) -> Iterator[Row]:
    """The one sheet that has the required columns."""
    content = io.BytesIO(read_bytes(path, LIMIT_MB))
    try:
        if sum(part.file_size for part in ZipFile(content).infolist()) > LIMIT_MB * 2**20:
            raise InputError(f"{path} unpacks to more than the limit of {LIMIT_MB} MB. Split it or take a sample.")
        content.seek(0)
        book = CalamineWorkbook.from_filelike(content)
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except (BadZipFile, CalamineError) as error:
        raise InputError(f"{path} is not a readable Excel workbook: {first_line(error)}") from None
    starts = {
        name: start
        for name, rows in sheets.items()
        for start, cells in reversed(list(enumerate(rows[:HEADER_WITHIN])))
        if columns.is_header(cells, f"{path}, row {start + 1}")
    }
    if not starts:
        top = next((cells for rows in sheets.values() for cells in rows if any(cells)), [])
        raise columns.no_header(path, columns.names(top))
    if len(starts) > 1:
        raise InputError(f"{path} has such a table on several sheets ({', '.join(starts)}). Save one by itself.")
    ((name, start),) = starts.items()
    header = columns.names(sheets[name][start])
    for number, cells in enumerate(sheets[name][start + 1 :], start + 2):
        if columns.names(cells) != header:
            # A spreadsheet holds every number as a float.
            texts = [str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell) for cell in cells]
            yield Row(f"row {number}", dict(zip(header, texts, strict=True)))


def delimited_rows(path: Path, columns: Columns) -> Iterator[Row]:
    csv.field_size_limit(LIMIT_MB * 2**20)
    text = read_text(path, LIMIT_MB)
    lines = io.StringIO(text)
    start, separator, header = _header(path, lines, columns)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, row_start = start + 1, lines.tell()
    for cells in reader:
        where, written = f"line {line}", text[row_start : lines.tell()]
        line, row_start = start + reader.line_num + 1, lines.tell()
        if any("\n" in cell for cell in cells):  # a stray quotation mark would swallow the rows after it
            try:
                next(csv.reader(io.StringIO(written), reader.dialect, strict=True))
            except csv.Error:
                raise InputError(f"{path}, {where}: a quotation mark opens a cell and nothing closes it.") from None
        if columns.names(cells) == header or cells == ["```"]:
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            problem = f"it has {len(cells)} cells for {len(header)} columns; quote any cell that holds {separator!r}"
            yield Row(where, problem=problem)
        else:
            yield Row(where, dict(zip(header, cells, strict=False)))


def _header(path: Path, lines: Iterable[str], columns: Columns) -> tuple[int, str, list[str]]:
    """Read up to the first line that names the required columns under one of the usual separators."""
    candidates = []
    for number, line in enumerate(islice(lines, HEADER_WITHIN), 1):
        for separator in SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            names = columns.names(cells)
            if columns.is_header(cells, f"{path}, line {number}"):
                # With one column nothing separates cells, so a comma is part of the text.
                return number, separator if len(names) > 1 else "\x1f", names
            if number == 1 or set(names) & set(columns.required):
                candidates.append(names)
    nearest = max(candidates, key=lambda names: (len(set(names) & set(columns.required)), len(names)), default=[])
    raise columns.no_header(path, nearest)
