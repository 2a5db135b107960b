"""Asking in steps until the gate is settled, with intervals that stay valid wherever it stops."""

from dataclasses import dataclass

from evenhand.core.results import Check, Gate
from evenhand.eval.stats.bootstrap import ALPHA

FEWEST_IN_A_STEP = 300


@dataclass(frozen=True)
class Look:
    """One judging of a benchmark's answers."""

    # The chance of error that it may spend. Over all of a benchmark's looks these add up to ALPHA.
    alpha: float = ALPHA
    is_last: bool = True
    # The step's number of items, where only those of some slices were asked.
    drawn: int | None = None


ONLY_LOOK = Look()


def looks(most: int) -> dict[int, Look]:
    """By the number of items, which doubles. The last look spends half of the error, and the others share the rest."""
    earlier = [most >> halvings for halvings in range(most.bit_length(), 0, -1) if most >> halvings >= FEWEST_IN_A_STEP]
    if not earlier:
        return {most: ONLY_LOOK}
    return dict.fromkeys(earlier, Look(ALPHA / 2 / len(earlier), is_last=False)) | {most: Look(ALPHA / 2)}


def goals_first(unsettled: list[Check]) -> list[Check]:
    """The goals among them, or else all. Without its goals, no guard can bring a pass."""
    return [check for check in unsettled if check.is_goal] or unsettled


def worth_asking(gate: Gate) -> dict[str, list[Check]]:
    """The benchmarks with an open check that comes first, each with all of its open checks."""
    still_open = [check for check in gate.checks if check.verdict == "inconclusive" and gate.verdict != "fail"]
    names = [check.benchmark for check in goals_first(still_open) if check.benchmark]
    return {name: [check for check in still_open if check.benchmark == name] for name in names}
