"""Merging an adapter into a plain model folder. bf16 would round most of a LoRA update away, so it is done in fp32."""

from os import PathLike
from pathlib import Path

import torch

from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import new_folder
from evenhand.core.progress import note
from evenhand.core.results import Json
from evenhand.core.settings import Runtime
from evenhand.eval.benchmarks.twins import Twins
from evenhand.eval.data.sources import Store
from evenhand.eval.items import spread
from evenhand.models.requests import Fork, Scoring
from evenhand.models.weights import Weights
from evenhand.report.evidence import Evidence, run_folder
from evenhand.runs.folder import locked

CHECKED_ITEMS, TOLERANCE = 8, 1e-3


def export_model(folder: str | PathLike[str], out: str | PathLike[str] | None = None) -> Json:
    """Merge a run's adapter into its base, in `out` or DIR/merged. Returns the `folder` and largest `difference`."""
    with locked(run_folder(folder).path) as run:
        evidence, target = Evidence(run), Path(out).expanduser() if out else run.merged
        if not evidence.adapter:
            raise InputError(f"{run.path} holds no adapter to export.")
        if evidence.base_was_replaced():
            raise InputError(
                f"The files in {evidence.base.folder} are no longer those that the adapter was trained on."
            )
        trained = Runtime.model_validate(run.state.recipe_keys(None).get("runtime", {}))
        # A relative path in the recipe started at the folder that training ran in.
        base = evidence.base.folder if evidence.base.folder and Path(evidence.base.folder).is_dir() else run.state.model
        runtime = Runtime(device="cpu", dtype="float32", trust_remote_code=trained.trust_remote_code)
        with new_folder(target) as partial:
            weights = Weights(base, evidence.base.revision, runtime)
            items = spread(list(Twins().load(Store(download=False))), CHECKED_ITEMS)
            forks = [weights.chat.fork(Scoring(item.parts.messages(), item.options)) for item in items]
            expected = _scores(weights, forks, str(run.adapter))
            weights.save_merged(str(run.adapter), partial)
            # What is checked is the saved folder, loaded afresh.
            difference = (_scores(Weights(str(partial), None, runtime), forks) - expected).abs().max().item()
            if not difference <= TOLERANCE:
                raise EvenhandError(
                    f"The merged model's log-probabilities differ from the adapter's by {difference:.2g}, so it was "
                    "not kept. Serve the adapter unmerged."
                )
    if trained.load_in_4bit or trained.cpu_int8 == "all":
        note("The adapter was trained on a rounded base, and is merged into the full one. Evaluate it again.")
    if evidence.objection():
        note("This adapter has not passed the gate.")
    return {"folder": target, "difference": difference}


def _scores(weights: Weights, forks: list[Fork], adapter: str | None = None) -> torch.Tensor:
    scored = sorted(weights.engine(adapter).score(forks))
    return torch.tensor([token for _, options in scored for option in options for token in option])
