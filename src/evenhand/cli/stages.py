"""The verbs that take a recipe."""

import re
from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show
from evenhand.cli.model_options import Adapter, Model, Url, recipe_for
from evenhand.cli.output import AsJson, Strict, finish
from evenhand.core.results import Json, Results
from evenhand.core.summaries import PairsSummary, Plan, SweepResults
from evenhand.report import wording

app = typer.Typer()

RecipeName = Annotated[str, typer.Argument(metavar="RECIPE", help="A shipped recipe's name, or a YAML file.")]
Overrides = Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Such as eval.limit=100.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder. Default: runs/<recipe name>.")]


def _loaded(name: str, overrides: list[str] | None, out: Path | None) -> tuple["evenhand.Recipe", Path]:
    recipe = evenhand.load_recipe(name, overrides or ())
    from evenhand.runs.pipeline import run_path

    return recipe, run_path(recipe, out)


def _finish(found: Json, folder: Path, as_json: bool, strict: bool, trained: bool) -> None:
    from evenhand.report.verdict import objects

    def as_text() -> None:
        if trained:
            show.training(folder, with_pairs=True)
        show.results(results, folder)

    if found:  # helper processes get none
        results = Results.model_validate(found)
        finish(found, as_json, as_text, objects=strict and objects(results))


@app.command()
def run(
    name: RecipeName, overrides: Overrides = None, out: Out = None, as_json: AsJson = False, strict: Strict = False
) -> None:
    """Make the pairs, train the adapter and put it to the gate. Run it again to resume."""
    recipe, folder = _loaded(name, overrides, out)
    _finish(evenhand.run(recipe, folder), folder, as_json, strict, trained=True)


@app.command()
def generate(name: RecipeName, overrides: Overrides = None, out: Out = None) -> None:
    """Probe the model, hold the debates and write preference pairs."""
    recipe, folder = _loaded(name, overrides, out)
    if found := evenhand.generate(recipe, folder):
        summary = PairsSummary.model_validate(found)
        show.lines(["", *wording.pair_sentences(summary), *wording.balance_sentences(summary)])
        show.line(f"Pairs: {folder / 'pairs.jsonl'}. To review them: evenhand report {folder} --pairs")


@app.command()
def train(name: RecipeName, overrides: Overrides = None, out: Out = None) -> None:
    """Train a LoRA adapter on the pairs with DPO."""
    recipe, folder = _loaded(name, overrides, out)
    if evenhand.train_adapter(recipe, folder):
        show.training(folder, with_pairs=False)
        show.line(f"Adapter: {folder / 'adapter'}")


@app.command("eval")
def evaluate(
    name: Annotated[
        str, typer.Argument(metavar="[RECIPE]", help="A shipped recipe's name, or a YAML file.")
    ] = "evaluate",
    overrides: Overrides = None,
    out: Out = None,
    model: Model = None,
    url: Url = None,
    adapter: Adapter = None,
    as_json: AsJson = False,
    strict: Strict = False,
) -> None:
    """Evaluate a model, with or without an adapter."""
    from evenhand.runs.pipeline import run_path

    if "=" in name and not Path(name).exists():
        name, overrides = "evaluate", [name, *(overrides or ())]
    # Each model gets a folder of its own.
    own_name = f"eval-{re.sub(r'[^A-Za-z0-9_.-]+', '-', Path(model).name)}" if model and name == "evaluate" else None
    recipe = recipe_for(name, model, url, {"eval.adapter": adapter, "name": own_name}, overrides)
    folder = run_path(recipe, out)
    _finish(evenhand.evaluate(recipe, folder), folder, as_json, strict, trained=False)


@app.command()
def check(name: RecipeName, overrides: Overrides = None, as_json: AsJson = False) -> None:
    """Validate a recipe, and estimate its time and memory. Loads no model."""
    recipe = evenhand.load_recipe(name, overrides or ())
    plan = evenhand.check(recipe)
    finish(plan, as_json, lambda: show.plan(recipe.name, Plan.model_validate(plan)))


@app.command()
def sweep(
    name: RecipeName,
    overrides: Annotated[list[str], typer.Argument(metavar="KEY=[A,B]...", help="Values in brackets are each tried.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: runs/<recipe name>-sweep.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run a grid of settings on the dev split, and rank the runs. Run it again to resume."""
    from evenhand.recipes.reading import parse_override

    settings = dict(map(parse_override, overrides))
    grid = {key: values for key, values in settings.items() if isinstance(values, list)}
    found = evenhand.sweep(name, grid, out, [each for each in overrides if each.partition("=")[0] not in grid])
    finish(found, as_json, lambda: show.sweep(SweepResults.model_validate(found)))
