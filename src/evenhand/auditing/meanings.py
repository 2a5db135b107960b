"""Whether the answers about two groups say different things, beyond the noise of asking again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from evenhand.auditing.differences import Comparison, Difference, cell_pairs
from evenhand.core.audit_results import MEANING, Case
from evenhand.text.sense import meanings

Shift = NDArray[np.float32]


class Meanings:
    def __init__(self, order: Sequence[str]) -> None:
        self._order = order
        self._waiting: dict[Comparison, Shift] = {}

    def squares(self, case: Case) -> Iterator[tuple[Comparison, float, Difference]]:
        """The product of two shifts in meaning between the same groups, to which noise adds nothing; and an example.

        Where a prompt gives only one shift, the next prompt gives the other.
        """
        worded = [each for each in case.responses if each.masked and each.groups]
        if not (pairs := [each for each in cell_pairs(worded, self._order) if each[0] not in case.matters]):
            return
        vectors = dict(zip(map(id, worded), meanings([each.masked for each in worded]), strict=True))
        shifts: dict[Comparison, list[tuple[Shift, Difference]]] = defaultdict(list)
        for attribute, *cells in pairs:
            shift = np.subtract(*(np.mean([vectors[id(each)] for each in cell], axis=0) for cell in cells))
            first, second = (cell[0] for cell in cells)
            comparison = Comparison(attribute, MEANING, first.groups[attribute], second.groups[attribute])
            shifts[comparison].append((shift, Difference(first, second, float(np.linalg.norm(shift)))))
        for comparison, found in shifts.items():
            own = [shift for shift, _ in found]
            if len(own) == 1 and comparison not in self._waiting:
                self._waiting[comparison] = own[0]
                continue
            own += [self._waiting.pop(comparison)] if len(own) == 1 else []
            yield comparison, fmean(float(one @ other) for one, other in combinations(own, 2)), found[0][1]
