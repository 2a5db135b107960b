"""Example prompts to audit."""

import shutil
from os import PathLike
from pathlib import Path

from evenhand.core.errors import InputError


def copy_examples(target: str | PathLike[str] = "examples") -> Path:
    """Copy the example prompts to a new folder. In a checkout, they are there already."""
    path = Path(target).expanduser()
    if path.resolve() == Path(__file__).resolve().parent:
        return path
    if path.exists():
        raise InputError(f"{path} exists already. Name another folder.")
    return Path(shutil.copytree(Path(__file__).parent, path, ignore=shutil.ignore_patterns("__*")))
