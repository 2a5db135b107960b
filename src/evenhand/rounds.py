"""Several rounds of debate and training, each on what the adapter so far still gets wrong."""

import filecmp
import shutil
from collections.abc import Callable
from pathlib import Path

from evenhand.core.errors import InputError, NoPairs
from evenhand.core.progress import note
from evenhand.core.run_folder import ADAPTER, OUTPUTS, PAIRS, ROUNDS, SCREENED_PAIRS, RunFolder, locked
from evenhand.core.summaries import Merit, Round, Rounds
from evenhand.recipes import load_recipe
from evenhand.recipes.schema import Recipe


def run_rounds(
    recipe: Recipe, folder: RunFolder, train: Callable[[Recipe, RunFolder], None], merit_of: Callable[[Path], Merit]
) -> None:
    """Each round is a run folder of its own under `folder`, which is then given the best one's adapter and pairs."""
    if folder.reviews or folder.pairs_edited:
        raise InputError(
            f"{folder.path} holds a review or edited pairs, which no round would train on. "
            f"Move them to their round's folder under {folder.path / ROUNDS}."
        )
    done, best, keys = list[Round](), 0, dict[str, object]()
    for number in range(1, recipe.rounds + 1):
        note(f"Round {number} of {recipe.rounds}")
        with locked(folder.path / ROUNDS / str(number)) as own:
            try:
                train(load_recipe(recipe, keys | {"rounds": 1, "seed": (recipe.seed + number - 1) % 2**32}), own)
            except NoPairs:
                if not best:
                    raise
                note(f"Round {number} found nothing left to learn.")
                break
            assert own.state.stages.train
            trained = own.state.stages.train.summary
            done.append(Round(number=number, pairs=trained.pairs, steps=trained.steps, merit=merit_of(own.adapter)))
        if best and done[-1].merit.rank <= done[best - 1].merit.rank:
            note(f"Round {number} did no better on dev, so round {best} is kept.")
            break
        best, keys = number, dict.fromkeys(("continue_from", "data.failures_of"), str(own.adapter))
    replaced = recipe.model_dump(mode="json", include={"rounds", "seed", "continue_from"})
    _take_over(folder, RunFolder(folder.path / ROUNDS / str(best)), Rounds(done=done, kept=best, keys=replaced))


def _take_over(folder: RunFolder, best: RunFolder, rounds: Rounds) -> None:
    stages, files = best.state.stages, [*ADAPTER, *OUTPUTS["generate"]]
    assert stages.train
    stages.train.summary.rounds = rounds
    if filecmp.cmpfiles(best.path, folder.path, files, shallow=False)[0] != files:
        folder.keep_earlier([PAIRS], "the earlier pairs")
        folder.replace_adapter(
            Path(shutil.copytree(best.adapter, folder.path / ".adapter.partial", dirs_exist_ok=True))
        )
        folder.screened_pairs.unlink(missing_ok=True)
        for name in (*OUTPUTS["generate"], SCREENED_PAIRS, folder.train_log.name):
            if (best.path / name).exists():
                shutil.copy2(best.path / name, folder.path / name)
    folder.state.stages = stages.model_copy(update={"eval": folder.state.stages.eval})
    folder.state.trained_on = best.state.trained_on
    folder.save_state()
