"""The stages in their order: generate (cases, probe, debates, pairs) -> screen -> train -> eval (gate, report)."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel

from evenhand.core.errors import InputError
from evenhand.core.progress import note
from evenhand.core.results import Json
from evenhand.core.stage_settings import StageSettings
from evenhand.core.summaries import EvalSummary, PairsSummary, Plan
from evenhand.data_gen.ready_pairs import ReadyPairsStage
from evenhand.data_gen.screen import ScreenStage
from evenhand.data_gen.settings import GenerateSettings
from evenhand.data_gen.stage import GenerateStage
from evenhand.eval.data.sources import Store
from evenhand.eval.leak_texts import benchmark_texts
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stage import EvalStage
from evenhand.models.registry import ModelRegistry
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.recipes.schema import Recipe
from evenhand.report import tracking, wording
from evenhand.report.run_report import write_report
from evenhand.runs.estimate import estimate
from evenhand.runs.folder import RunFolder, locked
from evenhand.runs.migrations import format_1
from evenhand.runs.state import StageName
from evenhand.text.overlap import LeakIndex

Out = str | PathLike[str] | None


class Stage(Protocol):
    """Stages meet only through the run folder, so each can run alone or on another machine."""

    name: StageName

    @property
    def settings(self) -> StageSettings: ...

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        """Refuse, before any stage starts, what would stop this one later."""

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        """Digests of the files and models that it reads. With its settings, they say whether it has to run again."""

    def run(self, folder: RunFolder, models: ModelRegistry) -> BaseModel:
        """Write its files, and return its summary."""


def run(recipe: RecipeSource, out: Out = None, overrides: Overrides = ()) -> Json:
    """Run every stage that is not done yet, and return the contents of results.json."""
    recipe = load_recipe(recipe, overrides)
    if recipe.eval.adapter:
        raise InputError("'eval.adapter' is not the adapter that this run trains. Use `evenhand eval` for it.")
    return _run(recipe, out, ["generate", "screen", "train", "eval"])


def generate(recipe: RecipeSource, out: Out = None, overrides: Overrides = ()) -> Json:
    """Probe the model, hold the debates, write the pairs, and return the stage's summary."""
    recipe = load_recipe(recipe, overrides)
    return _run(recipe, out, ["generate"])


def train_adapter(recipe: RecipeSource, out: Out = None, overrides: Overrides = ()) -> Json:
    """Train the adapter on `data.pairs` or else the folder's pairs, and return the stage's summary."""
    recipe = load_recipe(recipe, overrides)
    if recipe.data.pairs:
        return _run(recipe, out, ["generate", "screen", "train"])
    return _run(recipe, out, ["screen", "train"])


def evaluate(recipe: RecipeSource, out: Out = None, overrides: Overrides = ()) -> Json:
    """Evaluate the model, and `eval.adapter` or else the folder's adapter, if any. Returns results.json's contents."""
    recipe = load_recipe(recipe, overrides)
    return _run(recipe, out, ["eval"])


def check(recipe: RecipeSource, overrides: Overrides = ()) -> Json:
    """Validate a recipe and its files, and estimate the work. Loads no model, and downloads no benchmark."""
    recipe = load_recipe(recipe, overrides)
    store = Store(download=False)
    trains = recipe.model not in recipe.servers and recipe.runtime.device != "split"
    if trains:
        _train_stage(recipe, store)
    evaluation = EvalStage(EvalSettings.of(recipe), store)
    generation = _generate_stage(recipe, _leak_index(recipe, store))
    tuned = trains or bool(recipe.eval.adapter)
    return Plan(
        questions=generation.questions,
        dropped=generation.drops.summary(),
        debates=generation.debates,
        debate_calls=generation.calls,
        eval_items={name: len(items) for name, items in evaluation.most_items(tuned).items()},
        eval_calls=evaluation.most_calls(tuned),
        not_run=evaluation.not_run(),
        estimate=estimate(recipe, generation, evaluation),
    ).model_dump()


def run_path(recipe: Recipe, out: Out) -> Path:
    return Path(out).expanduser() if out else Path("runs", recipe.name)


