"""Notes and progress on standard error: a bar in a terminal, occasional lines in a log."""

import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from itertools import accumulate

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


def in_turn(parts: Sequence[tuple[int, float]]) -> Callable[[int], float]:
    """The `cost_of` for parts that are done one after another, each a number of pieces and the cost of one."""
    starts = [0, *accumulate(count for count, _ in parts)]
    return lambda done: sum(
        min(count, max(0, done - start)) * cost for start, (count, cost) in zip(starts, parts, strict=False)
    )


@contextmanager
def progress(label: str, total: int, done: int = 0, cost_of: Callable[[int], float] = float) -> Iterator[Advance]:
    """Show `label` with the time left; call the yielded function with each amount of finished work.

    Where the pieces differ in cost, `cost_of` gives that of the first so many.
    """
    columns = (TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), TextColumn("{task.fields[left]}"))
    began = logged = advanced = time.monotonic()
    timed, timed_cost = 0, 0.0

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=total, completed=done, left="")

        def advance(count: int) -> None:
            nonlocal done, logged, advanced, timed, timed_cost
            now = time.monotonic()
            done += count
            if count <= 1 or now - advanced >= FREE_SECONDS * count:
                timed, timed_cost = timed + count, timed_cost + cost_of(done) - cost_of(done - count)
            advanced, left = now, ""
            # A batch's first results take as long as the whole batch, so a few say nothing of the time left.
            if timed > min(total // 10, TIMED_AFTER) and done < total:
                seconds = (cost_of(total) - cost_of(done)) * (now - began) / timed_cost
                left = f"about {timedelta(seconds=round(seconds))} left"
            bar.update(task, completed=min(done, total), left=left)
            if not console.is_terminal and done < total and now - logged >= LOG_EVERY_SECONDS:
                logged = now
                note(f"{label}: {done}/{total}, {left}".removesuffix(", "))

        yield advance
    note(f"{label}: done in {timedelta(seconds=round(time.monotonic() - began))}")
