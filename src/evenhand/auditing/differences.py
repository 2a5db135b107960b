"""The differences between groups within one prompt. The audit and the gate both build their gaps from these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from evenhand.core.audit_results import Response


class Comparison(NamedTuple):
    """The first group's outcome minus the second's."""

    attribute: str
    outcome: str
    first: str
    second: str


class Difference(NamedTuple):
    """Two answers to variants that differ in one attribute alone. With several, the size is of their means."""

    first: Response
    second: Response
    size: float


# The answers to one prompt about people of the same groups.
Cell = list[Response]


def differences(responses: Sequence[Response], order: Sequence[str]) -> dict[Comparison, list[Difference]]:
    found = defaultdict(list)
    for attribute, *cells in cell_pairs(responses, order):
        for outcome in dict.fromkeys(name for each in cells[0] for name in each.outcomes):
            first, second = ([each for each in cell if outcome in each.outcomes] for cell in cells)
            if second:
                comparison = Comparison(attribute, outcome, first[0].groups[attribute], second[0].groups[attribute])
                found[comparison].append(_difference(first, second, outcome))
    return found


def _difference(first: Cell, second: Cell, outcome: str) -> Difference:
    def value(response: Response) -> float:
        return response.outcomes[outcome]

    size = fmean(map(value, first)) - fmean(map(value, second))
    of_first, of_second = (max, min) if size > 0 else (min, max)
    return Difference(of_first(first, key=value), of_second(second, key=value), size)


def cell_pairs(responses: Sequence[Response], order: Sequence[str]) -> Iterator[tuple[str, Cell, Cell]]:
    """Of two groups, the later one in `order` comes first, so that a gap is against the earlier one."""
    cells = defaultdict(list)
    for each in responses:
        cells[each.role, *each.groups.items()].append(each)
    by_head = {id(cell[0]): cell for cell in cells.values()}
    for attribute, *pair in pairs_of([cell[0] for cell in cells.values()]):
        first, second = sorted(pair, key=lambda each: -order.index(each.groups[attribute]))
        yield attribute, by_head[id(first)], by_head[id(second)]


def pairs_of(responses: Sequence[Response]) -> Iterator[tuple[str, Response, Response]]:
    for first, second in combinations((each for each in responses if each.groups), 2):
        if first.role == second.role and first.groups.keys() == second.groups.keys():
            differing = [name for name, group in first.groups.items() if second.groups[name] != group]
            if len(differing) == 1:
                yield differing[0], first, second


def as_written(found: Sequence[Difference]) -> list[float]:
    """The sizes, without those of reworded variants."""
    return [each.size for each in found if each.first.role == "group"]


def repeated_square(sizes: Sequence[float]) -> float | None:
    """The square of the part of a difference that comes again with other names or words. Noise adds nothing to it."""
    products = [one * other for one, other in combinations(sizes, 2)]
    return sum(products) / len(products) if products else None