def _run(recipe: Recipe, out: Out, names: Sequence[StageName]) -> Json:
    def work() -> Json:
        stages, keys, base = _make_stages(recipe, names, runs), recipe.model_dump(mode="json"), models.base()
        for stage in stages:
            stage.check(RunFolder(run_path(recipe, out)), models)
        with locked(run_path(recipe, out)) as folder:
            folder.claim(recipe.name, keys, base)
            with tracking.tracking(recipe.wandb, keys, folder):
                results = [_run_stage(stage, folder, models) for stage in stages]
        return results[-1].model_dump(mode="json")

    adapters = filter(None, (recipe.continue_from, recipe.eval.adapter))
    runs = [
        run_path(recipe, out),
        *(Path(each).expanduser().parent for each in adapters if Path(each).expanduser().is_dir()),
    ]
    with closing(ModelRegistry(recipe)) as models:
        return models.in_first_process(work) or {}


def _run_stage(stage: Stage, folder: RunFolder, models: ModelRegistry) -> BaseModel:
    inputs = stage.inputs(folder, models)
    format_1.adopt_models(folder.state, folder.path, models)
    summary = folder.run_stage(stage.name, stage.settings, inputs, partial(stage.run, folder, models))
    return _reported(stage.name, summary, folder)


def _make_stages(recipe: Recipe, names: Sequence[StageName], runs: Sequence[Path]) -> list[Stage]:
    """Making a stage checks its settings and files. The last is made first, since the first takes longest."""
    store = Store()
    leaks = cache(partial(_leak_index, recipe, store))
    makers: dict[StageName, Callable[[], Stage]] = {
        "generate": lambda: _generate_stage(recipe, leaks(), runs),
        "screen": lambda: ScreenStage(StageSettings.of(recipe), leaks()),
        "train": lambda: _train_stage(recipe, store, runs),
        "eval": lambda: EvalStage(EvalSettings.of(recipe), store, runs),
    }
    made = {name: makers[name]() for name in reversed(names)}
    return [made[name] for name in names]


def _leak_index(recipe: Recipe, store: Store) -> LeakIndex:
    return LeakIndex(benchmark_texts(EvalSettings.of(recipe), store))


def _generate_stage(recipe: Recipe, leaks: LeakIndex, runs: Sequence[Path] = ()) -> GenerateStage | ReadyPairsStage:
    settings = GenerateSettings.of(recipe)
    ready = ReadyPairsStage(settings, leaks) if recipe.data.pairs else None
    if ready and not (recipe.data.questions or recipe.data.audit or recipe.data.roles):
        return ready
    return GenerateStage(settings, leaks, ready, runs)


def _train_stage(recipe: Recipe, store: Store, runs: Sequence[Path] = ()) -> Stage:
    # These import torch and TRL, which the other stages may do without.
    from evenhand.train.choosing import Trial
    from evenhand.train.settings import TrainSettings
    from evenhand.train.stage import TrainStage

    trial = None
    if recipe.choose.has_choice:
        settings = _on_dev(recipe)
        trial = Trial(EvalStage(settings, store, runs).merit_of, settings.fingerprint())
    return TrainStage(TrainSettings.of(recipe), tracking.curve, trial)


def _on_dev(recipe: Recipe) -> EvalSettings:
    changes = {"split": "dev", "limit": recipe.choose.limit, "caps": {}, "prompt_arm": False, "adapter": None}
    return EvalSettings.of(recipe).model_copy(update={"eval": recipe.eval.model_copy(update=changes)})


def _reported(name: StageName, summary: BaseModel, folder: RunFolder) -> BaseModel:
    """Tell the user and the tracker what a stage found. The eval stage's result is the whole of results.json."""
    if isinstance(summary, EvalSummary) and (results := folder.read_results()):
        write_report(folder.path)
        tracking.results(results)
        return results
    if name == "screen" and isinstance(summary, PairsSummary):
        for sentence in wording.doubts(summary):  # before time is spent on training
            note(sentence)
    else:
        tracking.figures(name, summary.model_dump())
    if name == "generate":
        tracking.debates(folder)
    return summary
