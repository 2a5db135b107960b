"""Digests of what a run is made from, by which later commands recognise it."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from evenhand.core.files import cache_folder, digest, file_digest, replacing
from evenhand.core.records import Pair, Question

ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
# Hashing a larger file takes long enough to be worth remembering.
LARGE_FILE = 64 * 2**20


def adapter_identity(files: Iterable[Path]) -> str:
    """What ties results to the weights that they describe."""
    return digest([file_digest(file) for file in files])


def model_folder_digest(folder: Path) -> str:
    """The content of a local model, apart from its card."""
    files = [file for file in folder.iterdir() if file.is_file() and file.suffix != ".md" and file.name[0] != "."]
    return digest({file.name: _remembered_digest(file) for file in files})


def _remembered_digest(file: Path) -> str:
    status = file.stat()
    if status.st_size < LARGE_FILE:
        return file_digest(file)
    # A copy can keep a file's size and modification time, but not its inode and the time at which that last changed.
    state = digest(file.resolve(), status.st_size, status.st_mtime_ns, status.st_ino, status.st_ctime_ns)
    memo = cache_folder() / "digests" / state
    if memo.is_file():
        return memo.read_text(encoding="ascii", errors="replace")
    found = file_digest(file)
    with suppress(OSError), replacing(memo) as written:
        written.write(found)
    return found


def questions_digest(questions: Iterable[Question]) -> str:
    running = hashlib.sha256()
    for question in questions:
        running.update(digest(question.parts.messages()).encode())
    return running.hexdigest()


def pairs_digest(pairs: Sequence[Pair]) -> str:
    """Of all that training reads in them."""
    fields = {"prompt", "chosen", "rejected", "kind", "side", "scenario", "variant_group"}
    optional = {"margin", "weight", "target", "positions"}
    return digest(
        [
            digest(pair.model_dump(include=fields) | pair.model_dump(include=optional, exclude_defaults=True))
            for pair in pairs
        ]
    )
