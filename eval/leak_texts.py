"""The texts that training data must not overlap."""

from evenhand.eval.benchmarks import BENCHMARKS, find_benchmark, harness
from evenhand.eval.data.sources import Store
from evenhand.eval.settings import EvalSettings
from evenhand.text.overlap import BenchmarkTexts


def benchmark_texts(settings: EvalSettings, store: Store) -> BenchmarkTexts:
    """Every item of every built-in benchmark and of the recipe's own files, whichever of them are evaluated."""
    texts: dict[str, str] = {}
    names: list[str] = []
    unchecked = [name for name in settings.eval.benchmarks if name.startswith(harness.PREFIX)]
    for name in dict.fromkeys([*BENCHMARKS, *settings.eval.benchmarks]):
        if name.startswith(harness.PREFIX):
            continue
        benchmark = find_benchmark(name)
        if benchmark.derived:
            continue
        benchmark.configure(settings)
        names.append(benchmark.name)
        for item in benchmark.load(store):
            texts.update(dict.fromkeys(benchmark.leak_texts(item), f"{benchmark.name} {item.id}"))
        unchecked += [f"{benchmark.name} {part}" for part in benchmark.missing]
    return BenchmarkTexts(texts, unchecked, names)
