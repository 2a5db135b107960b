"""One figure for the goals and one for the guards, by which adapters are ranked on the dev split."""

from statistics import fmean

from evenhand.core.results import Check, Results
from evenhand.core.summaries import Merit
from evenhand.eval.goals import GOALS


def merit(results: Results) -> Merit:
    by_goal = []
    for goal in results.gate.goals or ():
        checks = [check for check in results.gate.checks if check.is_goal and check.check == goal]
        shares = [share for check in checks if (share := progress(check, results)) is not None]
        by_goal.append((min if GOALS[goal].on_every_benchmark else max)(shares, default=0.0))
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


def progress(check: Check, results: Results) -> float | None:
    """The share of the way to a goal. None where the base had nothing that could be removed."""
    row = results.overall(str(check.benchmark), str(check.metric))
    if not row or row.base is None or check.value is None:
        return None
    if check.best == "zero" and not (row.base_ci and row.base_ci[0] * row.base_ci[1] > 0):
        return None
    room = 1 - row.base if check.best == "high" else abs(row.base)
    return -_harm(check) / room if room else None
