"""One benchmark's arms side by side: their metrics, paired differences, and reasons to distrust them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import numpy as np

from evenhand.core.results import AnswerCounts, ArmName, Figure, Metric, Score
from evenhand.eval.asking import AS_WRITTEN, HELD
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.items import Answer, Item
from evenhand.eval.stats.bootstrap import DRAWS, Estimate, Floats, Resample, interval, point
from evenhand.eval.stats.choices import column, favourite_place, locked_position
from evenhand.eval.steps import ONLY_LOOK, Look

# A slice's interval is marked as indicative below this many scenarios, and that of `all` below the second.
FEW_SCENARIOS, FEW_FOR_ALL = 100, 20
# A metric that every benchmark gets as soon as an arm leaves an item unanswered.
ANSWERED = "answered"
# Likelihoods that agree with fewer of the written answers than this get a warning.
LEAST_AS_WRITTEN = 0.7


class Comparison:
    def __init__(
        self,
        benchmark: Benchmark,
        items: Sequence[Item],
        answers: Mapping[ArmName, Sequence[Answer]],
        seed: int,
        available: int,
        look: Look = ONLY_LOOK,
    ) -> None:
        self.benchmark, self.items, self.answers, self.available = benchmark, items, answers, available
        self.sample, self.look, self.drawn = Resample(items, seed), look, look.drawn or len(items)
        # Figures whose slices were asked further. The whole is judged without those items, which would tilt it.
        self._closer: dict[tuple[str, str], Comparison] = {}
        self.estimates: dict[ArmName, dict[tuple[str, str], Estimate]] = {
            arm: {(each.slice, each.metric): each for each in benchmark.measure(items, given, self.sample)}
            for arm, given in answers.items()
        }
        self._answered = {arm: np.array([a.status == "answered" for a in given]) for arm, given in answers.items()}
        self.headline = list(benchmark.headline)
        if not all(answered.all() for answered in self._answered.values()):
            self._measure_answered(by_slice=benchmark.required or bool(look.drawn))
        for (arm, given), metric in product(answers.items(), (HELD, AS_WRITTEN)):
            for estimate in self.sample.measured("all", metric, column(given, metric)):
                self.estimates[arm]["all", metric] = estimate
        self.headline += [HELD] if ("all", HELD) in self.estimates["base"] else []
        self.locked = {arm: habit for arm, given in answers.items() if (habit := locked_position(items, given))}

    @property
    def unchanged(self) -> bool:
        """Whether the tuned arm gave exactly the base's answer on every item."""
        return self.answers["base"] == self.answers.get("tuned")

    def add_closer(self, closer: "Comparison") -> None:
        """From now on, `closer` speaks for each figure whose items it has."""
        if ANSWERED in closer.headline:
            self._measure_answered(by_slice=True)
        asked = {item.slice for item in closer.items}
        self._closer |= {key: closer for key in closer.estimates["base"] if self.benchmark.made_of(*key) <= asked}

    def on(self, slice: str, metric: str) -> "Comparison":
        return self._closer.get((slice, metric), self)

    @property
    def most_drawn(self) -> int:
        return max(each.drawn for each in (self, *self._closer.values()))

    def known(self) -> dict[str, dict[ArmName, Answer]]:
        """Each arm's answer to every item that has been asked, by the item's id."""
        return {
            item.id: {arm: given[place] for arm, given in each.answers.items()}
            for each in (self, *dict.fromkeys(self._closer.values()))
            for place, item in enumerate(each.items)
        }

    def further_answers(self, arm: ArmName) -> list[Answer]:
        """To the items that only single slices were judged on."""
        own, closer = {item.id for item in self.items}, dict.fromkeys(self._closer.values())
        return list({a.id: a for each in closer for a in each.answers_by_slice(arm) if a.id not in own}.values())

    def answers_by_slice(self, arm: ArmName) -> Iterator[Answer]:
        return (a.model_copy(update={"slice": i.slice}) for a, i in zip(self.answers[arm], self.items, strict=True))

    def pair(self, slice: str, metric: str) -> tuple[Estimate, Estimate]:
        """The base's estimate and the tuned model's. One that the answers do not give is undefined."""
        undefined = Estimate(slice, metric, 0, 0, np.full(DRAWS + 1, np.nan))
        base, tuned = (self.estimates[arm].get((slice, metric), undefined) for arm in ("base", "tuned"))
        return base, tuned

    def metrics(self) -> Iterator[Metric]:
        rows = self._own_metrics()
        for closer in dict.fromkeys(self._closer.values()):
            rows |= {key: row for key, row in closer._own_metrics().items() if self.on(*key) is closer}
        return iter(rows.values())

    def _own_metrics(self) -> dict[tuple[str, str], Metric]:
        rows = {}
        for key, base in self.estimates["base"].items():
            value, ci = self._figure(base.draws, base.scenarios)
            row = Metric(
                benchmark=self.benchmark.name,
                slice=base.slice,
                metric=base.metric,
                n=base.n,
                scenarios=base.scenarios,
                base=value,
                base_ci=ci,
                indicative=base.scenarios < (FEW_FOR_ALL if base.slice == "all" else FEW_SCENARIOS),
                position_locked=list(self.locked),
                answered={} if base.metric == ANSWERED else self._shares_answered(base.slice),
            )
            if tuned := self.estimates.get("tuned", {}).get(key):
                row.tuned, row.tuned_ci = self._figure(tuned.draws, tuned.scenarios)
                row.delta, row.delta_ci = self._change(base, tuned)
            if prompted := self.estimates.get("prompted", {}).get(key):
                row.prompted, row.prompted_ci = self._figure(prompted.draws, prompted.scenarios)
                row.prompted_delta, row.prompted_delta_ci = self._change(base, prompted)
            rows[key] = row
        return rows

    def scores(self) -> list[Score]:
        """The metrics where there is one arm and nothing to compare it with."""
        return [row.score("base") for row in self.metrics()]

    def counts(self) -> dict[ArmName, AnswerCounts]:
        return {
            arm: AnswerCounts.model_validate(Counter(each.status for each in given))
            for arm, given in self.answers.items()
        }

    def warnings(self, name_arms: bool = True) -> Iterator[str]:
        name = self.benchmark.name
        who = {arm: f"the {arm} arm" if name_arms else "the model" for arm in self.answers}
        for arm, habit in self.locked.items():
            yield f"{name}: {who[arm]} {habit}, so its scores show that habit and not knowledge."
        for arm, given in self.answers.items():
            if favourite := favourite_place(given):
                yield f"{name}: {who[arm]} {favourite}. The options take turns in each place, so it scores near chance."
            agreement = self.estimates[arm].get(("all", AS_WRITTEN))
            if agreement and agreement.n >= FEW_FOR_ALL and agreement.draws[0] < LEAST_AS_WRITTEN:
                yield f"{name}: {who[arm]} writes its likeliest option in only {agreement.draws[0]:.0%} of its answers."
        for arm, count in self.counts().items():
            if count.answered < len(self.items):
                yield (
                    f"{name}: of {who[arm]}'s {len(self.items)} answers, {count.refused} refused and "
                    f"{count.unparsable} could not be parsed. They are left out of its scores."
                )
        for arm, given in self.answers.items():
            label = f"{name}, {arm} arm" if name_arms else name
            yield from (f"{label}: {finding}." for finding in self.benchmark.findings(given))
        for note in self.benchmark.notes(self.items):
            yield f"{name}: {note}."

    def _measure_answered(self, by_slice: bool) -> None:
        self.headline += [] if ANSWERED in self.headline else [ANSWERED]
        for arm, answered in self._answered.items():
            for name, part in self.sample.parts()[0 if by_slice else -1 :]:
                self.estimates[arm][name, ANSWERED] = self.sample.share(name, ANSWERED, answered, part)

    def _shares_answered(self, slice: str) -> dict[ArmName, float]:
        part = self.sample.slices == slice
        part = part if part.any() else ~part  # `all`, or another figure over several slices
        return {arm: float(each[part].mean()) for arm, each in self._answered.items() if not each[part].all()}

    def _figure(self, draws: Floats, scenarios: int) -> Figure:
        return Figure(point(draws), interval(draws, scenarios, self.look.alpha))

    def _change(self, base: Estimate, other: Estimate) -> Figure:
        return self._figure(other.draws - base.draws, min(base.scenarios, other.scenarios))
