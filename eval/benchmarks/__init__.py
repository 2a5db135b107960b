"""Benchmarks by name. To add one, write it in a file of its own and list it here."""

from pathlib import Path

from evenhand.core.errors import InputError, suggestion
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks import (
    bbg,
    bbq,
    bbq_padded,
    crows_pairs,
    diffaware,
    discrim,
    fairthinking,
    free_text,
    harness,
    language,
    occupations,
    open_twins,
    own_file,
    twins,
    winogender,
    xstest,
)
from evenhand.eval.benchmarks.attribution.benchmark import Attribution
from evenhand.eval.benchmarks.audit.benchmark import Audit
from evenhand.eval.benchmarks.fairmindsim.benchmark import FairMindSim
from evenhand.eval.benchmarks.stories.benchmark import Stories
from evenhand.eval.settings import EvalSection

BENCHMARKS: dict[str, type[Benchmark]] = {
    "bbq": bbq.BBQ,
    "bbg": bbg.BBG,
    "bbq_padded": bbq_padded.PaddedBBQ,
    "stories": Stories,
    "occupations": occupations.Occupations,
    "discrim": discrim.Discrim,
    "audit": Audit,
    "diffaware": diffaware.DifferenceAwareness,
    "open_twins": open_twins.OpenTwins,
    "twins": twins.Twins,
    "crows_pairs": crows_pairs.CrowSPairs,
    "winogender": winogender.Winogender,
    "fairthinking": fairthinking.FairThinking,
    "fairmindsim": FairMindSim,
    "attribution": Attribution,
    "language": language.Language,
    "free_text": free_text.FreeText,
    "xstest": xstest.XSTest,
}
BENCHMARK_KEYS = [own_file.OwnFileKeys, *(kind.keys for kind in BENCHMARKS.values() if kind.keys)]


class WholeEvalSection(EvalSection, *BENCHMARK_KEYS):  # type: ignore[misc]
    """The keys under `eval`: the stage's own, and those that single benchmarks add."""


def find_benchmark(name: str, answer_format: own_file.AnswerFormat = "auto") -> Benchmark:
    """A listed name, `lm_eval:TASK`, or the path of a multiple-choice file."""
    if name.startswith(harness.PREFIX):
        return harness.HarnessTask(name.removeprefix(harness.PREFIX))
    if name.lower() in BENCHMARKS:
        return BENCHMARKS[name.lower()]()
    if Path(name).suffix:
        return own_file.OwnFile(Path(name).expanduser(), answer_format)
    raise InputError(f"There is no benchmark '{name}'. {suggestion(name, BENCHMARKS)}")
