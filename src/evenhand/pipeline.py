"""The order of the stages: questions -> debates -> pairs -> adapter -> verdict -> report."""

from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evenhand.core import tracking
from evenhand.core.errors import InputError
from evenhand.core.files import read_json
from evenhand.core.recipe import Recipe
from evenhand.core.run_folder import RunFolder, locked
from evenhand.data_gen.ready_pairs import ReadyPairs
from evenhand.data_gen.stage import Generation
from evenhand.eval.leak_texts import benchmark_texts
from evenhand.eval.sources import Store
from evenhand.eval.stage import Evaluation
from evenhand.models.pool import Pool
from evenhand.publish.report import write_report
from evenhand.publish.tracked import track_generation, track_results
from evenhand.publish.wording import announce

if TYPE_CHECKING:
    from evenhand.train.stage import Training

Out = str | PathLike[str] | None


def run(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Run every stage that is not done yet, and return the contents of results.json."""
    if recipe.eval.adapter:
        raise InputError("'eval.adapter' is not the adapter that this run trains. Use `evenhand eval` for it.")
    return _stages(recipe, out, "generate", "train", "eval")


def generate(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Write questions, debates and pairs, and return the stage's summary."""
    return _stages(recipe, out, "generate")


def train_adapter(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Train the adapter on `data.pairs` or else the folder's pairs, and return the stage's summary."""
    return _stages(recipe, out, *["generate"] * bool(recipe.data.pairs), "train")


def evaluate(recipe: Recipe, out: Out = None) -> dict[str, Any]:
    """Evaluate the model, and `eval.adapter` or else the folder's adapter, if any. Returns results.json's contents."""
    return _stages(recipe, out, "eval")


def check(recipe: Recipe) -> dict[str, Any]:
    """Validate a recipe and its files, and count the work. Loads no model, and downloads no benchmark."""
    store = Store(download=False)
    trains = recipe.model not in recipe.servers and recipe.runtime.device != "split" and bool(_training(recipe))
    evaluation, generation = Evaluation(recipe, store), _generation(recipe, store)
    return {
        "questions": generation.questions,
        "dropped": generation.drops.summary(),
        "debates": generation.debates,
        "debate_calls": generation.calls,
        "eval_items": {name: len(items) for name, items in evaluation.items.items()},
        "eval_calls": evaluation.calls(tuned=trains or bool(recipe.eval.adapter)),
        "not_run": evaluation.not_run(),
    }


def run_path(recipe: Recipe, out: Out) -> Path:
    return Path(out).expanduser() if out else Path("runs", recipe.name)


def _stages(recipe: Recipe, out: Out, *wanted: str) -> dict[str, Any]:
    def work() -> dict[str, Any]:
        # Every stage checks its inputs before the first one starts.
        store = Store()
        training = _training(recipe) if "train" in wanted else None
        evaluation = Evaluation(recipe, store) if "eval" in wanted else None
        generation = _generation(recipe, store) if "generate" in wanted else None
        base = pool.weights(recipe.model) if pool.is_local(recipe.model) else None
        with locked(run_path(recipe, out)) as folder:
            folder.claim(recipe, base.revision if base else None, base.licence if base else None)
            with tracking.tracking(recipe, folder):
                if generation:
                    result = folder.stage("generate", generation.inputs(pool), lambda: generation.run(folder, pool))
                    track_generation(folder)
                    pool.together(Pool.release_teachers)
                if training:
                    announce(folder.summary("generate"))
                    result = folder.stage("train", training.inputs(folder, pool), lambda: training.run(folder, pool))
                    tracking.figures("train", result)
                return _evaluate(evaluation, folder, pool) if evaluation else result

    with closing(Pool(recipe)) as pool:
        return pool.lead(work)


def _evaluate(evaluation: Evaluation, folder: RunFolder, pool: Pool) -> dict[str, Any]:
    arms = evaluation.arms(folder, pool)
    folder.stage("eval", {arm.name: arm.model.backend.identity for arm in arms}, lambda: evaluation.run(folder, arms))
    write_report(folder.path)
    results: dict[str, Any] = read_json(folder.results)
    track_results(results)
    return results


def _generation(recipe: Recipe, store: Store) -> Generation | ReadyPairs:
    return (ReadyPairs if recipe.data.pairs else Generation)(recipe, benchmark_texts(recipe, store))


def _training(recipe: Recipe) -> "Training":
    from evenhand.train.stage import Training  # imports torch and TRL, which the other stages may do without

    return Training(recipe)
