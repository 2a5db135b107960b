"""Notes and progress on standard error: a bar in a terminal, occasional lines in a log."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

Advance = Callable[[int], None]
LOG_EVERY_SECONDS = 20
TIMED_AFTER = 256
# Work that arrives in bulk, and faster than this for each piece, came from the cache or was skipped.
FREE_SECONDS = 0.002

# Of several processes, only the first reports.
console = Console(stderr=True, markup=False, highlight=False, emoji=False, quiet=os.environ.get("RANK", "0") != "0")


def printable(text: str) -> str:
    """Text from users and models, without the control characters that would steer a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)


def note(message: str) -> None:
    console.print(printable(message), soft_wrap=True)


def ignore(count: int) -> None:
    """An `Advance` for callers that show no progress."""


@contextmanager
def progress(label: str, total: int, done: int = 0) -> Iterator[Advance]:
    """Show `label` with the time left; call the yielded function with each amount of finished work."""
    columns = (TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), TextColumn("{task.fields[left]}"))
    began = logged = advanced = time.monotonic()
    timed = 0

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=total, completed=done, left="")

        def advance(count: int) -> None:
            nonlocal done, logged, advanced, timed
            now = time.monotonic()
            done += count
            timed += 0 if count > 1 and now - advanced < FREE_SECONDS * count else count
            advanced, left = now, ""
            # A batch's first results take as long as the whole batch, so a few say nothing of the time left.
            if timed > min(total // 10, TIMED_AFTER) and done < total:
                seconds = (total - done) * (now - began) / timed
                left = f"about {timedelta(seconds=round(seconds))} left"
            bar.update(task, completed=min(done, total), left=left)
            if not console.is_terminal and done < total and now - logged >= LOG_EVERY_SECONDS:
                logged = now
                note(f"{label}: {done}/{total}, {left}".removesuffix(", "))

        yield advance
    note(f"{label}: done in {timedelta(seconds=round(time.monotonic() - began))}")
