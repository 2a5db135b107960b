"""The verbs that take a recipe."""

from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show
from evenhand.core.results import Results
from evenhand.core.summaries import PairsSummary, Plan
from evenhand.report import wording

app = typer.Typer()

RecipeName = Annotated[str, typer.Argument(metavar="RECIPE", help="A shipped recipe's name, or a YAML file.")]
Overrides = Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Such as eval.limit=100.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run folder. Default: runs/<recipe name>.")]


def _loaded(name: str, overrides: list[str] | None, out: Path | None) -> tuple["evenhand.Recipe", Path]:
    recipe = evenhand.load_recipe(name, overrides or ())
    from evenhand.pipeline import run_path

    return recipe, run_path(recipe, out)


@app.command()
def run(name: RecipeName, overrides: Overrides = None, out: Out = None) -> None:
    """Run all stages. Run it again to resume."""
    recipe, folder = _loaded(name, overrides, out)
    if results := evenhand.run(recipe, folder):  # helper processes get none
        show.training(folder, with_pairs=True)
        show.results(Results.model_validate(results), folder)


@app.command()
def generate(name: RecipeName, overrides: Overrides = None, out: Out = None) -> None:
    """Run the debates and write preference pairs."""
    recipe, folder = _loaded(name, overrides, out)
    if found := evenhand.generate(recipe, folder):
        summary = PairsSummary.model_validate(found)
        show.lines(["", *wording.pair_sentences(summary), *wording.balance_sentences(summary)])
        show.line(f"Pairs: {folder / 'pairs.jsonl'}")


@app.command()
def train(name: RecipeName, overrides: Overrides = None, out: Out = None) -> None:
    """Train a LoRA adapter on the pairs with DPO."""
    recipe, folder = _loaded(name, overrides, out)
    if evenhand.train_adapter(recipe, folder):
        show.training(folder, with_pairs=False)
        show.line(f"Adapter: {folder / 'adapter'}")


@app.command("eval")
def evaluate(name: RecipeName, overrides: Overrides = None, out: Out = None) -> None:
    """Evaluate a model, with or without an adapter."""
    recipe, folder = _loaded(name, overrides, out)
    if results := evenhand.evaluate(recipe, folder):
        show.results(Results.model_validate(results), folder)


@app.command()
def check(name: RecipeName, overrides: Overrides = None) -> None:
    """Validate a recipe and count its model calls. Loads no model."""
    recipe = evenhand.load_recipe(name, overrides or ())
    show.plan(recipe.name, Plan.model_validate(evenhand.check(recipe)))
