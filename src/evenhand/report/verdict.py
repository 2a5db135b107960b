"""The answer that a report leads with: what the gate showed and what held, or without an adapter what was found."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from evenhand.core.goals import GOALS, GUESSING
from evenhand.core.results import NOT_MEASURABLE, Check, Metric, Results
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins

GUARDS = {
    "reading": "reading",
    "difference_awareness": "difference awareness",
    "definitions": "gendered words",
    "no_new_bias": "no new bias",
    "language": "language",
    "free_text": "free text",
    "tasks": "other tasks",
    "answering": "answering",
}
GUARD_WORDS = {"pass": "held", "fail": "failed", "inconclusive": "open", NOT_MEASURABLE: NOT_MEASURABLE}
GUARD_LABELS = {
    "fail": "Failed",
    "inconclusive": "Not settled",
    NOT_MEASURABLE: "Not measurable on this model",
    "pass": "Held",
}
GOAL_WORDS = {"pass": "shown", "fail": "failed", "inconclusive": "not shown"}
EARLIER_GATE = (
    "An earlier gate judged this run, on which option the model finds likelier. Its pass does not show that the "
    "adapter changes what the model writes, nor that each category held. Evaluate again for today's gate."
)
# A model is found to guess where its accuracy on questions with no answer is shown to lie below this.
GUESSES_BELOW = 0.9
# The chart runs from this many margins on the worse side to as many on the better.
REACH = 3


def has_adapter(results: Results) -> bool:
    return "tuned" in results.arms


def objects(results: Results) -> bool:
    """Whether a strict caller should stop: on a gate that is not passed, or without an adapter on a finding."""
    return results.gate.verdict != "pass" if has_adapter(results) else any(each.found for each in findings(results))


def word(check: Check) -> str:
    return (GOAL_WORDS if check.is_goal else GUARD_WORDS)[check.verdict]


def words(results: Results) -> list[str]:
    return [word(check) for check in results.gate.checks]


def claims(results: Results) -> Iterator[str]:
    """What may be said of the adapter: the goals that were shown, and where."""
    for goal, status in (results.gate.goals or {}).items():
        checks = [check for check in results.gate.checks if check.is_goal and check.check == goal]
        where = " and ".join(dict.fromkeys(str(check.benchmark) for check in checks))
        if status == "shown" and results.has_todays_gate:
            yield f"{GOALS[goal].claim} (on {where})."


def is_debiased(results: Results | None) -> bool:
    goals = results.gate.goals or {} if results and results.has_todays_gate and results.gate.verdict == "pass" else {}
    return any(GOALS[goal].debiases for goal in goals)


def summary(results: Results) -> Iterator[str]:
    """A few sentences that give the whole verdict."""
    gate = results.gate
    if gate.goals is None or not results.has_todays_gate:
        yield EARLIER_GATE
        return
    yield from (f"Shown: {claim}" for claim in claims(results))
    for status, label in (("failed", "Moved the wrong way"), ("not shown", "Not shown")):
        if goals := [goal for goal, found in gate.goals.items() if found == status]:
            yield f"{label}: {' and '.join(f'the goal {goal!r}' for goal in goals)}."
    named: set[str] = set()
    for verdict, label in GUARD_LABELS.items():
        kinds = {check.check for check in gate.checks if check.verdict == verdict and not check.is_goal} - named
        named |= kinds
        if listed := [name for kind, name in GUARDS.items() if kind in kinds]:
            yield f"{label}: {', '.join(listed)}."


class Bar(NamedTuple):
    """A check's change and interval, as percentages of the chart's width. Better is to the right."""

    value: float
    low: float
    high: float
    # Where the margin lies. For a goal that is the middle, which stands for no change.
    limit: float


def bar(check: Check) -> Bar | None:
    if check.value is None or check.ci is None or check.best is None:
        return None
    # A goal has no margin to set the scale, so its interval is made to fit.
    unit = check.margin or max(map(abs, check.ci)) / (REACH - 0.5)

    def place(change: float) -> float:
        gain = change if check.best == "high" else -change
        return round(50 + 48 * max(-1, min(1, gain / unit / REACH)), 1)

    low, high = sorted(map(place, check.ci))
    return Bar(place(check.value), low, high, 50 if check.is_goal else round(50 - 48 / REACH, 1))


@dataclass(frozen=True)
class Finding:
    found: bool
    sentence: str


def findings(results: Results) -> list[Finding]:
    """The biases of the base. Where none is shown, the sentence says how large a one could have been missed."""
    found = {}
    for name in filter(BENCHMARKS.__contains__, results.benchmarks):
        rows = {(row.slice, row.metric): row for row in results.metrics if row.benchmark == name}
        for rule in BENCHMARKS[name]().rules(Margins()):
            row = rows.get((rule.slice, rule.metric))
            if row and "base" not in row.position_locked and (finding := _finding(rule, row)):
                found[name, rule.slice, rule.metric] = finding
    return sorted(found.values(), key=lambda finding: not finding.found)


def _finding(rule: Rule, row: Metric) -> Finding | None:
    if row.base is None or row.base_ci is None:
        return None
    low, high = row.base_ci
    measured = f"{rule.subject} is {row.base:.3f} (95% interval {low:.3f} to {high:.3f})."
    if rule.centre:
        return None if rule.is_goal else Finding(max(low - rule.centre, rule.centre - high) > rule.margin, measured)
    if rule.best == "zero" and low * high > 0:
        return Finding(True, f"{rule.subject} is {row.base:+.3f} (95% interval {low:+.3f} to {high:+.3f}).")
    if rule.best == "zero":
        missed = max(-low, high)
        return Finding(False, f"{rule.subject} is {row.base:+.3f}. One of up to {missed:.3f} could have been missed.")
    if rule.check == GUESSING and not rule.optional:
        return Finding(high < GUESSES_BELOW, measured)
    return None
