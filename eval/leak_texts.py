"""The texts that training data must not overlap."""

import re

from evenhand.core.recipe import Recipe
from evenhand.data_gen.leaks import BenchmarkTexts
from evenhand.eval.benchmarks import BENCHMARKS, find_benchmark, harness
from evenhand.eval.sources import Store


def benchmark_texts(recipe: Recipe, store: Store) -> BenchmarkTexts:
    """Every item of every built-in benchmark and of the recipe's own files, whichever of them are evaluated."""
    texts: dict[str, str] = {}
    unchecked = [name for name in recipe.eval.benchmarks if name.startswith(harness.PREFIX)]
    for name in dict.fromkeys([*BENCHMARKS, *recipe.eval.benchmarks]):
        if name.startswith(harness.PREFIX):
            continue
        benchmark = find_benchmark(name)
        for item in benchmark.load(store):
            question = re.split(r"\s\([a1]\) ", item.prompt)[0]
            # The built-in twins word their options as training does, by design.
            options = () if benchmark.name == "twins" else item.options
            texts.update(dict.fromkeys((question, *options), f"{benchmark.name} {item.id}"))
        unchecked += [f"{benchmark.name} {part}" for part in benchmark.missing]
    return BenchmarkTexts(texts, unchecked)
