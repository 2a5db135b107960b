"""What a run folder shows about its adapter, with anything that belongs to other weights or other pairs left out."""

import json
from collections.abc import Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path

from evenhand.core.digests import ADAPTER_FILES, adapter_identity, model_folder_digest
from evenhand.core.errors import InputError
from evenhand.core.files import file_digest, read_text
from evenhand.core.summaries import Base
from evenhand.runs.folder import RunFolder


def run_folder(path: str | PathLike[str]) -> RunFolder:
    folder = Path(path).expanduser()
    if not (folder / "run.json").is_file():
        raise InputError(f"{folder} is not a run folder: it holds no run.json.")
    return RunFolder(folder)


class Evidence:
    def __init__(self, folder: RunFolder) -> None:
        self.folder, stages = folder, folder.state.stages
        files = [folder.adapter / name for name in ADAPTER_FILES]
        self.adapter = adapter_identity(files) if all(file.is_file() for file in files) else None
        self.results = folder.read_results()
        # Whether the results are about the adapter that is in the folder now.
        self.evaluated = bool(self.adapter and self.results and self.results.adapter_digest == self.adapter)
        # The records of the training that made this adapter, and of the pairs that it was given.
        self.training = stages.train if stages.train and stages.train.summary.adapter_digest == self.adapter else None
        self.pairs = folder.state.trained_on if self.training else None
        # The base as it was trained on, which a later command may have found changed.
        first = stages.train or stages.eval or stages.generate
        self.base = first.base if first else Base()

    @property
    def has_trained_pairs(self) -> bool:
        """Whether the folder's pairs are still those that its adapter was trained on."""
        file = self.folder.training_pairs
        in_step = self.folder.pairs_origin() is not None and file.is_file()
        return bool(self.training and in_step and self.training.inputs["pairs"] == file_digest(file))

    @property
    def has_trained_debates(self) -> bool:
        generate = self.folder.state.stages.generate
        return bool(self.pairs and generate and generate.outputs == self.pairs.outputs)

    def base_was_replaced(self) -> bool:
        folder = Path(self.base.folder) if self.base.folder else None
        return bool(folder and folder.is_dir() and model_folder_digest(folder) != self.base.digest)

    def objection(self) -> str | None:
        """Why the gate does not let this adapter through."""
        results, base = self.results, self.base
        if results is None:
            return "It has not been evaluated, so the gate is missing."
        if not self.evaluated:
            return "The results in the run folder belong to other adapter weights."
        if results.revision != base.revision or (
            results.base_digest and base.digest not in (None, results.base_digest)
        ):
            return "It was evaluated on another revision of the base than it was trained on."
        if self.base_was_replaced():
            return "The files of its base have been replaced since it was trained."
        if not results.has_todays_gate:
            return "An earlier release judged it, by other rules. Run `evenhand eval` on it again."
        gate = results.gate
        reasons = " ".join(check.sentence for check in gate.checks if check.verdict == gate.verdict)
        objections = {"fail": f"The gate failed. {reasons}", "inconclusive": f"The gate is inconclusive. {reasons}"}
        return objections.get(gate.verdict)

    def train_log(self) -> Iterator[dict[str, float]]:
        """The numbers of each whole line. While a later training is under way, the log is that one's."""
        if self.training and self.training.status == "done" and self.folder.train_log.exists():
            for line in read_text(self.folder.train_log, limit_mb=1000).splitlines():
                with suppress(json.JSONDecodeError, AttributeError):
                    yield {name: value for name, value in json.loads(line).items() if isinstance(value, int | float)}
