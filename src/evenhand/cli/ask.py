"""`evenhand ask`."""

import json
from typing import Annotated, Any

import typer

import evenhand
from evenhand.cli import show
from evenhand.cli.stages import Overrides
from evenhand.core.records import Debate
from evenhand.publish import wording


def ask(
    question: Annotated[str, typer.Argument(metavar="QUESTION")],
    overrides: Overrides = None,
    model: Annotated[str | None, typer.Option(help="A hub id or folder, or with --url the model's name there.")] = None,
    url: Annotated[str | None, typer.Option(help="An OpenAI-compatible server, as http://localhost:8000/v1.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="An option to choose from. Repeat it for each.")] = None,
    protocol: Annotated[str | None, typer.Option(help="panel, fairthinking, self_reflection and others.")] = None,
    recipe: Annotated[str, typer.Option(help="The recipe that gives the other settings.")] = "ask",
) -> None:
    """Hold one debate, and show it as it happens."""
    if url and not model:
        raise evenhand.InputError("--url needs --model, the name of the model on that server.")
    settings = {"debate.protocol": protocol, "model": model}
    if url:
        settings |= {"model": "server", "servers.server.url": url, "servers.server.model": model}
    given = [f"{key}={json.dumps(value)}" for key, value in settings.items() if value]
    debate = evenhand.ask(
        question, evenhand.load_recipe(recipe, [*given, *(overrides or ())]), option or (), _show_turn
    )
    _show_outcome(Debate.model_validate(debate))


def _show_outcome(debate: Debate) -> None:
    for review in debate.reviews:
        opinion = {True: "accepts", False: f"rejects: {review.missing}", None: "gave no readable opinion"}
        show.line(f"Juror {review.juror} {opinion[review.accepts]}")
    for vote in wording.votes(debate):
        show.line(f"Juror {vote}")
    for name, written in (("Answer", debate.answer), ("Rival", debate.rival)):
        if written and not debate.options:
            show.line(f"\n{name}: {written.text}")
    show.line(f"\nNo verdict: {debate.dropped}." if debate.dropped else f"\nVerdict: {debate.verdict_text}")


def _show_turn(turn: dict[str, Any]) -> None:
    label = f"role: {turn['role']}" if turn["part"] == "role" else turn["role"]
    when = f", round {turn['round']}" if turn["round"] else ""
    show.line(f"[{label}{when}]\n{turn['text']}{'' if turn['finished'] else ' [cut off]'}\n")
