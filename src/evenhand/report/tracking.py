"""Weights & Biases: one run for all stages. Everything sent to it is in the run folder too."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any
from uuid import uuid4

from evenhand.core.errors import first_line
from evenhand.core.files import read_records
from evenhand.core.progress import note
from evenhand.core.records import Debate
from evenhand.core.results import Results
from evenhand.core.settings import Wandb
from evenhand.core.stage_settings import RecipeKeys, without_private
from evenhand.runs.folder import RunFolder

DEBATES_SENT = 20
_run: Any = None


@contextmanager
def tracking(settings: Wandb, recipe: RecipeKeys, folder: RunFolder) -> Iterator[None]:
    """While this is open, the functions below reach the folder's run, if the recipe names a project."""
    global _run
    if settings.project:
        _run = _start(settings, recipe, folder)
    failed = True
    try:
        yield
        failed = False
    finally:
        if _run:
            run, _run = _run, None
            run.finish(exit_code=int(failed))


def curve(values: Mapping[str, object]) -> None:
    """One entry of the trainer's log."""
    if _run:
        _run.log({f"train/{name}": value for name, value in values.items()})


def figures(prefix: str, values: Mapping[str, object]) -> None:
    for name, value in values.items() if _run else ():
        if isinstance(value, Mapping):
            figures(f"{prefix}/{name}", value)
        elif isinstance(value, int | float | str):
            _run.summary[f"{prefix}/{name}"] = value


def debates(folder: RunFolder) -> None:
    rows = [
        {
            "question": debate.question,
            "debate": "\n".join(f"{turn.role}: {turn.text}" for turn in debate.turns),
            "verdict": debate.dropped or debate.verdict_text,
        }
        for debate in islice(read_records(folder.debates, Debate), DEBATES_SENT if _run else 0)
    ]
    _table("debates", rows)


def results(found: Results) -> None:
    figures("gate", {"verdict": found.gate.verdict})
    for row in found.metrics:
        if row.slice == "all":
            low, high = row.delta_ci or (None, None)
            values = {str(arm): row.figure(arm).value for arm in found.arms}
            figures(f"eval/{row.benchmark}/{row.metric}", values | {"delta": row.delta, "low": low, "high": high})
    _table("gate", [check.model_dump(include={"check", "verdict", "sentence"}) for check in found.gate.checks])


def _table(name: str, rows: Sequence[Mapping[str, object]]) -> None:
    if _run and rows:
        import wandb

        _run.log({name: wandb.Table(columns=list(rows[0]), data=[list(row.values()) for row in rows])})


def _start(settings: Wandb, recipe: RecipeKeys, folder: RunFolder) -> Any:
    import wandb

    mode: Any = os.environ.get("WANDB_MODE", "online")
    if mode == "online" and not _has_key():
        mode = "offline"
        note("Weights & Biases has no key, so the run is stored offline. Upload it later with `wandb sync`.")

    folder.state.wandb_id = folder.state.wandb_id or uuid4().hex[:12]
    folder.save_state()

    def init(mode: Any) -> Any:
        return wandb.init(
            project=settings.project,
            entity=settings.entity,
            name=settings.name or folder.state.recipe,
            id=folder.state.wandb_id,
            resume="allow" if mode == "online" else None,
            mode=mode,
            dir=folder.path,
            config=without_private(recipe),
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
    import wandb

    try:
        return bool(wandb.login(prompt=False, verify=False))
    except wandb.Error:
        return False
