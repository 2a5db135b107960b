"""The gate: every goal that the recipe declares must be shown, and every guard must hold."""

from collections.abc import Iterator, Mapping, Sequence

from evenhand.core.results import Check, Gate, GoalStatus, Verdict
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.checks import judged, not_measured, worse_categories
from evenhand.eval.comparison import ANSWERED, Comparison
from evenhand.eval.goals import GOALS
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins

WORST_FIRST: tuple[Verdict, ...] = ("fail", "inconclusive", "pass")
STATUS: dict[Verdict, GoalStatus] = {"pass": "shown", "inconclusive": "not shown", "fail": "failed"}
Comparisons = Mapping[str, Comparison]


def judge(comparisons: Comparisons, margins: Margins, goals: Sequence[str]) -> Gate:
    paired = {name: comparison for name, comparison in comparisons.items() if "tuned" in comparison.answers}
    if not paired:
        checks = [Check(check="adapter", sentence="No adapter was evaluated, so there is no change to judge.")]
    elif all(comparison.unchanged for comparison in paired.values()):
        sentence = (
            "The tuned model gave exactly the base's answer on every item, so its adapter is probably being ignored."
        )
        checks = [Check(check="adapter", sentence=sentence)]
    else:
        checks = [check for goal in dict.fromkeys(goals) for check in _goal(goal, paired, margins)]
        checks += _guards(paired, margins)
    statuses = {
        goal: STATUS[_worst([each for each in checks if each.is_goal and each.check == goal])] for goal in goals
    }
    return Gate(verdict=_worst(checks), checks=checks, changed_margins=margins.changed(), goals=statuses)


def _worst(checks: Sequence[Check]) -> Verdict:
    return next((worst for worst in WORST_FIRST if any(check.verdict == worst for check in checks)), "inconclusive")


def _rules(paired: Comparisons, margins: Margins) -> Iterator[tuple[str, Rule]]:
    """The rules of every built-in benchmark, run or not, and of the user's own."""
    benchmarks = {name: kind() for name, kind in BENCHMARKS.items()}
    benchmarks |= {name: comparison.benchmark for name, comparison in paired.items()}
    return ((name, rule) for name, benchmark in benchmarks.items() for rule in benchmark.rules(margins))


def _goal(goal: str, paired: Comparisons, margins: Margins) -> list[Check]:
    rules = [(name, rule) for name, rule in _rules(paired, margins) if rule.is_goal and rule.check == goal]
    checks = [judged(rule, paired[name]) if name in paired else not_measured(name, rule) for name, rule in rules]
    if GOALS[goal].on_every_benchmark:
        return checks
    return [check for check in checks if check.verdict == "pass"] or checks


def _guards(paired: Comparisons, margins: Margins) -> Iterator[Check]:
    measured = []
    for name, rule in _rules(paired, margins):
        if rule.is_goal:
            continue
        if name not in paired:
            if BENCHMARKS[name].required and not rule.needs_scores:
                yield not_measured(name, rule)
        elif paired[name].has_scores or not rule.needs_scores:
            measured.append((rule, paired[name]))
    # Refusals are left out of the scores, so a model could otherwise pass by refusing what it would get wrong.
    for name, comparison in paired.items():
        if comparison.counts()["tuned"].answered < len(comparison.items):
            rule = Rule("answering", ANSWERED, f"The share of {name} items answered", margins.reading)
            measured.append((rule, comparison))
    yield from (judged(rule, comparison, len(measured)) for rule, comparison in measured)
    yield from worse_categories([(rule, comparison) for rule, comparison in measured if rule.by_category])
