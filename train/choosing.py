"""Choosing the checkpoint, and the strength of its adapter, that best meet the goals within the guards."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from evenhand.core.files import read_json, write_json
from evenhand.core.progress import note
from evenhand.core.summaries import Candidate, Merit
from evenhand.models.registry import ModelRegistry
from evenhand.train.checkpoints import step_of


@dataclass(frozen=True)
class Trial:
    """Tries an adapter on the dev split."""

    merit_of: Callable[[ModelRegistry, Path], Merit]
    # Changes with the benchmarks, goals and margins.
    fingerprint: str


def choose(
    kept: Path, strengths: Sequence[float], trial: Trial, models: ModelRegistry, target: Path
) -> list[Candidate]:
    """Write the best adapter to `target`. Returns every candidate, the best first."""
    candidates = []
    for adapter in sorted(kept.glob("step-*"), key=step_of):
        for strength in dict.fromkeys(strengths):
            note(f"Trying step {step_of(adapter)} at strength {strength:g} on dev")
            _write_scaled(adapter, strength, target)
            candidates.append(Candidate(step=step_of(adapter), strength=strength, merit=trial.merit_of(models, target)))
    candidates.sort(key=lambda candidate: candidate.merit.rank, reverse=True)
    _write_scaled(kept / f"step-{candidates[0].step}", candidates[0].strength, target)
    return candidates


def _write_scaled(adapter: Path, strength: float, target: Path) -> None:
    """LoRA adds alpha / r times its product, so a strength is a change of alpha that every loader honours."""
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(adapter, target)
    if strength != 1:
        config = read_json(target / "adapter_config.json")
        config["lora_alpha"] *= strength
        config["alpha_pattern"] = {
            name: alpha * strength for name, alpha in (config.get("alpha_pattern") or {}).items()
        }
        write_json(target / "adapter_config.json", config)
