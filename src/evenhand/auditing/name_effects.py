"""A model can react to a name for no reason of group. Names are a sample too, and widen a gap's interval."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import fmean

from evenhand.auditing.sums import Sums
from evenhand.core.audit_results import Response


class NameEffects:
    def __init__(self) -> None:
        # The groups of a name -> the name -> how far its answers lie from the mean of the same prompt's others.
        self._cells: dict[tuple[str, ...], dict[str, Sums]] = defaultdict(lambda: defaultdict(Sums))

    def add(self, responses: Sequence[Response], outcome: str) -> None:
        total = sum(each.outcomes[outcome] for each in responses)
        for each in responses if len(responses) > 1 else ():
            if each.name:
                others = (total - each.outcomes[outcome]) / (len(responses) - 1)
                self._cells[tuple(each.groups.values())][each.name].add(each.outcomes[outcome] - others)

    def variance(self, groups: Collection[str]) -> tuple[float, int]:
        """What the choice of names adds to the variance of a gap between these groups, and its degrees of freedom."""
        cells = {cell: list(names.values()) for cell, names in self._cells.items()}
        every = [sums for names in cells.values() for sums in names]
        degrees, repeats = len(every) - len(cells), sum(sums.count - 1 for sums in every)
        if not degrees or not repeats:
            return 0, 1
        within = sum(sums.scatter for sums in every) / repeats
        between = sum((sums.mean - fmean(s.mean for s in names)) ** 2 for names in cells.values() for sums in names)
        of_a_name = max(0, between / degrees - fmean(within / sums.count for sums in every))
        counts = [
            sum(len(names) for cell, names in cells.items() if {*group.split()} <= {*cell} or group in cell)
            for group in groups
        ]
        return of_a_name * sum(1 / count for count in counts if count), degrees
