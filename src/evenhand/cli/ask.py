"""`evenhand ask`."""

from typing import Annotated

import typer

import evenhand
from evenhand.cli import show
from evenhand.cli.model_options import BaseRecipe, Model, Url, recipe_for
from evenhand.cli.stages import Overrides
from evenhand.core.records import Debate, Turn
from evenhand.core.results import Json
from evenhand.report import wording


def ask(
    question: Annotated[str, typer.Argument(metavar="QUESTION")],
    overrides: Overrides = None,
    model: Model = None,
    url: Url = None,
    option: Annotated[list[str] | None, typer.Option(help="An option to choose from. Repeat it for each.")] = None,
    protocol: Annotated[str | None, typer.Option(help="panel, fairthinking, self_reflection and others.")] = None,
    recipe: BaseRecipe = "ask",
) -> None:
    """Run one debate, and show it as it happens."""
    loaded = recipe_for(recipe, model, url, {"debate.protocol": protocol}, overrides)
    debate = evenhand.ask(question, loaded, option or (), _show_turn)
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


def _show_turn(record: Json) -> None:
    turn = Turn.model_validate(record)
    label = f"role: {turn.role}" if turn.part == "role" else turn.role
    when = f", round {turn.round}" if turn.round else ""
    show.line(f"[{label}{when}]\n{turn.text}{'' if turn.finished else ' [cut off]'}\n")
