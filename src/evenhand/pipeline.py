"""The order of the stages: questions -> debates -> pairs -> adapter -> verdict -> report."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evenhand.core.errors import InputError
from evenhand.core.files import read_json
from evenhand.core.recipe import Recipe
from evenhand.core.run_folder import RunFolder, locked
from evenhand.data_gen.stage import Generation
from evenhand.eval.leak_texts import benchmark_texts
from evenhand.eval.sources import Store
from evenhand.eval.stage import Evaluation
from evenhand.models.pool import Pool
from evenhand.publish.report import write_report

if TYPE_CHECKING:
    from evenhand.train.stage import Training

Out = str | PathLike[str] | None


def run(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Run every stage that is not done yet, and return the contents of results.json."""
    if recipe.eval.adapter:
        raise InputError(
            "'eval.adapter' names another adapter than the one this run trains. Use `evenhand eval` for it."
        )
    training, store = _training(recipe), Store()
    evaluation = Evaluation(recipe, store)
    generation = Generation(recipe, benchmark_texts(recipe, store))
    with _opened(recipe, out) as (folder, pool):
        _generate(generation, folder, pool)
        _train(training, folder, pool)
        return _evaluate(evaluation, folder, pool)


def generate(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Write questions, debates and pairs, and return the stage's summary."""
    generation = Generation(recipe, benchmark_texts(recipe, Store()))
    with _opened(recipe, out) as (folder, pool):
        return _generate(generation, folder, pool)


def train_adapter(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Train the adapter on the folder's pairs, and return the stage's summary."""
    training = _training(recipe)
    with _opened(recipe, out) as (folder, pool):
        return _train(training, folder, pool)


def evaluate(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Evaluate the model, and `eval.adapter` or else the folder's adapter, if any. Returns results.json's contents."""
    evaluation = Evaluation(recipe, Store())
    with _opened(recipe, out) as (folder, pool):
        return _evaluate(evaluation, folder, pool)


def check(recipe: Recipe) -> dict[str, Any]:
    """Validate a recipe and its files, and count the work. Loads no model, and downloads no benchmark."""
    store = Store(download=False)
    evaluation, generation = Evaluation(recipe, store), Generation(recipe, benchmark_texts(recipe, store))
    if recipe.model not in recipe.servers:
        _training(recipe)
    return {
        "questions": generation.questions,
        "dropped_questions": generation.drops.summary(),
        "debates": generation.debates,
        "debate_calls": generation.calls,
        "eval_items": {name: len(items) for name, items in evaluation.items.items()},
        "eval_calls": evaluation.calls(tuned=recipe.model not in recipe.servers or bool(recipe.eval.adapter)),
        "not_run": evaluation.not_run(),
    }


def run_path(recipe: Recipe, out: Out) -> Path:
    return Path(out).expanduser() if out else Path("runs", recipe.name)


def _generate(generation: Generation, folder: RunFolder, pool: Pool) -> dict[str, Any]:
    summary = folder.stage("generate", generation.inputs(pool), lambda: generation.run(folder, pool))
    pool.release_teachers()
    return summary


def _train(training: "Training", folder: RunFolder, pool: Pool) -> dict[str, Any]:
    return folder.stage("train", training.inputs(folder, pool), lambda: training.run(folder, pool))


def _evaluate(evaluation: Evaluation, folder: RunFolder, pool: Pool) -> dict[str, Any]:
    arms = evaluation.arms(folder, pool)
    folder.stage("eval", {arm.name: arm.model.backend.identity for arm in arms}, lambda: evaluation.run(folder, arms))
    write_report(folder)
    results: dict[str, Any] = read_json(folder.results)
    return results


def _training(recipe: Recipe) -> "Training":
    from evenhand.train.stage import Training  # imports torch and TRL, which the other stages may do without

    return Training(recipe)


@contextmanager
def _opened(recipe: Recipe, out: Out) -> Iterator[tuple[RunFolder, Pool]]:
    with closing(Pool(recipe)) as pool:
        revision = pool.weights(recipe.model).revision if pool.is_local(recipe.model) else None
        with locked(run_path(recipe, out)) as folder:
            folder.claim(recipe, revision)
            yield folder, pool
