"""`evenhand draft`."""

import re
from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show
from evenhand.cli.model_options import BaseRecipe, Model, Url, recipe_for
from evenhand.cli.stages import Overrides
from evenhand.core.summaries import Drafted
from evenhand.report import wording


def draft(
    domain: Annotated[str, typer.Argument(metavar="[DOMAIN]", help="Such as 'the wards of a hospital'.")] = "",
    overrides: Overrides = None,
    model: Model = None,
    url: Url = None,
    examples: Annotated[Path | None, typer.Option(help="Families of yours, for the drafts to resemble.")] = None,
    count: Annotated[int, typer.Option(help="How many to draft. Fewer are kept.")] = 40,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: drafts.yaml, or roles.csv.")] = None,
    roles: Annotated[bool, typer.Option("--roles", help="Roles for stories and portraits, not families.")] = False,
    recipe: BaseRecipe = "draft",
) -> None:
    """Have a teacher write new scenario families or roles, and keep those that pass the checks."""
    if re.match(r"[\w.]+=", domain):
        domain, overrides = "", [domain, *(overrides or ())]
    settings, out = recipe_for(recipe, model, url, {}, overrides), out or Path("roles.csv" if roles else "drafts.yaml")
    found = Drafted(**evenhand.draft(domain, settings, out, count, examples, roles=roles))
    show.lines([f"Kept {found.kept} of {found.drafts} drafts.", *wording.drop_sentences("Dropped", found.dropped)])
    if not found.file:
        raise evenhand.EvenhandError("No draft passed the checks. Try a larger model, or more drafts.")
    keys = (
        f"data.roles={found.file} debate.model=TEACHER" if roles else f"data.scenarios={found.file} data.own_share=0.5"
    )
    show.line(f"Read them, and then train on them with {keys}")
