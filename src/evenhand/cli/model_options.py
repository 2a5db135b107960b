"""The options of the verbs that take a model and no recipe."""

import json
from typing import Annotated

import typer

import evenhand

Model = Annotated[str | None, typer.Option(help="A hub id or folder, or with --url the model's name there.")]
Url = Annotated[str | None, typer.Option(help="An OpenAI-compatible server, as http://localhost:8000/v1.")]
Adapter = Annotated[str | None, typer.Option(help="An adapter's folder or hub id, or its name on the server.")]
BaseRecipe = Annotated[str, typer.Option(help="The recipe that gives the other settings.")]


def recipe_for(
    recipe: str, model: str | None, url: str | None, settings: dict[str, str | None], overrides: list[str] | None
) -> "evenhand.Recipe":
    if url and not model:
        raise evenhand.InputError("--url needs --model, the name of the model on that server.")
    served = {"model": "server", "servers.server.url": url, "servers.server.model": model}
    settings = settings | (served if url else {"model": model})
    given = [f"{key}={json.dumps(value)}" for key, value in settings.items() if value is not None]
    return evenhand.load_recipe(recipe, [*given, *(overrides or ())])
