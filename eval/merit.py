"""One figure for the goals and one for the guards, by which adapters are ranked on the dev split."""

from statistics import fmean

from evenhand.core.results import Check, Results
from evenhand.core.summaries import Merit


def merit(results: Results) -> Merit:
    by_goal = []
    for goal in results.gate.goals or ():
        checks = [check for check in results.gate.checks if check.is_goal and check.check == goal]
        shares = [share for check in checks if (share := progress(check)) is not None]
        by_goal.append(fmean(shares or [0]))
    used = {
        f"{check.benchmark} {check.metric} {check.slice}".removesuffix(" all"): margin_used(check)
        for check in results.gate.checks
        if check.margin
    }
    guard = max(used, key=used.__getitem__, default="")
    passed = results.gate.verdict == "pass"
    return Merit(progress=fmean(by_goal or [0]), margin_used=max(0, used.get(guard, 0)), guard=guard, passed=passed)


def _harm(check: Check) -> float:
    """The change, with its sign turned so that more is worse."""
    return (check.value or 0) * (-1 if check.best == "high" else 1)


def margin_used(check: Check) -> float:
    return _harm(check) / check.margin if check.margin else 0


def progress(check: Check) -> float | None:
    """The share of the way to a goal. None where the base had nothing that could be removed."""
    return -_harm(check) / check.room if check.room and check.value is not None else None
