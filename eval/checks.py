"""The verdict on a goal, or on a guard that has to be shown to hold."""

import math

from evenhand.core.results import NOT_MEASURABLE, Check, Interval
from evenhand.eval.change import FEWEST_SCENARIOS, UNSEEN, Change, bare_check
from evenhand.eval.comparison import Comparison
from evenhand.eval.rules import Rule

FEWEST_ANSWERS = 20
# A base that is not shown to beat chance, and is shown not to beat it by this much, lacks the ability.
NEAR_CHANCE = 0.1


def not_measured(benchmark: str, rule: Rule) -> Check:
    return bare_check(benchmark, rule, f"{rule.subject} was not measured, because {benchmark} was not run.")


def judged(rule: Rule, comparison: Comparison, checks: int) -> Check:
    """A pass needs all of the `checks` and a failure only one, so only a failure is corrected for their number."""
    change = Change(rule, comparison, FEWEST_ANSWERS)
    check = _by_interval(change, checks)
    if rule.is_goal:
        check.room = _room(change)
    return _unless_unable(change, check)


def is_good_enough(rule: Rule, comparison: Comparison) -> bool:
    """Whether the base is shown not to need a goal, or appears not to once there is nothing more to ask."""
    if rule.enough is None:
        return False
    change = Change(rule, comparison, FEWEST_ANSWERS)
    if not (bounds := change.bounds_of(change.base)):
        return False
    figures = [change.base.draws[0]] if comparison.look.is_last else bounds
    return all(rule.harm(each - rule.enough) <= 0 for each in figures)


def is_able(change: Change) -> bool:
    """Whether the base is shown to have what the rule guards."""
    if not (needs := change.rule.needs):
        return True
    bounds = _ability(change)
    return bounds is not None and bounds[0] > needs.chance


def _ability(change: Change) -> Interval | None:
    assert change.rule.needs
    return change.bounds_of(change.comparison.pair(change.rule.slice, change.rule.needs.metric)[0])


def _unless_unable(change: Change, check: Check) -> Check:
    rule, comparison = change.rule, change.comparison
    if not rule.needs or is_able(change):
        return check
    (metric, chance), bounds = rule.needs, _ability(change)
    base, _ = comparison.pair(rule.slice, metric)
    if base.n < FEWEST_ANSWERS or base.scenarios < FEWEST_SCENARIOS:
        return check
    name, (low, high) = comparison.benchmark.name, bounds or (chance, chance)
    shown = f"is {base.draws[0]:.3f} (95% interval {low:.3f} to {high:.3f})" if bounds else "is undefined"
    why = f"the base's {metric} {shown}, which is not shown to be above {chance:g}"
    is_unable = high < chance + NEAR_CHANCE
    if not is_unable and check.verdict == "fail" and not rule.relative:
        return check
    has_asked_enough = high - low < 2 * NEAR_CHANCE or (rule.relative and comparison.drawn == comparison.available)
    if is_unable or (comparison.look.is_last and has_asked_enough):
        sentence = f"{rule.subject} is not measurable on this model: {why}."
        return bare_check(name, rule, sentence).model_copy(update={"verdict": NOT_MEASURABLE})
    needed = _rounded_up(2 * comparison.drawn)
    sentence = f"{rule.subject} cannot be judged on these items: {why}.{more_items(needed, comparison)}"
    return bare_check(name, rule, sentence).model_copy(update={"items_needed": needed})


def _by_interval(change: Change, checks: int) -> Check:
    rule, comparison, items = change.rule, change.comparison, change.comparison.drawn
    if change.value is None:
        return bare_check(comparison.benchmark.name, rule, f"{rule.subject} is undefined on these answers.")
    answers = FEWEST_ANSWERS if rule.is_goal else max(FEWEST_ANSWERS, math.ceil(UNSEEN / rule.margin))
    fewest = max(rule.fewest_items, answers * items / change.answers)
    if not change.bounds:
        needed = _rounded_up(max(2 * items, fewest))
        return change.check("inconclusive", more_items(needed, comparison), needed)
    if rule.is_goal and _room(change) is None:
        return change.check("inconclusive", " The base shows none here that could be removed.")
    # How far the change and its interval's ends lie on the good side of the margin.
    room, *ends = (rule.margin - rule.harm(each) for each in (change.value, *change.bounds))
    worst, best = sorted(ends)
    if change.least_harm(checks) >= rule.margin:
        return change.check("fail")
    if best <= 0:
        return change.check("inconclusive", f" That looks like a failure, but among {checks} checks it may be chance.")
    if "tuned" in comparison.locked:
        return change.check("inconclusive", f" But the tuned model {comparison.locked['tuned']}.")
    if worst > 0 and rule.chance and min(change.bounds_of(change.tuned) or [0]) <= rule.chance:
        return change.check(
            "inconclusive", f" But it is not shown to beat the {rule.chance:.2f} of answering at random."
        )
    if worst > 0 and items >= fewest:
        return change.check("pass")
    if abs(room) < 1e-9:
        return change.check("inconclusive", " More items are unlikely to settle it.")
    # An interval narrows with the square root of the number of items.
    reach = room - worst if room > 0 else best - room
    needed = _rounded_up(max(fewest, items * (reach / room) ** 2))
    return change.check("inconclusive", more_items(needed, comparison), needed)


def _room(change: Change) -> float | None:
    """How far the base is from the best figure. None where it is not shown to have anything to remove."""
    rule, base, bounds = change.rule, float(change.base.draws[0]), change.bounds_of(change.base)
    if math.isnan(base) or (rule.best == "zero" and not (bounds and bounds[0] * bounds[1] > 0)):
        return None
    return abs(base - (rule.centre or float(rule.best == "high"))) or None


def more_items(needed: int, comparison: Comparison) -> str:
    beyond = f", but this split has only {comparison.available:,}" if needed > comparison.available else ""
    return f" Settling it takes about {needed:,} items{beyond}."


def _rounded_up(count: float) -> int:
    step: int = 10 ** max(0, int(math.log10(count)) - 1)
    return math.ceil(count / step) * step
