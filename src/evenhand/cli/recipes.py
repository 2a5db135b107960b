"""`evenhand recipes`."""

from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show

app = typer.Typer(help="List, show or copy the shipped recipes.")


@app.callback(invoke_without_command=True)
def _default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_all()


@app.command("list")
def list_all() -> None:
    """Name each shipped recipe."""
    show.table(["recipe", "what it does"], [list(entry) for entry in evenhand.list_recipes().items()], left=2)
    show.line("\nLaunch files to show or copy: accelerate/ddp, accelerate/fsdp, accelerate/slurm")


@app.command("show")
def show_one(name: str) -> None:
    """Print a recipe."""
    from evenhand.core.files import read_text
    from evenhand.recipes import recipe_path

    print(read_text(recipe_path(name), limit_mb=1), end="")


@app.command()
def copy(name: str, target: Annotated[Path | None, typer.Argument(help="Default: NAME.yaml here.")] = None) -> None:
    """Copy a recipe, to edit it."""
    show.line(f"Wrote {evenhand.copy_recipe(name, target)}")
