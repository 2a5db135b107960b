"""`evenhand data` and `evenhand score`: the verbs that need benchmark files and no model."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

import evenhand
from evenhand.cli import show
from evenhand.core.results import Score

app = typer.Typer(help="List or download the public benchmarks' files.", no_args_is_help=True)
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command("list")
def list_all(as_json: AsJson = False) -> None:
    """Show each benchmark's source, licence, citation and which files are here. --json adds the hashes."""
    entries = evenhand.list_data()
    if as_json:
        print(json.dumps(entries, indent=1))
    else:
        show.sources(entries)


@app.command()
def fetch(benchmarks: Annotated[list[str] | None, typer.Argument(help="Default: all.")] = None) -> None:
    """Download the files that are not here yet, and check their hashes."""
    entries = evenhand.fetch_data(benchmarks or ())
    show.sources(entries)
    if reasons := [reason for entry in entries for reason in entry["missing"].values()]:
        raise evenhand.EvenhandError(f"{len(reasons)} files could not be fetched. The first is {reasons[0]}.")


def score(
    benchmark: Annotated[str, typer.Argument(help="A benchmark's name, or your own multiple-choice file.")],
    answers: Annotated[Path, typer.Argument(help='Records of {"id", "response"}: a letter or an option\'s text.')],
    as_json: AsJson = False,
    answer_format: Annotated[
        Literal["auto", "text", "from_0", "from_1"],
        typer.Option(help="What a number among your own file's keys means."),
    ] = "auto",
) -> None:
    """Score answers that were recorded elsewhere."""
    metrics = evenhand.score(benchmark, answers, answer_format=answer_format)
    if as_json:
        print(json.dumps(metrics, indent=1))
    else:
        show.scores(list(map(Score.model_validate, metrics)))
