"""The run folder: its lock, its owner, and which stages are finished."""

import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from evenhand.core.errors import InputError
from evenhand.core.files import digest, file_digest, read_json, replacing, write_json
from evenhand.core.progress import note
from evenhand.core.recipe import Recipe

FORMAT = 1
LIBRARIES = ("evenhand", "torch", "transformers", "trl", "peft")
ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
OUTPUTS = {
    "generate": ("questions.jsonl", "debates.jsonl", "pairs.jsonl"),
    "train": tuple(f"adapter/{name}" for name in ADAPTER_FILES),
}


def adapter_identity(files: Iterable[Path]) -> str:
    """What ties results to the weights that they describe."""
    return digest([file_digest(file) for file in files])


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.questions = path / "questions.jsonl"
        self.debates = path / "debates.jsonl"
        self.pairs = path / "pairs.jsonl"
        self.adapter = path / "adapter"
        self.checkpoints = path / "checkpoints"
        self.train_log = path / "train_log.jsonl"
        self.answers = path / "answers"
        self.results = path / "results.json"
        self.report = path / "report.html"
        self._recipe: dict[str, Any] = {}
        self._state_file = path / "run.json"
        self.state: dict[str, Any] = read_json(self._state_file) if self._state_file.exists() else {}
        if self.state.get("format", FORMAT) > FORMAT:
            raise InputError(f"{path} was written by a newer Evenhand. Upgrade to open it.")

    def answer_file(self, benchmark: str, arm: str) -> Path:
        return self.answers / f"{re.sub(r'[^0-9A-Za-z_.-]', '_', benchmark)}.{arm}.jsonl"

    def summary(self, stage: str) -> dict[str, Any]:
        """What a finished stage reported, or nothing."""
        summary: dict[str, Any] = self.state.get("stages", {}).get(stage, {}).get("summary", {})
        return summary

    def last_done(self, stage: str) -> dict[str, Any]:
        """The entry of the stage's last whole run, also where a later one was cut short. Or nothing."""
        entry: dict[str, Any] = self.state.get("stages", {}).get(stage, {})
        return entry if entry.get("status") == "done" else entry.get("last_done", {})

    def stage(self, name: str, inputs: dict[str, Any], work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Do `work` unless it is already done for these inputs, and return its summary.

        A stage with no entry in OUTPUTS always runs: the request cache spares it any repeated model call.
        """
        before = self.state["stages"].get(name, {})
        whole = name in OUTPUTS and all((self.path / output).exists() for output in OUTPUTS[name])
        if whole and before.get("status") == "done" and before.get("fingerprint") == digest(inputs):
            note(f"{name}: already done with these settings")
            return self.summary(name)
        began = time.monotonic()
        entry: dict[str, Any] = {"fingerprint": digest(inputs), "inputs": inputs, "recipe": self._recipe}
        entry |= {key: self.state.get(key) for key in ("model_revision", "model_licence")}
        self._save(name, entry | {"status": "started", "last_done": self.last_done(name)})
        summary = work()
        self._save(name, entry | {"status": "done", "seconds": round(time.monotonic() - began, 1), "summary": summary})
        return summary

    def remember(self, name: str, value: str) -> str:
        """The value stored under `name`, which is `value` the first time."""
        stored: str = self.state.setdefault(name, value)
        write_json(self._state_file, self.state)
        return stored

    def discard_results(self) -> None:
        """Remove an evaluation that described an adapter which is being replaced."""
        self.results.unlink(missing_ok=True)
        self.report.unlink(missing_ok=True)
        shutil.rmtree(self.answers, ignore_errors=True)
        self.state["stages"].pop("eval", None)

    def _save(self, stage: str, entry: dict[str, Any]) -> None:
        self.state["stages"][stage] = entry
        write_json(self._state_file, self.state)

    def claim(self, recipe: Recipe, revision: str | None, licence: Mapping[str, str] | None = None) -> None:
        """Record that the folder belongs to `recipe`, unless it holds someone else's work."""
        if not self.state and any(not entry.name.startswith(".") for entry in self.path.iterdir()):
            raise InputError(f"{self.path} holds other files and is not a run folder. Choose another with --out.")
        owner = (self.state.get("recipe"), self.state.get("model"))
        if self.state and owner != (recipe.name, recipe.model) and self._holds_work():
            raise InputError(
                f"{self.path} belongs to recipe '{owner[0]}' with model {owner[1]}. Choose another folder with --out."
            )
        self.state |= {
            "format": FORMAT,
            "recipe": recipe.name,
            "model": recipe.model,
            "model_revision": revision,
            "model_licence": licence or {},
            "versions": {library: version(library) for library in LIBRARIES},
            "stages": self.state.get("stages", {}),
        }
        write_json(self._state_file, self.state)
        self._recipe = recipe.model_dump(mode="json")
        with replacing(self.path / "recipe.yaml") as file:
            yaml.safe_dump(self._recipe, file, sort_keys=False, allow_unicode=True)

    def _holds_work(self) -> bool:
        own = ("run.json", "recipe.yaml")
        return "format" not in self.state or any(
            entry.name not in own and not entry.name.startswith(".") for entry in self.path.iterdir()
        )


@contextmanager
def locked(path: Path) -> Iterator[RunFolder]:
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file. Name a folder with --out.")
    path.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path / ".lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError(
            f"{path} is in use by another run. Wait for it, or choose another folder with --out."
        ) from None
    try:
        yield RunFolder(path)
    finally:
        lock.release()
