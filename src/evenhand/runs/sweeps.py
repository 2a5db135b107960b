"""`evenhand sweep`: every combination of some settings, run on the dev split and ranked."""

import json
import math
import re
from collections.abc import Collection, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import digest, read_json, validated, write_record
from evenhand.core.progress import note
from evenhand.core.results import Json, Results
from evenhand.core.stage_settings import dotted
from evenhand.core.summaries import SweepResults, SweptRun
from evenhand.eval.merit import merit
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.recipes.schema import Recipe
from evenhand.report.advice import command
from evenhand.report.run_report import write_report
from evenhand.runs.folder import RunFolder
from evenhand.runs.pipeline import Out, check, run

MOST_RUNS = 256
RESULTS = "sweep.json"


def sweep(recipe: RecipeSource, grid: Mapping[str, Sequence[Any]], out: Out = None, overrides: Overrides = ()) -> Json:
    """Run each combination of the grid's values in a folder of its own, and return the contents of sweep.json.

    The runs share debates and the base's answers through the request cache, and each resumes where it stopped.
    """
    recipe = load_recipe(recipe, overrides)
    if not grid or not all(isinstance(values, list | tuple) and values for values in grid.values()):
        raise InputError("Name the values to try in brackets, as in 'train.learning_rate=[1e-4,3e-4]'.")
    if "eval.split" in grid:
        raise InputError("A sweep chooses settings, so it runs on the dev split alone.")
    if (count := math.prod(map(len, grid.values()))) > MOST_RUNS:
        raise InputError(f"The grid has {count:,} combinations, and the limit is {MOST_RUNS}.")
    subject = _subject(recipe, grid)
    folder = _folder(recipe.name, subject, out)
    combinations = {
        _name(settings): settings
        for values in product(*grid.values())
        if (settings := dict(zip(grid, values, strict=True)))
    }
    recipes = {name: load_recipe(recipe, settings | {"eval.split": "dev"}) for name, settings in combinations.items()}
    check(next(iter(recipes.values())))
    if not (folder / RESULTS).exists():
        write_record(folder / RESULTS, SweepResults(subject=subject, runs=[], report=None, command=None))
    runs = []
    for number, (name, settings) in enumerate(combinations.items(), 1):
        note(f"Run {number} of {len(combinations)}: {name}")
        runs.append(_attempt(recipes[name], SweptRun(name=name, folder=str(folder / name), settings=settings)))
    runs.sort(key=lambda each: (each.merit is not None, each.merit.rank if each.merit else ()), reverse=True)
    finished = [each.folder for each in runs if each.merit]
    results = SweepResults(
        subject=subject,
        runs=runs,
        report=str(write_report(finished, folder / "comparison.html")) if finished else None,
        command=command("eval", RunFolder(Path(finished[0])), {"eval.split": "test"}) if finished else None,
    )
    write_record(folder / RESULTS, results)
    if not finished:
        raise EvenhandError(f"No run of the sweep finished. The first stopped with: {runs[0].error}")
    return results.model_dump(mode="json")


def _subject(recipe: Recipe, grid: Collection[str]) -> str:
    keys = dotted(recipe.model_dump(mode="json", exclude_defaults=True))
    free = tuple(f"{key}." for key in (*grid, "eval.split", "runtime.batch_tokens", "servers", "wandb"))
    return digest(sorted(grid), {key: value for key, value in keys if not f"{key}.".startswith(free)})


def _folder(name: str, subject: str, out: Out) -> Path:
    """Another sweep keeps its folder. Without `out`, this one takes the next number."""
    folder, number = Path(out).expanduser() if out else Path("runs", f"{name}-sweep"), 1
    while (file := folder / RESULTS).exists():
        if validated(SweepResults, read_json(file), file).subject in (subject, None):
            return folder
        if out:
            raise InputError(f"{folder} holds a sweep of other keys or another recipe. Name a new folder with --out.")
        number += 1
        folder = Path("runs", f"{name}-sweep-{number}")
    if folder.is_file() or any(folder.glob("[!.]*")):
        raise InputError(f"{folder} holds other files. Name a new folder with --out.")
    return folder


def _attempt(recipe: Recipe, swept: SweptRun) -> SweptRun:
    """A run that diverges, or runs out of memory, does not stop the others."""
    try:
        results = Results.model_validate(run(recipe, swept.folder))
    except EvenhandError as error:
        note(f"{swept.name} stopped: {error}")
        return swept.model_copy(update={"error": str(error)})
    return swept.model_copy(update={"verdict": results.gate.verdict, "merit": merit(results)})


def _name(settings: Mapping[str, Any]) -> str:
    """It depends on the run's own settings alone, so that a wider grid finds the runs of a narrower one."""
    short = [key.rpartition(".")[2] for key in settings]
    keys = short if len(set(short)) == len(short) else list(settings)
    values = [value if isinstance(value, str) else json.dumps(value, default=str) for value in settings.values()]
    name = ",".join(f"{key}={value}" for key, value in sorted(zip(keys, values, strict=True)))
    safe = re.sub(r"[^\w.,=+-]+", "_", name)
    return name if safe == name and len(name) <= 100 else f"{safe[:90]}-{digest(name)[:6]}"
