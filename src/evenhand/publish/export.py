"""Merging an adapter into its base, as a model folder or for llama.cpp and Ollama. The merge itself is in fp32."""

from os import PathLike
from pathlib import Path
from typing import Any

import torch

from evenhand.core.errors import EvenhandError, InputError, suggestion
from evenhand.core.files import new_folder
from evenhand.core.progress import note
from evenhand.core.results import Json
from evenhand.core.settings import Runtime
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights
from evenhand.publish.effect import largest_difference, scored, share_left, trial_pairs
from evenhand.publish.gguf_files import DTYPES, GgufFiles, is_plain_lora, round_as_written
from evenhand.publish.modelfile import modelfile
from evenhand.report.evidence import Evidence, run_folder
from evenhand.runs.folder import locked

# Each format's dtypes, its default first.
FORMATS = {"hf": ["float32", "bfloat16"], "gguf": sorted(DTYPES, key=lambda dtype: dtype != "q8_0")}
# In the log-probability of any token, between the adapter and a merge in fp32.
TOLERANCE = 1e-3
LEAST_LEFT = 0.8


def export_model(
    folder: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    format: str = "hf",
    dtype: str | None = None,
    with_base: bool = False,
) -> Json:
    """Export a run's model to `out`, or to DIR/merged or DIR/gguf.

    Returns the `folder`, the share of the adapter's `effect` that is left, and the largest `difference` from it.
    """
    dtype = _checked(format, dtype, with_base)
    with locked(run_folder(folder).path) as run:
        evidence, target = Evidence(run), Path(out).expanduser() if out else run.exports[format]
        trained = Runtime.model_validate(run.state.recipe_keys(None).get("runtime", {}))
        weights, adapter = _base(evidence, run.state.model, trained), str(run.adapter)
        with new_folder(target) as partial:
            gguf = GgufFolder(weights, partial, dtype) if format == "gguf" else None
            forks = trial_pairs(run, weights.chat)
            base = scored(weights.engine(), forks)
            tuned = scored(weights.engine(adapter), forks)
            weights.release()
            if gguf:
                network = gguf.write(adapter, with_base)
            else:
                weights.save_merged(adapter, partial, getattr(torch, dtype))
                network = Weights(str(partial), None, weights.runtime).load_network(weights.device)
            exported = scored(Engine(network, weights.runtime, weights.name), forks)
            difference = largest_difference(exported, tuned)
            if dtype == "float32" and not difference <= TOLERANCE:
                raise EvenhandError(
                    f"The merged model's log-probabilities differ from the adapter's by {difference:.2g}, so it was "
                    "not kept. Serve the adapter unmerged."
                )
    if (effect := share_left(base, tuned, exported)) is not None and effect < LEAST_LEFT:
        note(f"Rounding to {dtype} has taken much of the adapter's effect. Use a wider --dtype, or serve it unmerged.")
    if trained.load_in_4bit or trained.cpu_int8 == "all":
        note("The adapter was trained on a rounded base, and is merged into the full one. Evaluate it again.")
    if evidence.objection():
        note("This adapter has not passed the gate.")
    return {"folder": target, "dtype": dtype, "effect": effect, "difference": difference}


class GgufFolder:
    def __init__(self, weights: Weights, folder: Path, dtype: str) -> None:
        self._weights, self._folder, self._dtype = weights, folder, dtype
        self._files = GgufFiles(weights.config, weights.chat)
        (folder / "Modelfile").write_text(modelfile(weights.chat, "model.gguf"), encoding="utf-8")

    def write(self, adapter: str, with_base: bool) -> Any:
        """Returns the merged network, rounded as in its file."""
        network = self._weights.load_network(self._weights.device)
        if with_base:
            self._files.write_model(network, self._dtype, self._folder / "base.gguf")
            (self._folder / "Modelfile.base").write_text(modelfile(self._weights.chat, "base.gguf"), encoding="utf-8")
        adapted = self._weights.attach(network, adapter)
        if is_plain_lora(adapted):
            self._files.write_adapter(network, self._folder / "adapter.gguf")
        merged = adapted.merge_and_unload(safe_merge=True)
        self._files.write_model(merged, self._dtype, self._folder / "model.gguf")
        round_as_written(merged, self._dtype)
        return merged


def _checked(format: str, dtype: str | None, with_base: bool) -> str:
    if format not in FORMATS:
        raise InputError(f"There is no format '{format}'. {suggestion(format, FORMATS)}")
    if dtype and dtype not in FORMATS[format]:
        raise InputError(f"The format {format} has no dtype '{dtype}'. It has {', '.join(FORMATS[format])}.")
    if with_base and format != "gguf":
        raise InputError("--with-base needs --format gguf.")
    return dtype or FORMATS[format][0]


def _base(evidence: Evidence, name: str, trained: Runtime) -> Weights:
    if not evidence.adapter:
        raise InputError(f"{evidence.folder.path} holds no adapter to export.")
    if evidence.base_was_replaced():
        raise InputError(f"The files in {evidence.base.folder} are no longer those that the adapter was trained on.")
    # A relative path in the recipe started at the folder that training ran in.
    name = evidence.base.folder if evidence.base.folder and Path(evidence.base.folder).is_dir() else name
    runtime = Runtime(device="cpu", dtype="float32", trust_remote_code=trained.trust_remote_code)
    return Weights(name, evidence.base.revision, runtime)
