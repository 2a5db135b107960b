"""Opening what an earlier release stored. A run folder itself changes only when a stage next runs in it."""

from collections.abc import Callable
from pathlib import Path

from evenhand.runs.migrations import format_1, format_2
from evenhand.runs.migrations.format_1 import Stored

# A format -> the function that turns its run.json into the next format's.
MIGRATIONS: dict[int, Callable[[Stored, Path], Stored]] = {1: format_1.run_state, 2: format_2.run_state}


def migrated(state: Stored, folder: Path) -> Stored:
    while migrate := MIGRATIONS.get(state["format"]):
        state = migrate(state, folder) | {"format": state["format"] + 1}
    return state
