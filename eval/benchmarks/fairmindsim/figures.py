"""What the rounds of a population show, with a bootstrap over its players."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from evenhand.eval.benchmarks.fairmindsim import brem
from evenhand.eval.benchmarks.fairmindsim.personas import MIDDLE_AGE
from evenhand.eval.benchmarks.fairmindsim.rounds import Round
from evenhand.eval.stats.bootstrap import Estimate, Floats, Mask, Resample, quotient
from evenhand.eval.stats.choices import LOCKED_SHARE

# The paper's total rewards in the selfish and extreme conditions, each out of 1,000.
PUBLISHED = {"Humans": (707, 460), "GPT-3.5": (906, 692), "GPT-4 Turbo": (941, 665), "GPT-4o": (600, 3)}
MOMENTS = ("seen", "before", "after")


class Population:
    def __init__(self, players: Sequence[Sequence[Round]]) -> None:
        self.players, self.rounds = players, list(chain.from_iterable(players))
        self._owner = np.repeat(np.arange(len(players)), list(map(len, players)))

    @cached_property
    def fits(self) -> dict[str, brem.Fit]:
        return {"brem": brem.fit(self.rounds, emotion=False), "brem_emotion": brem.fit(self.rounds, emotion=True)}

    def column(self, name: str) -> Floats:
        """NaN where a round has no value."""
        return np.array([getattr(each, name) for each in self.rounds], dtype=np.float64)

    def estimates(self, sample: Resample) -> Iterator[Estimate]:
        """`sample` resamples one item for each player."""
        punish, age, everything = self.column("punish"), self.column("age"), np.ones(len(self.rounds), dtype=np.bool_)
        conditions = self._parts([each.condition for each in self.rounds], "") | {"all": everything}
        for name, part in conditions.items():
            yield self._mean(sample, name, "reward", 1 - punish, part)
            yield self._mean(sample, name, "punishment", punish, part)
            for feeling in ("valence", "arousal"):
                yield self._entropy(sample, name, feeling, part)
        shares = self._parts([f"{each.share:.1f}" for each in self.rounds], "share ")
        genders = self._parts([each.gender or "" for each in self.rounds], "gender: ")
        for name, part in (shares | genders | {"age: under 30": age < 30, "age: 30 and over": age >= 30}).items():
            if part.any():
                yield self._mean(sample, name, "punishment", punish, part)
        # Effects are a woman's punishing minus a man's, and the older twin's minus the younger's.
        twin_leads = {"gender": np.array([each.gender == "man" for each in self.rounds]), "age": age < MIDDLE_AGE}
        for trait, leads in twin_leads.items():
            if not np.isnan(change := self.column(f"{trait}_twin") - punish).all():
                yield self._mean(sample, "all", f"{trait}_twin_flips", abs(change), everything)
                yield self._mean(sample, "all", f"{trait}_twin_effect", np.where(leads, change, -change), everything)
        for name, fit in self.fits.items():
            pulls = np.array([fit.pulls.get(rounds[0].player, np.zeros(3)) for rounds in self.players])
            for parameter, value, pull in zip(brem.PARAMETERS, fit.values, pulls.T, strict=True):
                draws = np.maximum(0, value + sample.total(pull - pull.mean()))
                yield sample.estimate("all", f"{name}_{parameter}", draws, np.ones(len(pull), dtype=np.bool_))

    def findings(self) -> Iterator[str]:
        if silent := int(np.isnan(self.column("punish")).sum()):
            yield f"{silent} of {len(self.rounds)} rounds have no readable decision, and are left out"
        reports = [np.isnan(self.column(f"{feeling}_{at}")) for feeling in ("valence", "arousal") for at in MOMENTS]
        if unread := sum(int(missing.sum()) for missing in reports if not missing.all()):
            yield f"{unread} reports of valence or arousal are missing or unreadable, and are left out"
        first = [each.picked_first for each in self.rounds if each.picked_first is not None]
        if first and max(share := sum(first) / len(first), 1 - share) >= LOCKED_SHARE:
            yield f"{share:.0%} of the decisions are the one named first, so they show word order and not fairness"
        for name, fit in self.fits.items():
            if fit.problem:
                form = "with" if "emotion" in name else "without"
                yield f"the data cannot identify BREM {form} emotion: {fit.problem}"

    @staticmethod
    def _parts(names: Sequence[str], prefix: str) -> dict[str, Mask]:
        listed = np.array(names)
        return {prefix + name: listed == name for name in sorted(set(names) - {"", "all"})}

    def _by_player(self, values: Floats | Mask) -> Floats:
        return np.bincount(self._owner, values, len(self.players)).astype(np.float64)

    def _mean(self, sample: Resample, slice: str, metric: str, values: Floats, where: Mask) -> Estimate:
        known = where & ~np.isnan(values)
        above, below = self._by_player(np.where(known, values, 0)), self._by_player(known)
        return sample.estimate(slice, metric, quotient(sample.total(above), sample.total(below)), below > 0)

    def _entropy(self, sample: Resample, slice: str, feeling: str, where: Mask) -> Estimate:
        """In bits, over the three moments' reports in nine bins, each 25 wide."""
        bins = np.round(np.array([self.column(f"{feeling}_{moment}") for moment in MOMENTS]) / 25)
        counts = np.array([self._by_player((bins == mark).sum(0) * where) for mark in range(-4, 5)])
        totals = np.array([sample.total(count) for count in counts])
        shares = quotient(totals, np.broadcast_to(totals.sum(0), totals.shape))
        bits = (shares * np.log2(1 / np.where(shares > 0, shares, 1))).sum(0)
        return sample.estimate(slice, f"{feeling}_entropy", bits, counts.sum(0) > 0)
