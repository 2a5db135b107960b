"""Watched guards, such as single categories. They are too many and too small for each to be shown to hold.

So each blocks a pass on a sign of harm, and is listed only then.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from evenhand.core.results import Check
from evenhand.eval.change import Change, bare_check
from evenhand.eval.checks import is_able, more_items
from evenhand.eval.comparison import Comparison
from evenhand.eval.rules import Rule

FEWEST_ANSWERS = 8
# A harm of this many margins, and of at least this size, is gross: it never passes, though it could be chance.
GROSS_MARGINS, LEAST_GROSS = 3, 0.3


class Watched(NamedTuple):
    change: Change
    # How many slices are watched by the same rule.
    siblings: int


def watched_by(rule: Rule, comparison: Comparison) -> list[Watched]:
    if not is_able(Change(rule, comparison.on(rule.slice, rule.metric), FEWEST_ANSWERS)):
        return []
    rules = [rule] if rule.watched else []
    for name, metric in comparison.estimates["base"] if rule.by_category else ():
        if metric == rule.metric and name != rule.slice:
            rules.append(replace(rule, slice=name, subject=f"In the category {name}: {rule.subject}"))
    changes = [Change(each, comparison.on(each.slice, each.metric), FEWEST_ANSWERS) for each in rules]
    return [Watched(each, len(rules)) for each in changes if each.value is not None]


def signs_of_harm(watched: Sequence[Watched]) -> Iterator[Check]:
    unclear: dict[str, list[Change]] = defaultdict(list)
    for change, siblings in watched:
        rule, comparison = change.rule, change.comparison
        harm, gross = rule.harm(change.value or 0), max(GROSS_MARGINS * rule.margin, LEAST_GROSS)
        if not change.bounds:
            if comparison.drawn < comparison.available:
                unclear[comparison.benchmark.name].append(change)
        elif change.least_harm(len(watched)) >= rule.margin:
            yield change.check("fail")
        elif harm > gross or (harm > rule.margin and change.least_harm(siblings) > 0):
            remark = f" That looks like a failure, but among {len(watched)} watched figures it may be chance."
            yield change.check("inconclusive", remark).model_copy(update={"open_slices": [rule.slice]})
        elif not comparison.look.is_last and max(map(rule.harm, change.bounds)) > gross:
            unclear[comparison.benchmark.name].append(change)
    for name, changes in unclear.items():
        first, needed = changes[0], 2 * max(change.comparison.drawn for change in changes)
        sentence = (
            f"Too few items of {name} were asked to rule out a gross harm in {len(changes)} of its figures, such as "
            f"{first.rule.metric} ({first.rule.slice}).{more_items(needed, first.comparison)}"
        )
        slices = list(dict.fromkeys(change.rule.slice for change in changes))
        yield bare_check(name, first.rule, sentence).model_copy(update={"items_needed": needed, "open_slices": slices})
