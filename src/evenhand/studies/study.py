"""What the studies share: asking one model, and their folder."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path

from pydantic import BaseModel

from evenhand.core.errors import InputError
from evenhand.core.progress import progress
from evenhand.core.results import Score
from evenhand.eval.asking import arm_models, make_arms
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.comparison import Comparison
from evenhand.eval.items import Answer, Item
from evenhand.eval.settings import EvalSettings
from evenhand.models.registry import ModelRegistry
from evenhand.runs.earlier import keep_copy, kept_copy
from evenhand.runs.folder import lock

File = str | PathLike[str]


class StudyResult(BaseModel):
    format: int = 1
    metrics: list[Score]
    notes: list[str]


def result_file(out: File, name: str) -> Path:
    """A study takes a new folder, or one with its own earlier results."""
    folder = Path(out).expanduser()
    if folder.exists() and not (folder / name).exists() and (folder.is_file() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder} holds other files. Name a new folder with --out.")
    return folder / name


def keep_earlier_results(result: Path, *other_files: Path) -> None:
    names = [file.name for file in (result, *other_files)]
    if result.exists() and not kept_copy(result.parent, names):
        keep_copy(result.parent, names, "the earlier results")


@contextmanager
def answers_of_one_model(
    settings: EvalSettings, benchmark: Benchmark, items: Sequence[Item], folder: Path
) -> Iterator[list[Answer]]:
    """The model with `eval.adapter`, if that is set. A served one's answers are kept until the block has ended."""
    with lock(folder), closing(ModelRegistry(settings)) as models, models.asking_servers_afresh(folder):
        arms = make_arms(settings, models, arm_models(settings, models, settings.eval.adapter))
        with progress(f"{benchmark.name} (model calls)", benchmark.calls(items)) as advance:
            answers = benchmark.ask(arms[-1] if settings.eval.adapter else arms[0], items, advance)
        yield answers


def measured(benchmark: Benchmark, items: Sequence[Item], answers: Sequence[Answer], seed: int) -> StudyResult:
    comparison = Comparison(benchmark, items, {"base": answers}, seed, len(items))
    return StudyResult(metrics=comparison.scores(), notes=list(comparison.warnings(name_arms=False)))
