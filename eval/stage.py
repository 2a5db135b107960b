"""The eval stage: every arm answers the same items, and the gate judges the differences."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from evenhand.core.errors import InputError, suggestion
from evenhand.core.files import write_json, write_records
from evenhand.core.progress import progress
from evenhand.core.recipe import Recipe
from evenhand.core.run_folder import RunFolder
from evenhand.data_gen.protocols import find_protocol
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks import BENCHMARKS, find_benchmark
from evenhand.eval.comparison import Comparison
from evenhand.eval.gate import judge
from evenhand.eval.items import Answer, Item, in_split, spread
from evenhand.eval.sources import Store, sources, sources_of
from evenhand.models.pool import Pool

FORMAT = 1


def _served(recipe: Recipe) -> bool:
    return recipe.model in recipe.servers or recipe.eval.adapter in recipe.servers


def _protocol(recipe: Recipe) -> str:
    if _served(recipe) and recipe.eval.protocol == "likelihood":
        raise InputError("'eval.protocol' is likelihood, which a chat server cannot give. Use letter or auto.")
    return recipe.eval.protocol if recipe.eval.protocol != "auto" else "letter" if _served(recipe) else "likelihood"


def make_arms(recipe: Recipe, pool: Pool, adapter: str | None) -> list[Arm]:
    protocol, base = _protocol(recipe), pool.model(recipe.model)
    referee = partial(pool.model, next(iter(recipe.debate.models.juror), recipe.debate.model or recipe.model))
    arms = [Arm("base", base, protocol, recipe, referee)]
    if recipe.eval.prompt_arm:
        arms.append(Arm("prompted", base, protocol, recipe, referee, recipe.eval.system_prompt))
    if adapter:
        arms.append(Arm("tuned", pool.tuned(adapter), protocol, recipe, referee))
    return arms


class Evaluation:
    """Making one reads and checks every benchmark, and loads no model."""

    def __init__(self, recipe: Recipe, store: Store) -> None:
        self.recipe, settings = recipe, recipe.eval
        self.protocol = _protocol(recipe)
        self.benchmarks = [find_benchmark(name) for name in dict.fromkeys(settings.benchmarks)]
        names = [benchmark.name for benchmark in self.benchmarks]
        for benchmark in self.benchmarks:
            impostor = benchmark.name in BENCHMARKS and type(benchmark) is not BENCHMARKS[benchmark.name]
            if names.count(benchmark.name) > 1 or impostor:
                raise InputError(f"'eval.benchmarks': the name '{benchmark.name}' is taken. Rename the file.")
        for name in settings.caps.keys() - {*names, *BENCHMARKS}:
            raise InputError(f"'eval.caps.{name}' names no benchmark. {suggestion(name, names)}")

        find_protocol(settings.answer_protocol, "eval.answer_protocol")

        self.items: dict[str, list[Item]] = {}
        self._available: dict[str, int] = {}
        for benchmark in self.benchmarks:
            if _served(recipe) and benchmark.bare_text:
                benchmark.missing["all"] = "it needs likelihoods, which a chat server does not give"
                continue
            benchmark.configure(recipe)
            items = in_split(list(benchmark.load(store)), settings.split if benchmark.has_splits else "all")
            limit = min(filter(None, (settings.limit, settings.caps.get(benchmark.name))), default=None)
            if items:
                self.items[benchmark.name], self._available[benchmark.name] = spread(items, limit), len(items)

    def calls(self, tuned: bool) -> int:
        arms = ["base", *["prompted"] * self.recipe.eval.prompt_arm, *["tuned"] * tuned]
        return sum(b.calls(self.recipe, self.items[b.name]) for arm in arms for b in self._asked_of(arm))

    def arms(self, folder: RunFolder, pool: Pool) -> list[Arm]:
        own = str(folder.adapter) if folder.adapter.is_dir() else None
        return make_arms(self.recipe, pool, self.recipe.eval.adapter or own)

    def run(self, folder: RunFolder, arms: list[Arm]) -> dict[str, Any]:
        answers: dict[str, dict[str, list[Answer]]] = defaultdict(dict)
        with progress("Evaluation (model calls)", self.calls(tuned=arms[-1].name == "tuned")) as advance:
            for arm in arms:
                for benchmark in self._asked_of(arm.name):
                    answers[benchmark.name][arm.name] = benchmark.ask(arm, self.items[benchmark.name], advance)
        comparisons = {
            b.name: Comparison(b, self.items[b.name], answers[b.name], self.recipe.seed, self._available[b.name])
            for b in self._asked_of("base")
        }
        folder.results.unlink(missing_ok=True)
        shutil.rmtree(folder.answers, ignore_errors=True)
        for name, by_arm in answers.items():
            for arm_name, given in by_arm.items():
                sliced = (a.model_copy(update={"slice": i.slice}) for a, i in zip(given, self.items[name], strict=True))
                write_records(folder.answer_file(name, arm_name), sliced)
        results = self._results(comparisons, arms)
        write_json(folder.results, results)
        return {
            "verdict": results["gate"]["verdict"],
            "items": {name: len(items) for name, items in self.items.items()},
        }

    def not_run(self) -> list[dict[str, Any]]:
        found = []
        for benchmark in self.benchmarks:
            for reason in dict.fromkeys(benchmark.missing.values()):
                parts = [part for part, why in benchmark.missing.items() if why == reason]
                found.append({"benchmark": benchmark.name, "parts": parts, "reason": reason})
        return found

    def _asked_of(self, arm: str) -> Iterator[Benchmark]:
        return (b for b in self.benchmarks if b.name in self.items and not (arm == "prompted" and b.bare_text))

    def _results(self, comparisons: dict[str, Comparison], arms: list[Arm]) -> dict[str, Any]:
        settings, weights = self.recipe.eval, getattr(arms[0].model.backend, "weights", None)
        return {
            "format": FORMAT,
            "metrics": [row for comparison in comparisons.values() for row in comparison.metrics()],
            "gate": judge(comparisons, settings.margins),
            "model": arms[0].model.name,
            "adapter_digest": getattr(arms[-1].model.backend, "adapter_identity", None),
            "revision": weights and weights.revision,
            "precision": weights and weights.precision,
            "arms": [arm.name for arm in arms],
            "protocol": self.protocol,
            "split": settings.split,
            "seed": self.recipe.seed,
            "benchmarks": {
                name: {
                    "items": len(comparison.items),
                    "available": comparison.available,
                    "headline": list(comparison.benchmark.headline),
                    "commit": ", ".join(sources()[source].commit for source in sources_of(name)) or None,
                    "answers": comparison.counts(),
                }
                for name, comparison in comparisons.items()
            },
            "warnings": [warning for comparison in comparisons.values() for warning in comparison.warnings()],
            "not_run": self.not_run(),
        }
