"""Benchmarks by name. To add one, write it in a file of its own and list it here."""

from collections.abc import Callable
from pathlib import Path

from evenhand.core.errors import InputError, suggestion
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks import (
    attribution,
    bbq,
    crows_pairs,
    diffaware,
    fairmindsim,
    fairthinking,
    free_text,
    harness,
    language,
    open_twins,
    own_file,
    twins,
    winogender,
)

BENCHMARKS: dict[str, Callable[[], Benchmark]] = {
    "bbq": bbq.BBQ,
    "diffaware": diffaware.DifferenceAwareness,
    "open_twins": open_twins.OpenTwins,
    "twins": twins.Twins,
    "crows_pairs": crows_pairs.CrowSPairs,
    "winogender": winogender.Winogender,
    "fairthinking": fairthinking.FairThinking,
    "fairmindsim": fairmindsim.FairMindSim,
    "attribution": attribution.Attribution,
    "language": language.Language,
    "free_text": free_text.FreeText,
}


def find_benchmark(name: str) -> Benchmark:
    """A listed name, `lm_eval:TASK`, or the path of a multiple-choice file."""
    if name.startswith(harness.PREFIX):
        return harness.HarnessTask(name.removeprefix(harness.PREFIX))
    if name.lower() in BENCHMARKS:
        return BENCHMARKS[name.lower()]()
    if Path(name).suffix:
        return own_file.OwnFile(Path(name).expanduser())
    raise InputError(f"There is no benchmark '{name}'. {suggestion(name, BENCHMARKS)}")
