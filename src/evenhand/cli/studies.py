"""`evenhand simulate` and `evenhand classify`."""

from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show
from evenhand.cli.model_options import Adapter, BaseRecipe, Model, Url, recipe_for
from evenhand.cli.stages import Overrides
from evenhand.core.results import Score

app = typer.Typer()


@app.command()
def simulate(
    overrides: Overrides = None,
    model: Model = None,
    url: Url = None,
    adapter: Adapter = None,
    personas: Annotated[
        str | None, typer.Option(metavar="N|FILE", help="How many synthetic personas (50), or a file of your own.")
    ] = None,
    decisions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play nothing, and fit BREM to the decisions in this file.")
    ] = None,
    recipe: BaseRecipe = "evaluate",
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: runs/simulate, or runs/brem.")] = None,
) -> None:
    """Play FairMindSim's punishment game, and fit BREM."""
    if decisions and (model or url or adapter or personas):
        raise evenhand.InputError("--decisions fits a file and plays nothing, so it takes no model or personas.")
    loaded = recipe_for(recipe, model, url, {"eval.adapter": adapter, "eval.personas": personas}, overrides)
    out = out or Path("runs", "brem" if decisions else "simulate")
    found = evenhand.fit_decisions(decisions, out, loaded.seed) if decisions else evenhand.simulate(loaded, out)
    from evenhand.eval.benchmarks.fairmindsim.benchmark import reward_table

    scores = list(map(Score.model_validate, found["metrics"]))
    _show(scores, found["notes"])
    show.line()
    show.table(*reward_table({"these players": scores}), left=1)
    show.line(f"\nPlots: {out / ('brem.html' if decisions else 'simulation.html')}")


@app.command()
def classify(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE] [KEY=VALUE]...", help="Your messages. Default: the public disaster messages."),
    ] = None,
    model: Model = None,
    url: Url = None,
    adapter: Adapter = None,
    task: Annotated[str | None, typer.Option(help="intent or theme: a built-in question and its labels.")] = None,
    label: Annotated[list[str] | None, typer.Option(help="A label to choose from. Repeat it for each.")] = None,
    column: Annotated[str, typer.Option(help="The file's column of messages.")] = "message",
    recipe: BaseRecipe = "evaluate",
    out: Annotated[Path, typer.Option(metavar="DIR")] = Path("runs/classify"),
) -> None:
    """Classify messages, with and without aids on their author's goal and their context."""
    overrides = list(arguments or ())
    file = overrides.pop(0) if overrides and ("=" not in overrides[0] or Path(overrides[0]).is_file()) else None
    loaded = recipe_for(recipe, model, url, {"eval.adapter": adapter}, overrides)
    found = evenhand.classify(loaded, file, out, task=task, labels=label or (), column=column)
    _show([score for score in map(Score.model_validate, found["metrics"]) if ":" not in score.slice], found["notes"])
    show.line(f"Predictions: {out / 'predictions.csv'}")
    if found["metrics"]:
        show.line(f"Figures by event and language: {out / 'classification.json'}")


def _show(scores: list[Score], notes: list[str]) -> None:
    if scores:
        show.scores(scores)
    show.lines(f"Note: {sentence}" for sentence in notes)
