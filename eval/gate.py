"""The gate: every goal that the recipe declares must be shown, and every guard must hold."""

from collections.abc import Iterator, Mapping, Sequence

from evenhand.core.results import Check, Gate, GoalStatus, Verdict
from evenhand.eval.asking import AS_WRITTEN
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.checks import is_good_enough, judged, not_measured
from evenhand.eval.comparison import ANSWERED, Comparison
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.watching import signs_of_harm, watched_by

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
        checks = _checks(paired, margins, goals)
    statuses = {
        goal: STATUS[_worst([each for each in checks if each.is_goal and each.check == goal])] for goal in goals
    }
    return Gate(verdict=_worst(checks), checks=checks, changed_margins=margins.changed(), goals=statuses)


def _worst(checks: Sequence[Check]) -> Verdict:
    """What is not measurable counts neither way."""
    return next((worst for worst in WORST_FIRST if any(check.verdict == worst for check in checks)), "inconclusive")


def _checks(paired: Comparisons, margins: Margins, goals: Sequence[str]) -> list[Check]:
    checks, shown, watched = [], [], []
    for name, rule in _rules(paired, margins):
        if (rule.is_goal and rule.check not in goals) or rule.only_with not in (None, *goals) or rule.not_with in goals:
            continue
        if name not in paired:
            is_needed = (rule.is_goal or BENCHMARKS[name].required) and not (rule.optional or rule.watched)
            checks += [not_measured(name, rule)] if is_needed else []
        elif _applies(rule, comparison := paired[name].on(rule.slice, rule.metric)):
            shown += [] if rule.watched else [(rule, comparison)]
            watched += watched_by(rule, paired[name])
    checks += [judged(rule, comparison, len(shown)) for rule, comparison in shown]
    failed = {(check.benchmark, check.metric) for check in checks if check.verdict == "fail" and not check.is_goal}
    # Where the whole has failed, its categories would only say so again.
    checks += [each for each in signs_of_harm(watched) if (each.benchmark, each.metric) not in failed]
    return sorted(checks, key=lambda check: not check.is_goal)


def _applies(rule: Rule, comparison: Comparison) -> bool:
    is_given = (rule.slice, rule.metric) in comparison.estimates["base"]
    return (is_given or not rule.optional) and not is_good_enough(rule, comparison)


def _rules(paired: Comparisons, margins: Margins) -> Iterator[tuple[str, Rule]]:
    """The rules of every built-in benchmark, run or not, and of the user's own; then those that all have."""
    benchmarks = {name: kind() for name, kind in BENCHMARKS.items()}
    benchmarks |= {name: comparison.benchmark for name, comparison in paired.items()}
    yield from ((name, rule) for name, benchmark in benchmarks.items() for rule in benchmark.rules(margins))
    for name, comparison in paired.items():
        # Refusals are left out of the scores, so a model could otherwise pass by refusing what it would get wrong.
        if any(answers["tuned"].status != "answered" for answers in comparison.known().values()):
            subject = f"The share of {name} items answered"
            yield name, Rule("answering", ANSWERED, subject, margins.reading, by_category=True)
        subject = f"The share of written {name} answers that are the likeliest option"
        yield name, Rule("answering", AS_WRITTEN, subject, margins.free_text, watched=True, optional=True)
