"""How a verb ends: with text or JSON, and for CI with an exit status."""

import json
from collections.abc import Callable
from typing import Annotated

import typer

from evenhand.core.results import Json

AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON, and nothing else.")]
Strict = Annotated[
    bool, typer.Option("--strict", help="Exit 3 on a gate that is not passed, a finding, or too little measured.")
]
OBJECTION = 3


def finish(found: Json, as_json: bool, show: Callable[[], None], objects: bool = False) -> None:
    if as_json:
        print(json.dumps(found, indent=2), flush=True)
    else:
        show()
    if objects:
        raise typer.Exit(OBJECTION)
