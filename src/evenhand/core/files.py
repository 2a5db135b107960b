"""Reading text, writing files so that a kill never leaves half of one, and hashing."""

import gzip
import hashlib
import io
import json
import os
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar

from bs4.dammit import UnicodeDammit
from platformdirs import user_cache_path
from pydantic import BaseModel, ValidationError

from evenhand.core.errors import InputError, first_line

RecordT = TypeVar("RecordT", bound=BaseModel)


def cache_folder() -> Path:
    return Path(os.environ.get("EVENHAND_CACHE") or user_cache_path("evenhand"))


def is_offline() -> bool:
    return os.environ.get("EVENHAND_OFFLINE", "0") not in ("", "0")


def digest(*parts: Any) -> str:
    """A stable hash of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def stable_int(*parts: Any) -> int:
    """A 31-bit number that depends on the parts alone: a seed, or a place in a shuffled order."""
    return int(digest(*parts)[:8], 16) >> 1


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_bytes(path: Path, limit_mb: int) -> bytes:
    """A user's file, unpacked if its name ends in .gz. The limit holds for the packed and the unpacked size."""
    check_size(path, limit_mb)
    if path.suffix.lower() != ".gz":
        return path.read_bytes()
    try:
        with gzip.open(path) as file:
            content = file.read(limit_mb * 2**20 + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is not a whole gzip file: {first_line(error)}") from None
    if len(content) > limit_mb * 2**20:
        raise InputError(f"{path} unpacks to more than the limit of {limit_mb} MB. Split it or take a sample.")
    return content


def read_text(path: Path, limit_mb: int) -> str:
    """A user's text file, in the encoding that its BOM names, or else UTF-8, or else Windows-1252."""
    text = UnicodeDammit(read_bytes(path, limit_mb), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text[:2]:
        raise InputError(f"{path} looks like UTF-16 without a byte order mark. Save it as UTF-8.")
    return io.StringIO(text, newline=None).read()


def check_size(path: Path, limit_mb: int) -> None:
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    if path.stat().st_size > limit_mb * 2**20:
        raise InputError(f"{path} is larger than the limit of {limit_mb} MB. Split it or take a sample.")


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write a file that takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Fill a folder that becomes `path` only once it is whole. Nothing that is there already is replaced."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{path} exists and is not an empty folder. Remove it, or name another.")
    path = path.resolve()
    partial = path.with_name(f".{path.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    try:
        yield partial
        partial.replace(path)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def write_json(path: Path, value: Any) -> None:
    with replacing(path) as file:
        file.write(json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False) + "\n")


def write_record(path: Path, record: BaseModel) -> None:
    write_json(path, record.model_dump(mode="json"))


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path, limit_mb=100))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno} is not valid JSON: {error.msg}.") from None


def validated(kind: type[RecordT], value: object, source: Path) -> RecordT:
    """`value`, which was read from one of Evenhand's own files, as a record."""
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        raise InputError(f"{source} is damaged: {_first_problem(error)}.") from None


def write_records(path: Path, records: Iterable[BaseModel]) -> int:
    count = 0
    with replacing(path) as file:
        for record in records:
            file.write(record.model_dump_json() + "\n")
            count += 1
    return count


def read_records(path: Path, kind: type[RecordT]) -> Iterator[RecordT]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                continue
            try:
                yield kind.model_validate_json(line)
            except ValidationError as error:
                raise InputError(f"{path}, line {number}: {_first_problem(error)}.") from None


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    return f"{'.'.join(map(str, problem['loc']))} {problem['msg']}".strip()
