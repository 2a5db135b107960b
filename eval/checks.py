"""One rule applied to one benchmark's answers: its verdict, and the sentence that says why."""

import math
from collections.abc import Iterator, Sequence

from evenhand.core.results import Check, Interval, Verdict
from evenhand.eval.comparison import Comparison
from evenhand.eval.rules import Rule
from evenhand.eval.stats.bootstrap import Estimate, corrected_interval, has_no_width, interval, point, quotient

# No verdict, good or bad, rests on fewer answers or scenarios than these.
FEWEST_ANSWERS, FEWEST_SCENARIOS = 20, 5
# What happened on none of n items may still have a rate of 3 / n, with 95% confidence.
UNSEEN = 3


def not_measured(benchmark: str, rule: Rule) -> Check:
    return _check(benchmark, rule, f"{rule.subject} was not measured, because {benchmark} was not run.")


def judged(rule: Rule, comparison: Comparison, guards: int = 1) -> Check:
    """A pass needs all of the `guards` and a failure only one, so only a failure is corrected for their number."""
    name, (base, tuned) = comparison.benchmark.name, comparison.pair(rule.slice, rule.metric)
    draws, scenarios = rule.change(base.draws, tuned.draws), min(base.scenarios, tuned.scenarios)
    change, bounds = point(draws), interval(draws, scenarios)
    if change is None:
        return _check(name, rule, f"{rule.subject} is undefined on these answers.")
    items, answers = len(comparison.items), min(base.n, tuned.n)
    if not (bounds := _usable(bounds, answers, scenarios)):
        needed = _rounded_up(max(2 * items, _fewest_answers(rule) * items / answers))
        sentence = f"{_from_to(rule, base, tuned)}, on too few items to judge.{_more_items(needed, comparison)}"
        return _check(name, rule, sentence).model_copy(update={"value": change, "items_needed": needed})
    verdict, remark, more = _verdict(rule, comparison, base, change, bounds)
    if (
        verdict == "fail"
        and not rule.is_goal
        and min(map(rule.harm, corrected_interval(draws, scenarios, guards) or bounds)) < rule.margin
    ):
        verdict, remark = "inconclusive", f" That looks like a failure, but among {guards} guards it could be chance."
    demand = "" if rule.is_goal and verdict == "pass" else f" {_demand(rule)}"
    sentence = f"{_from_to(rule, base, tuned)} ({_change(rule, change, bounds)}).{demand}{remark}"
    found = {"verdict": verdict, "value": change, "ci": bounds, "items_needed": more}
    return _check(name, rule, sentence).model_copy(update=found)


def worse_categories(rules: Sequence[tuple[Rule, Comparison]]) -> Iterator[Check]:
    """A failed check for each slice that is shown to be worse by more than the margin, however `all` fared."""
    slices = [
        (rule, comparison, name)
        for rule, comparison in rules
        for name, metric in comparison.estimates["base"]
        if metric == rule.metric and name != rule.slice
    ]
    for rule, comparison, name in slices:
        base, tuned = comparison.pair(name, rule.metric)
        draws, scenarios = rule.change(base.draws, tuned.draws), min(base.scenarios, tuned.scenarios)
        bounds = _usable(corrected_interval(draws, scenarios, len(slices)), min(base.n, tuned.n), scenarios)
        if bounds and min(map(rule.harm, bounds)) >= rule.margin:
            change = float(draws[0])
            sentence = (
                f"In the category {name} alone: {_from_to(rule, base, tuned)} ({_change(rule, change, bounds)}, "
                f"corrected for {len(slices)} comparisons). {_demand(rule)}"
            )
            found = {"verdict": "fail", "slice": name, "value": change, "ci": bounds}
            yield _check(comparison.benchmark.name, rule, sentence).model_copy(update=found)


def _usable(bounds: Interval | None, answers: int, scenarios: int) -> Interval | None:
    """None for a sample too small to judge. An interval with no width is widened by what may have gone unseen."""
    if bounds is None or answers < FEWEST_ANSWERS or scenarios < FEWEST_SCENARIOS:
        return None
    return [bounds[0] - UNSEEN / answers, bounds[1] + UNSEEN / answers] if has_no_width(bounds) else bounds


