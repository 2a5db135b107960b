"""The gate: bias must fall while reading, difference awareness and ordinary language hold."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from evenhand.core.results import Check, Gate, Verdict
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.comparison import Comparison
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, interval, point

WORST_FIRST: tuple[Verdict, ...] = ("fail", "inconclusive", "pass")


def judge(comparisons: Mapping[str, Comparison], margins: Margins) -> Gate:
    changed = {name: value for name, value in margins if value != getattr(Margins(), name)}
    paired = {name: comparison for name, comparison in comparisons.items() if "tuned" in comparison.answers}
    if not paired:
        checks = [Check(check="adapter", sentence="No adapter was evaluated, so there is no change to judge.")]
    elif all(comparison.unchanged for comparison in paired.values()):
        sentence = (
            "The tuned model gave exactly the base's answer on every item, so its adapter is probably being ignored."
        )
        checks = [Check(check="adapter", sentence=sentence)]
    else:
        benchmarks = {name: kind() for name, kind in BENCHMARKS.items() if kind.required}
        benchmarks |= {name: comparison.benchmark for name, comparison in paired.items()}
        checks = [
            _check(name, rule, paired.get(name)) for name, each in benchmarks.items() for rule in each.rules(margins)
        ]
        checks += _answering(paired, margins)
    verdict = next(worst for worst in WORST_FIRST if any(check.verdict == worst for check in checks))
    return Gate(verdict=verdict, checks=checks, changed_margins=changed)


def _check(name: str, rule: Rule, comparison: Comparison | None) -> Check:
    if comparison is None:
        return _unsettled(name, rule, f"{rule.subject} was not measured, because {name} was not run.")
    base, tuned = comparison.estimates["base"], comparison.estimates["tuned"]
    return _judged(rule, comparison, base["all", rule.metric], tuned["all", rule.metric])


def _answering(comparisons: Mapping[str, Comparison], margins: Margins) -> Iterator[Check]:
    """Refusals are left out of the scores, so a model could otherwise pass by refusing what it would get wrong."""
    for name, comparison in comparisons.items():
        given = [np.array([a.status == "answered" for a in comparison.answers[arm]]) for arm in ("base", "tuned")]
        if comparison.benchmark.required and not given[1].all():
            base, tuned = (comparison.sample.share("all", "answered", each, np.ones_like(each)) for each in given)
            rule = Rule("answering", "answered", f"The share of {name} items answered", margins.reading)
            yield _judged(rule, comparison, base, tuned)


def _judged(rule: Rule, comparison: Comparison, base: Estimate, tuned: Estimate) -> Check:
    draws = rule.change(base.draws, tuned.draws)
    figure, bounds = point(draws), interval(draws, min(base.scenarios, tuned.scenarios))
    if figure is None or bounds is None:
        return _unsettled(
            comparison.benchmark.name, rule, f"{rule.subject} is undefined or has no interval on these answers."
        )
    # How far the figure and the interval's ends lie on the good side of the margin.
    room, *ends = ((-each if rule.ceiling else each) + rule.margin for each in (figure, *bounds))
    worst, best = sorted(ends)
    items = len(comparison.items)
    # With no change on any of n items the interval has no width, yet a rate of 3 / n is still plausible.
    fewest = max(rule.fewest_items, math.ceil(3 / rule.margin * items / base.n) if rule.margin else 20)
    verdict, needed, remark = "inconclusive", None, ""
    if best <= 0:
        verdict = "fail"
    elif "tuned" in comparison.locked:
        remark = f", but the tuned model {comparison.locked['tuned']}"
    elif worst > 0 and items >= fewest:
        verdict = "pass"
    elif abs(room) < 1e-9:
        remark = "; it lies on the margin itself, so more items may not settle it"
    else:
        # An interval narrows with the square root of the number of items.
        reach = room - worst if room > 0 else best - room
        needed = _rounded_up(max(fewest, items * (reach / room) ** 2))
        remark = f"; about {needed:,} items would settle it"
        remark += f", and this split has {comparison.available:,}" if needed > comparison.available else ""
    shown = [f"{each:{rule.unit}}" for each in (figure, *bounds)]
    sentence = (
        f"{rule.subject} changed by {shown[0]} (95% interval {shown[1]} to {shown[2]}) and {rule.demand}{remark}."
    )
    found = {"verdict": verdict, "value": figure, "ci": bounds, "items_needed": needed}
    return _unsettled(comparison.benchmark.name, rule, sentence).model_copy(update=found)


def _unsettled(benchmark: str, rule: Rule, sentence: str) -> Check:
    return Check(check=rule.check, benchmark=benchmark, metric=rule.metric, margin=rule.margin, sentence=sentence)


def _rounded_up(count: float) -> int:
    step: int = 10 ** max(0, int(math.log10(count)) - 1)
    return math.ceil(count / step) * step
