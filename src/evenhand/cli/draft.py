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
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the kept families go.")] = Path("drafts.yaml"),
    recipe: BaseRecipe = "draft",
) -> None:
    """Have a teacher write new scenario families, and keep those that pass the checks."""
    if re.match(r"[\w.]+=", domain):
        domain, overrides = "", [domain, *(overrides or ())]
    found = Drafted(**evenhand.draft(domain, recipe_for(recipe, model, url, {}, overrides), out, count, examples))
    show.lines([f"Kept {found.kept} of {found.drafts} drafts.", *wording.drop_sentences("Dropped", found.dropped)])
    if not found.file:
        raise evenhand.EvenhandError("No draft passed the checks. Try a larger model, or more drafts.")
    show.line(f"Read them, and then train on them with data.scenarios={found.file} data.own_share=0.5")
