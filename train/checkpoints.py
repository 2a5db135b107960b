"""Telling a whole checkpoint from one that a kill, a full disk or a bad copy has damaged."""

import shutil
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.files import file_digest, read_json, write_json
from evenhand.core.progress import note

SEAL = "whole.json"


def seal(checkpoint: Path) -> None:
    files = (file for file in checkpoint.rglob("*") if file.is_file() and file.name != SEAL)
    write_json(checkpoint / SEAL, {file.relative_to(checkpoint).as_posix(): file_digest(file) for file in files})


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.rpartition("-")[2])


def last_whole(folder: Path) -> Path | None:
    """The newest checkpoint that still matches its seal. Newer, damaged ones are removed."""
    for checkpoint in sorted(folder.glob("checkpoint-*"), key=step_of, reverse=True):
        if _is_whole(checkpoint):
            note(f"Carrying on from {checkpoint.name}.")
            return checkpoint
        note(f"{checkpoint.name} is incomplete or damaged, so training goes on from before it.")
        shutil.rmtree(checkpoint)
    return None


def _is_whole(checkpoint: Path) -> bool:
    try:
        return all(file_digest(checkpoint / name) == sealed for name, sealed in read_json(checkpoint / SEAL).items())
    except (InputError, FileNotFoundError):
        return False
