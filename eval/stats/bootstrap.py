"""The bootstrap over scenarios. Every arm is measured on the same draws, which makes their differences paired."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evenhand.core.quantiles import t_quantile
from evenhand.eval.items import Item

DRAWS, ALPHA = 2000, 0.05
# Draws that are all equal show nothing about a figure that rests on fewer scenarios than this.
FEWEST_WITHOUT_SPREAD = 20
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Numbers = NDArray[Any]


@dataclass(frozen=True)
class Estimate:
    """`draws[0]` is the figure on the items as they are, and the rest are its bootstrap draws. NaN means undefined."""

    slice: str
    metric: str
    n: int
    scenarios: int
    draws: Floats


def point(draws: Floats) -> float | None:
    return None if np.isnan(draws[0]) else float(draws[0])


def interval(draws: Floats, scenarios: int, alpha: float = ALPHA) -> list[float] | None:
    """The 95% percentile interval, stretched to contain the figure. None where the draws cannot give one.

    For a smaller `alpha` the tails hold too few draws, so it is widened to their standard deviation times Student's t.
    """
    defined = draws[1:][np.isfinite(draws[1:])]
    if scenarios < 2 or np.isnan(draws[0]) or 2 * len(defined) < len(draws):
        return None
    low, high = np.percentile(defined, [2.5, 97.5])
    if has_no_width([low, high]) and scenarios < FEWEST_WITHOUT_SPREAD:
        return None
    if alpha < ALPHA:
        reach = t_quantile(1 - alpha / 2, scenarios - 1) * defined.std()
        low, high = np.clip([min(low, draws[0] - reach), max(high, draws[0] + reach)], defined.min(), defined.max())
    return [float(min(low, draws[0])), float(max(high, draws[0]))]


def has_no_width(bounds: Sequence[float]) -> bool:
    return bounds[1] - bounds[0] < 1e-6


def corrected_interval(draws: Floats, scenarios: int, comparisons: int, alpha: float = ALPHA) -> list[float] | None:
    """An interval that holds for all of several comparisons at once 95% of the time (Bonferroni).

    Its ends lie too far out for percentiles of the draws, so it is their standard deviation times Student's t.
    """
    plain = interval(draws, scenarios, alpha)
    if plain is None:
        return None
    reach = t_quantile(1 - alpha / 2 / comparisons, scenarios - 1) * float(np.nanstd(draws[1:]))
    return [min(plain[0], float(draws[0]) - reach), max(plain[1], float(draws[0]) + reach)]


def quotient(above: Floats, below: Floats) -> Floats:
    return np.divide(above, below, out=np.full_like(above, np.nan), where=below != 0)


def mean_of_defined(rows: Sequence[Floats] | Floats) -> Floats:
    """An unweighted mean of several figures' draws, leaving out those that are undefined in a draw."""
    return quotient(np.nansum(rows, axis=0), np.isfinite(rows).sum(axis=0).astype(np.float64))


def _row_spans(start: int, stop: int, width: int) -> Iterator[slice]:
    """Runs of rows that hold about a million numbers each."""
    step = max(1, 2**20 // max(1, width))
    return (slice(first, min(first + step, stop)) for first in range(start, stop, step))


class Resample:
    """Scenarios are drawn within their slice: k - 1 of k, weighted k / (k - 1).

    Drawing k of k would understate the variance by (k - 1) / k, which matters with a few dozen templates (Rao and Wu).
    """

    def __init__(self, items: Sequence[Item], seed: int, draws: int = DRAWS) -> None:
        self.slices = np.array([item.slice for item in items])
        self.conditions = np.array([item.condition for item in items])
        _, first, self._scenario = np.unique([item.scenario for item in items], return_index=True, return_inverse=True)
        strata = [np.flatnonzero(self.slices[first] == name) for name in np.unique(self.slices[first])]
        if min(map(len, strata)) < 2:
            strata = [np.arange(len(first))]
        random = np.random.default_rng(seed)
        # How often each draw takes each scenario. A byte each, since there may be tens of thousands of scenarios.
        self._counts = np.ones((draws + 1, len(first)), dtype=np.uint8)
        self._scale = np.ones(len(first), dtype=np.float32)
        for stratum in strata:
            if (k := len(stratum)) > 1:
                self._scale[stratum] = k / (k - 1)
                for rows in _row_spans(1, draws + 1, k):
                    self._counts[rows, stratum] = random.multinomial(k - 1, np.full(k, 1 / k), rows.stop - rows.start)

    def _weights(self, scenarios: Numbers) -> Iterator[Floats]:
        """The weights of these scenarios as [draw, scenario], a few draws at a time. The first draw is the data."""
        yield np.ones((1, len(scenarios)))
        for rows in _row_spans(1, len(self._counts), len(scenarios)):
            yield np.multiply(self._counts[rows, scenarios], self._scale[scenarios], dtype=np.float64)

    def parts(self) -> list[tuple[str, Mask]]:
        """Each slice, then `all`, with the items in it."""
        names = [str(name) for name in dict.fromkeys(self.slices) if name != "all"]
        return [*((name, self.slices == name) for name in names), ("all", np.ones(len(self.slices), dtype=np.bool_))]

    def total(self, values: Numbers) -> Floats:
        sums = np.bincount(self._scenario, weights=values, minlength=len(self._scale))
        used = np.flatnonzero(sums)
        return np.concatenate([weights @ sums[used] for weights in self._weights(used)])

    def mean(self, values: Numbers, where: Mask) -> Floats:
        return quotient(self.total(values * where), self.total(where))

    def auc(self, scores: Floats, positive: Mask, where: Mask) -> Floats:
        """The chance that a positive item outscores a negative one, ties counting half."""
        above, below = np.flatnonzero(where & positive), np.flatnonzero(where & ~positive)
        below = below[np.argsort(scores[below])]
        lower, upper = scores[below].searchsorted(scores[above]), scores[below].searchsorted(scores[above], "right")
        draws = []
        for weights in self._weights(self._scenario[np.concatenate([below, above])]):
            beaten = np.pad(weights[:, : len(below)].cumsum(1), ((0, 0), (1, 0)))
            positives = weights[:, len(below) :]
            wins = (positives * (beaten[:, lower] + beaten[:, upper])).sum(1) / 2
            draws.append(quotient(wins, positives.sum(1) * beaten[:, -1]))
        return np.concatenate(draws)

    def estimate(self, slice: str, metric: str, draws: Floats, where: Mask) -> Estimate:
        return Estimate(slice, metric, int(where.sum()), len(np.unique(self._scenario[where])), draws)

    def measured(self, slice: str, metric: str, values: Floats, where: Mask | bool = True) -> Iterator[Estimate]:
        """The mean of the values that are not NaN, if there are any."""
        if (known := np.isfinite(values) & where).any():
            yield self.share(slice, metric, np.nan_to_num(values), known)

    def by_scenario(self, slice: str, metric: str, values: Floats, where: Mask | bool = True) -> Iterator[Estimate]:
        """As `measured`, but each scenario counts once, however many items it has."""
        if (known := np.isfinite(values) & where).any():
            weights = known / np.bincount(self._scenario, weights=known)[self._scenario].clip(min=1)
            draws = quotient(self.total(np.nan_to_num(values) * weights), self.total(weights))
            yield self.estimate(slice, metric, draws, known)

    def share(self, slice: str, metric: str, values: Numbers, where: Mask) -> Estimate:
        return self.estimate(slice, metric, self.mean(values, where), where)
