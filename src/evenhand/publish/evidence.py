"""What a run folder shows about its adapter, with anything that belongs to other weights or other pairs left out."""

import json
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from evenhand.core.errors import InputError
from evenhand.core.files import file_digest, parse_yaml, read_json, read_text
from evenhand.core.run_folder import ADAPTER_FILES, RunFolder, adapter_identity


def run_folder(path: str | PathLike[str]) -> RunFolder:
    folder = Path(path).expanduser()
    if not (folder / "run.json").is_file():
        raise InputError(f"{folder} is not a run folder: it holds no run.json.")
    return RunFolder(folder)


class Evidence:
    def __init__(self, folder: RunFolder) -> None:
        self.folder, train = folder, folder.last_done("train")
        files = [folder.adapter / name for name in ADAPTER_FILES]
        self.adapter = adapter_identity(files) if all(file.is_file() for file in files) else None
        self.results: dict[str, Any] | None = read_json(folder.results) if folder.results.exists() else None
        # Whether the results are about the adapter that is in the folder now.
        self.evaluated = bool(self.adapter and self.results and self.results["adapter_digest"] == self.adapter)
        trained = self.adapter and train.get("summary", {}).get("adapter_digest") == self.adapter
        self.training = train["summary"] if trained else {}
        # `evenhand generate` may have replaced the pairs since.
        same_pairs = trained and folder.pairs.exists() and train["inputs"]["pairs"] == file_digest(folder.pairs)
        self.generation = folder.last_done("generate").get("summary", {}) if same_pairs else {}
        # The base as it was trained on, which a later command may have found updated on the hub.
        self.revision, self.licence = ((folder.state | train)[key] for key in ("model_revision", "model_licence"))

    def recipe(self, of_pairs: bool = False) -> dict[str, Any]:
        """Each section as it was when its stage ran. recipe.yaml holds the last command's settings only."""
        path = self.folder.path / "recipe.yaml"
        last = parse_yaml(read_text(path, limit_mb=1), str(path))
        generated, trained, evaluated = (
            self.folder.last_done(name).get("recipe", last) for name in ("generate", "train", "eval")
        )
        generated = generated if self.generation or of_pairs else trained
        data = generated["data"] | {"held_out": trained["data"]["held_out"]}
        return {
            **trained,
            "data": data,
            "debate": generated["debate"],
            "servers": generated["servers"],
            "eval": evaluated["eval"],
        }

    def objection(self) -> str | None:
        """Why the gate does not let this adapter through."""
        if self.results is None:
            return "It has not been evaluated, so the gate is missing."
        if not self.evaluated:
            return "The results in the run folder belong to other adapter weights."
        if self.results.get("revision", self.revision) != self.revision:
            return "It was evaluated on another revision of the base than it was trained on."
        gate = self.results["gate"]
        reasons = " ".join(check["sentence"] for check in gate["checks"] if check["verdict"] == gate["verdict"])
        return {"fail": f"The gate failed. {reasons}", "inconclusive": f"The gate is inconclusive. {reasons}"}.get(
            gate["verdict"]
        )

    def train_log(self) -> Iterator[dict[str, Any]]:
        """While a later training is under way, the log is that one's."""
        if self.training and self.folder.summary("train") and self.folder.train_log.exists():
            yield from map(json.loads, self.folder.train_log.read_text(encoding="utf-8").splitlines())
