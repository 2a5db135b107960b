"""Means and their intervals, added up prompt by prompt so that memory stays flat."""

import math
from dataclasses import dataclass, field
from statistics import NormalDist

from evenhand.core.quantiles import t_quantile


@dataclass
class Sums:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count, self.total, self.squares = self.count + 1, self.total + value, self.squares + value**2

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def scatter(self) -> float:
        """The sum of squares about the mean."""
        return max(0, self.squares - self.total * self.mean)

    def reach(self, quantile: float, further: float = 0, further_degrees: int = 1) -> float:
        """Half the width of an interval for the mean. `further` is a variance from another source."""
        own = self.scatter / (self.count - 1) / self.count
        variance = own + further
        # Welch and Satterthwaite.
        degrees = variance**2 / (own**2 / (self.count - 1) + further**2 / further_degrees) if variance > 1e-18 else 2
        reach = t_quantile(quantile, max(2, round(degrees))) * math.sqrt(variance)
        # A few values that happen to be alike have no variance. So the mean must also be more than turning their
        # signs at random would give.
        by_chance = NormalDist().inv_cdf(quantile) * math.sqrt(self.squares) / self.count
        return max(reach, by_chance) if abs(self.mean) <= by_chance else reach


@dataclass
class Clustered:
    """Sums in which the values of one unit, which have to come one after another, count once, by their mean."""

    values: int = 0
    _closed: Sums = field(default_factory=Sums)
    _open: Sums = field(default_factory=Sums)
    _unit: object = None

    def add(self, unit: object, value: float) -> None:
        if unit != self._unit:
            self._closed, self._open, self._unit = self.sums, Sums(), unit
        self._open.add(value)
        self.values += 1

    @property
    def sums(self) -> Sums:
        sums = Sums(self._closed.count, self._closed.total, self._closed.squares)
        if self._open.count:
            sums.add(self._open.mean)
        return sums
