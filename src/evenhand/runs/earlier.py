"""Keeping what a command is about to replace, in numbered folders under earlier/."""

import filecmp
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from evenhand.core.files import new_folder
from evenhand.core.progress import note

EARLIER = "earlier"


def kept_copy(folder: Path, names: Sequence[str]) -> Path | None:
    """The newest folder under earlier/ that holds these files of `folder` as they are now."""
    present = [name for name in names if (folder / name).is_file()]
    for copy in reversed(_copies(folder)):
        filecmp.clear_cache()
        if filecmp.cmpfiles(folder, copy, present, shallow=False)[0] == present:
            return copy
    return None


def keep_copy(folder: Path, names: Iterable[str], what: str) -> Path:
    """Copy these files and folders to the next folder under earlier/, and say so."""
    number = max((int(copy.name) for copy in _copies(folder)), default=0) + 1
    target = folder / EARLIER / str(number)
    with new_folder(target) as partial:
        for name in names:
            if (folder / name).is_dir():
                shutil.copytree(folder / name, partial / name)
            elif (folder / name).is_file():
                shutil.copy2(folder / name, partial / name)
    note(f"Keeping {what} in {target}.")
    return target


def _copies(folder: Path) -> list[Path]:
    numbered = (copy for copy in (folder / EARLIER).glob("*") if copy.name.isdecimal())
    return sorted(numbered, key=lambda copy: int(copy.name))