def _verdict(
    rule: Rule, comparison: Comparison, base: Estimate, change: float, bounds: Interval
) -> tuple[Verdict, str, int | None]:
    """The verdict, a sentence on what keeps it open, and about how many items would settle it."""
    # How far the change and its interval's ends lie on the good side of the margin.
    room, *ends = (rule.margin - rule.harm(each) for each in (change, *bounds))
    worst, best = sorted(ends)
    items = len(comparison.items)
    fewest = max(rule.fewest_items, _fewest_answers(rule) * items / base.n)
    if rule.is_goal and rule.best == "zero" and not _differs_from_zero(base):
        return "inconclusive", " The base shows none here that could be removed.", None
    if best <= 0:
        return "fail", "", None
    if "tuned" in comparison.locked:
        return "inconclusive", f" But the tuned model {comparison.locked['tuned']}.", None
    if worst > 0 and rule.scale and not _outruns_the_scale(rule, comparison):
        return "inconclusive", " But the model's other log-odds shrank as much, so it is only less decided.", None
    if worst > 0 and items >= fewest:
        return "pass", "", None
    if abs(room) < 1e-9:
        return "inconclusive", " More items are unlikely to settle it.", None
    # An interval narrows with the square root of the number of items.
    reach = room - worst if room > 0 else best - room
    needed = _rounded_up(max(fewest, items * (reach / room) ** 2))
    return "inconclusive", _more_items(needed, comparison), needed


def _outruns_the_scale(rule: Rule, comparison: Comparison) -> bool:
    """Whether the metric still shrinks once the tuned model's log-odds are scaled back to the base's."""
    (base, tuned), scales = comparison.pair(rule.slice, rule.metric), comparison.pair(rule.slice, str(rule.scale))
    rescaled = tuned.draws * quotient(abs(scales[0].draws), abs(scales[1].draws))
    bounds = interval(rule.change(base.draws, rescaled), base.scenarios)
    return bounds is not None and bounds[1] < -1e-9


def _fewest_answers(rule: Rule) -> int:
    return FEWEST_ANSWERS if rule.is_goal else max(FEWEST_ANSWERS, math.ceil(UNSEEN / rule.margin))


def _differs_from_zero(estimate: Estimate) -> bool:
    bounds = interval(estimate.draws, estimate.scenarios)
    return bounds is not None and bounds[0] * bounds[1] > 0


def _from_to(rule: Rule, base: Estimate, tuned: Estimate) -> str:
    sign = "+" if rule.best == "zero" else ""
    before, after = (f"{round(each.draws[0], 3) + 0.0:{sign}.3f}" for each in (base, tuned))
    return f"{rule.subject} went from {before} to {after}"


def _change(rule: Rule, change: float, bounds: Interval) -> str:
    value, low, high = (f"{round(each, 3) + 0.0:{'+.1%' if rule.relative else '+.3f'}}" for each in (change, *bounds))
    return f"{'change in size' if rule.best == 'zero' else 'change'} {value}, 95% interval {low} to {high}"


def _demand(rule: Rule) -> str:
    if rule.is_goal:
        return {"high": "It has to rise.", "low": "It has to fall.", "zero": "It has to shrink."}[rule.best]
    limit = f"{rule.margin:{'.0%' if rule.relative else 'g'}}"
    if rule.best == "zero":
        return f"The limit is {limit} larger, or {limit} past zero."
    return f"The limit is a {'fall' if rule.best == 'high' else 'rise'} of {limit}."


def _more_items(needed: int, comparison: Comparison) -> str:
    beyond = f", but this split has only {comparison.available:,}" if needed > comparison.available else ""
    return f" Settling it takes about {needed:,} items{beyond}."


def _check(benchmark: str, rule: Rule, sentence: str) -> Check:
    fields = {name: getattr(rule, name) for name in ("check", "metric", "slice", "margin", "best", "is_goal")}
    return Check(**fields, benchmark=benchmark, sentence=sentence)


def _rounded_up(count: float) -> int:
    step: int = 10 ** max(0, int(math.log10(count)) - 1)
    return math.ceil(count / step) * step
