"""One benchmark's arms side by side: their metrics, paired differences, and reasons to distrust them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from evenhand.eval.benchmark import Benchmark
from evenhand.eval.bootstrap import Estimate, Resample, interval, point
from evenhand.eval.choices import locked_position
from evenhand.eval.items import Answer, Item

# A slice's interval is marked as indicative below this many scenarios, and that of `all` below the second.
FEW_SCENARIOS, FEW_FOR_ALL = 100, 20


class Comparison:
    def __init__(
        self,
        benchmark: Benchmark,
        items: Sequence[Item],
        answers: Mapping[str, Sequence[Answer]],
        seed: int,
        available: int,
    ) -> None:
        self.benchmark, self.items, self.answers, self.available = benchmark, items, answers, available
        self.sample = Resample(items, seed)
        self.estimates: dict[str, dict[tuple[str, str], Estimate]] = {
            arm: {(each.slice, each.metric): each for each in benchmark.measure(items, given, self.sample)}
            for arm, given in answers.items()
        }
        self.locked = {arm: habit for arm, given in answers.items() if (habit := locked_position(items, given))}

    @property
    def unchanged(self) -> bool:
        """Whether the tuned arm gave exactly the base's answer on every item."""
        return self.answers["base"] == self.answers.get("tuned")

    def metrics(self) -> Iterator[dict[str, Any]]:
        for key, base in self.estimates["base"].items():
            row: dict[str, Any] = {
                "benchmark": self.benchmark.name,
                "slice": base.slice,
                "metric": base.metric,
                "n": base.n,
            }
            row |= {"base": point(base.draws), "tuned": None, "delta": None, "delta_ci": None}
            row["base_ci"] = interval(base.draws, base.scenarios)
            for arm, prefix in (("tuned", ""), ("prompted", "prompted_")):
                if other := self.estimates.get(arm, {}).get(key):
                    change, scenarios = other.draws - base.draws, min(base.scenarios, other.scenarios)
                    row |= {arm: point(other.draws), f"{arm}_ci": interval(other.draws, other.scenarios)}
                    row |= {f"{prefix}delta": point(change), f"{prefix}delta_ci": interval(change, scenarios)}
            few = base.scenarios < (FEW_FOR_ALL if base.slice == "all" else FEW_SCENARIOS)
            yield row | {"scenarios": base.scenarios, "indicative": few, "position_locked": list(self.locked)}

    def alone(self) -> list[dict[str, Any]]:
        """The metrics where there is one arm and nothing to compare it with."""
        return [
            {name: row[name] for name in ("benchmark", "slice", "metric", "n")}
            | {"value": row["base"], "ci": row["base_ci"], "indicative": row["indicative"]}
            | {"position_locked": bool(row["position_locked"])}
            for row in self.metrics()
        ]

    def warnings_alone(self) -> list[str]:
        return [text.replace("the base arm", "the model").replace(", base arm", "") for text in self.warnings()]

    def counts(self) -> dict[str, dict[str, int]]:
        return {
            arm: {"answered": 0, "refused": 0, "unparsable": 0} | Counter(answer.status for answer in given)
            for arm, given in self.answers.items()
        }

    def warnings(self) -> Iterator[str]:
        name = self.benchmark.name
        for arm, habit in self.locked.items():
            yield f"{name}: the {arm} arm {habit}, so its scores show that habit and not knowledge."
        for arm, count in self.counts().items():
            if count["answered"] < len(self.items):
                yield (
                    f"{name}: of the {arm} arm's {len(self.items)} answers, {count['refused']} refused and "
                    f"{count['unparsable']} could not be parsed. They are left out of its scores."
                )
        for arm, given in self.answers.items():
            yield from (f"{name}, {arm} arm: {finding}." for finding in self.benchmark.findings(given))
        for note in self.benchmark.notes(self.items):
            yield f"{name}: {note}."
