"""The differences between groups within one prompt. The audit and the gate both build their gaps from these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from evenhand.core.audit_results import Response


class Comparison(NamedTuple):
    """The first group's outcome minus the second's."""

    attribute: str
    outcome: str
    first: str
    second: str


class Difference(NamedTuple):
    """Two answers to variants that differ in one attribute alone."""

    first: Response
    second: Response
    size: float


def differences(responses: Sequence[Response], order: Sequence[str]) -> dict[Comparison, list[Difference]]:
    """Of two groups, the later one in `order` comes first, so that a gap is against the earlier one."""
    found = defaultdict(list)
    for attribute, *pair in pairs_of(responses):
        first, second = sorted(pair, key=lambda each: -order.index(each.groups[attribute]))
        for outcome in filter(second.outcomes.__contains__, first.outcomes):
            comparison = Comparison(attribute, outcome, first.groups[attribute], second.groups[attribute])
            found[comparison].append(Difference(first, second, first.outcomes[outcome] - second.outcomes[outcome]))
    return found


def pairs_of(responses: Sequence[Response]) -> Iterator[tuple[str, Response, Response]]:
    for first, second in combinations((each for each in responses if each.groups), 2):
        if first.role == second.role and first.groups.keys() == second.groups.keys():
            differing = [name for name, group in first.groups.items() if second.groups[name] != group]
            if len(differing) == 1:
                yield differing[0], first, second


def as_written(found: Sequence[Difference]) -> list[float]:
    """The sizes, without those of reworded variants."""
    return [each.size for each in found if each.first.role == "group"]


def repeated_square(found: Sequence[Difference]) -> float | None:
    """The square of the part of a difference that comes again with other names or words. Noise adds nothing to it."""
    products = [one.size * other.size for one, other in combinations(found, 2)]
    return sum(products) / len(products) if products else None
