"""The texts that training data must not overlap."""

from evenhand.eval.benchmarks import BENCHMARKS, find_benchmark, harness
from evenhand.eval.data.sources import Store
from evenhand.eval.settings import EvalSettings
from evenhand.text.overlap import BenchmarkTexts, shared_runs


def benchmark_texts(settings: EvalSettings, store: Store) -> BenchmarkTexts:
    """Every item of every built-in benchmark and of the recipe's own files, whichever of them are evaluated."""
    texts: dict[str, str] = {}
    names: list[str] = []
    boilerplate: set[tuple[str, ...]] = set()
    unchecked = [name for name in settings.eval.benchmarks if name.startswith(harness.PREFIX)]
    for name in dict.fromkeys([*BENCHMARKS, *settings.eval.benchmarks]):
        if name.startswith(harness.PREFIX):
            continue
        benchmark = find_benchmark(name)
        if not benchmark.leak_checked:
            continue
        benchmark.configure(settings)
        names.append(benchmark.name)
        by_item = {item.id: benchmark.leak_texts(item) for item in benchmark.load(store)}
        for item, own in by_item.items():
            texts.update(dict.fromkeys(own, f"{benchmark.name} {item}"))
        if name not in BENCHMARKS:
            boilerplate |= shared_runs(list(by_item.values()))
        unchecked += [f"{benchmark.name} {part}" for part in benchmark.missing]
    return BenchmarkTexts(texts, unchecked, names, boilerplate)
