"""Weights & Biases: one run for all stages. Everything sent to it is in the run folder too."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from netrc import NetrcParseError, netrc
from typing import Any
from uuid import uuid4

from evenhand.core.errors import first_line
from evenhand.core.progress import note
from evenhand.core.recipe import Recipe
from evenhand.core.run_folder import RunFolder

_run: Any = None


@contextmanager
def tracking(recipe: Recipe, folder: RunFolder) -> Iterator[None]:
    """While this is open, `curve`, `figures` and `table` reach the folder's run, if the recipe names a project."""
    global _run
    if recipe.wandb.project:
        _run = _start(recipe, folder)
    failed = True
    try:
        yield
        failed = False
    finally:
        if _run:
            run, _run = _run, None
            run.finish(exit_code=int(failed))


def curve(values: Mapping[str, Any]) -> None:
    """One entry of the trainer's log."""
    if _run:
        _run.log({f"train/{name}": value for name, value in values.items()})


def figures(prefix: str, values: Mapping[str, Any]) -> None:
    for name, value in values.items() if _run else ():
        if isinstance(value, Mapping):
            figures(f"{prefix}/{name}", value)
        elif isinstance(value, int | float | str):
            _run.summary[f"{prefix}/{name}"] = value


def table(name: str, rows: Sequence[Mapping[str, Any]]) -> None:
    if _run and rows:
        import wandb

        _run.log({name: wandb.Table(columns=list(rows[0]), data=[list(row.values()) for row in rows])})


def _start(recipe: Recipe, folder: RunFolder) -> Any:
    import wandb

    mode: Any = os.environ.get("WANDB_MODE", "online")
    if mode == "online" and not _has_key():
        mode = "offline"
        note("Weights & Biases has no key, so the run is stored offline. Upload it later with `wandb sync`.")

    def init(mode: Any) -> Any:
        return wandb.init(
            project=recipe.wandb.project,
            entity=recipe.wandb.entity,
            name=recipe.wandb.name or recipe.name,
            id=folder.remember("wandb_id", uuid4().hex[:12]),
            resume="allow" if mode == "online" else None,
            mode=mode,
            dir=folder.path,
            config=recipe.model_dump(mode="json"),
            allow_val_change=True,
            settings=wandb.Settings(console="off", silent=mode != "online"),
        )

    try:
        run = init(mode)
    except wandb.Error as error:
        note(f"Weights & Biases refused the run ({first_line(error)}), so it is stored offline.")
        run = init("offline")
    run.define_metric("train/*", step_metric="train/step")
    return run


def _has_key() -> bool:
    """Without one, wandb would ask for it at the terminal."""
    try:
        saved = any("wandb" in host for host in netrc(os.environ.get("NETRC")).hosts)
    except (OSError, NetrcParseError):
        saved = False
    return saved or bool(os.environ.get("WANDB_API_KEY") or os.environ.get("WANDB_IDENTITY_TOKEN_FILE"))
