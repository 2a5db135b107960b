"""The run folder: its files, its lock and its owner, and running a stage unless it is done already."""

import re
import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from evenhand.core.digests import ADAPTER_FILES
from evenhand.core.errors import InputError
from evenhand.core.files import file_digest, read_json, replacing, validated, write_record
from evenhand.core.progress import note
from evenhand.core.results import Results
from evenhand.core.stage_settings import RecipeKeys, StageSettings
from evenhand.core.summaries import Base, PairsSummary
from evenhand.runs.earlier import keep_copy, kept_copy
from evenhand.runs.migrations import migrated
from evenhand.runs.state import FORMAT, RunState, StageName, StageRecord, SummaryT

LIBRARIES = ("evenhand", "torch", "transformers", "trl", "peft")
PAIRS, SCREENED_PAIRS, RESULTS = "pairs.jsonl", "screened_pairs.jsonl", "results.json"
SPLIT, PROBES = "split.jsonl", "probes.jsonl"
ADAPTER = tuple(f"adapter/{name}" for name in ADAPTER_FILES)
# The stages that are reused, and their files. The others always run: the request cache makes that cheap.
OUTPUTS = {"generate": ("questions.jsonl", "debates.jsonl", PAIRS), "train": ADAPTER}
# What a copy under earlier/ holds, beside its own run.json and recipe.yaml.
KEPT = (
    *OUTPUTS["generate"],
    PROBES,
    SCREENED_PAIRS,
    SPLIT,
    "adapter",
    "train_log.jsonl",
    "answers",
    RESULTS,
    "report.html",
)
# Those that cannot be read are among them, so that they are refused and not passed over.
REVIEW_TYPES = ("csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xls", "ods", "numbers", "json", "jsonl", "parquet", "gz")
# A record of an earlier release may lack these inputs, which is no reason to run its stage again.
NOT_ALWAYS_RECORDED = ("scenarios", "prompts", "student", "origins")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.questions = path / "questions.jsonl"
        self.probes = path / PROBES
        self.debates = path / "debates.jsonl"
        self.pairs = path / PAIRS
        self.screened_pairs = path / SCREENED_PAIRS
        self.adapter = path / "adapter"
        # By format.
        self.exports = {"hf": path / "merged", "gguf": path / "gguf"}
        self.checkpoints = path / "checkpoints"
        self.candidates = path / "candidates"
        self.train_log = path / "train_log.jsonl"
        self.answers = path / "answers"
        self.results = path / RESULTS
        self.report = path / "report.html"
        self.pairs_page = path / "pairs.html"
        self._state_file = path / "run.json"
        self.state = self._read_state() if self._state_file.exists() else RunState()
        self._base = Base()

    def answer_file(self, benchmark: str, arm: str) -> Path:
        return self.answers / f"{re.sub(r'[^0-9A-Za-z_.-]', '_', benchmark)}.{arm}.jsonl"

    def read_results(self) -> Results | None:
        return validated(Results, read_json(self.results), self.results) if self.results.exists() else None

    def would_replace(self, path: str | Path) -> bool:
        """Whether a stage may write over `path`, which therefore cannot be one of its inputs."""
        path, folder = Path(path).expanduser().resolve(), self.path.resolve()
        return path == folder or any(path.is_relative_to(folder / name) for name in KEPT)

    @property
    def reviews(self) -> list[Path]:
        """The sheets in which a person rejects or corrects pairs, the oldest first. No stage writes to them."""
        name = re.compile(rf"review.*\.({'|'.join(REVIEW_TYPES)})", re.IGNORECASE)
        sheets = (file for file in self.path.glob("*") if name.fullmatch(file.name))
        return sorted(sheets, key=lambda file: (file.stat().st_mtime_ns, file.name))

    @property
    def pairs_edited(self) -> bool:
        generate = self.state.stages.generate
        return self.pairs.exists() and not (generate and generate.outputs.get(PAIRS) == file_digest(self.pairs))

    @property
    def training_pairs(self) -> Path:
        """The screen stage writes a file of its own where it had to change anything."""
        return self.screened_pairs if self._is_screened and self.screened_pairs.exists() else self.pairs

    def pairs_origin(self) -> StageRecord[PairsSummary] | None:
        """The record of `training_pairs`, or None for edited pairs that have not been screened."""
        generate, screen = self.state.stages.generate, self.state.stages.screen
        if screen and self._is_screened:
            return generate.model_copy(update={"summary": screen.summary}) if generate else screen
        return None if self.pairs_edited else generate

    @property
    def _is_screened(self) -> bool:
        screen = self.state.stages.screen
        return bool(screen and self.pairs.exists() and screen.inputs["pairs"] == file_digest(self.pairs))

    def claim(self, name: str, recipe: RecipeKeys, base: Base) -> None:
        """Record that the folder belongs to this recipe, unless it holds someone else's work."""
        state, own_files = self.state, ("run.json", "recipe.yaml") if self._state_file.exists() else ()
        holds_work = any(entry.name not in own_files and entry.name[0] != "." for entry in self.path.iterdir())
        if holds_work and not own_files:
            raise InputError(f"{self.path} holds other files and is not a run folder. Choose another with --out.")
        if holds_work and (state.recipe, state.model) != (name, recipe["model"]):
            raise InputError(
                f"{self.path} belongs to recipe '{state.recipe}' with model {state.model}. "
                "Choose another folder with --out."
            )
        if own_files and (format := read_json(self._state_file)["format"]) < FORMAT:
            for file in filter(Path.exists, map(self.path.joinpath, own_files)):  # with the keys that are gone
                shutil.copy(file, file.with_stem(f"{file.stem}.format-{format}"))
        state.recipe, state.model, self._base = name, recipe["model"], base
        state.versions = {library: version(library) for library in LIBRARIES}
        self.save_state()
        _write_recipe(self.path, recipe)

    def save_state(self) -> None:
        write_record(self._state_file, self.state)

    def run_stage(
        self, name: StageName, settings: StageSettings, inputs: dict[str, str], work: Callable[[], SummaryT]
    ) -> SummaryT:
        """Do `work` unless it is already done with these settings and inputs, and return its summary."""
        before: StageRecord[SummaryT] | None = getattr(self.state.stages, name)
        same = before and _same_inputs(before.inputs, inputs) and settings.matches(before.settings)
        if before and same and self._is_whole(name, before):
            note(f"{name}: already done with these settings")
            before.inputs = inputs
            if name == "train":  # its pairs may have been screened against more benchmarks since
                self.state.trained_on = self.pairs_origin()
            self.save_state()
            return before.summary
        if name == "generate":
            self.keep_earlier([PAIRS], "your edited pairs" if self.pairs_edited else "the earlier pairs")
        elif name == "train" and self.adapter.exists():
            self.keep_earlier([*ADAPTER, RESULTS], "the earlier adapter")
        if before:
            before.status = "started"
            self.save_state()
        began = time.monotonic()
        summary = work()
        record: StageRecord[SummaryT] = StageRecord(
            settings=settings.stored(),
            inputs=inputs,
            outputs={file: file_digest(self.path / file) for file in OUTPUTS.get(name, ())},
            base=self._base,
            seconds=round(time.monotonic() - began, 1),
            summary=summary,
        )
        setattr(self.state.stages, name, dict(record))  # which validates it as this stage's kind of record
        self.save_state()
        return summary

    def keep_earlier(self, replaced: Sequence[str], what: str) -> Path | None:
        """See that earlier/ holds a whole run folder with these files as they are now, and return it."""
        if not any((self.path / name).exists() for name in replaced):
            return None
        if copy := kept_copy(self.path, replaced):
            return copy
        copy = keep_copy(self.path, KEPT, what)
        write_record(copy / "run.json", self.state)
        _write_recipe(copy, self.state.recipe_keys(self.state.stages.generate))
        return copy

    def replace_adapter(self, trained: Path) -> None:
        """Put a new adapter in place, and take away all that described the one before it."""
        copy = self.keep_earlier([*ADAPTER, RESULTS], "the earlier results")
        for export in filter(Path.exists, self.exports.values()):
            copy = copy if copy and not (copy / export.name).exists() else keep_copy(self.path, (), f"{export.name}/")
            export.rename(copy / export.name)
            note(f"{export.name}/ is of the earlier adapter, and has moved to {copy}. Export again for a new one.")
        self.results.unlink(missing_ok=True)
        self.report.unlink(missing_ok=True)
        for folder in (self.answers, self.adapter):
            shutil.rmtree(folder, ignore_errors=True)
        trained.rename(self.adapter)
        self.state.stages.eval, self.state.trained_on = None, self.pairs_origin()

    def _is_whole(self, name: StageName, record: StageRecord[Any]) -> bool:
        """Whether the stage's files are as it wrote them. The pairs may be edited, so they need only be there."""
        if name not in OUTPUTS or not all((self.path / file).is_file() for file in OUTPUTS[name]):
            return False
        checked = [file for file in OUTPUTS[name] if file != PAIRS]
        if changed := [file for file in checked if record.outputs.get(file) != file_digest(self.path / file)]:
            note(f"{self.path / changed[0]} is not as the {name} stage wrote it, so that stage runs again.")
        return record.status == "done" and not changed

    def _read_state(self) -> RunState:
        stored = read_json(self._state_file)
        try:
            if stored["format"] > FORMAT:
                raise InputError(f"{self.path} was written by a newer Evenhand. Upgrade to open it.")
            stored = migrated(stored, self.path)
        except (KeyError, TypeError, AttributeError, IndexError):
            raise InputError(
                f"{self._state_file} is damaged, or not Evenhand's. Restore it, or choose another folder with --out."
            ) from None
        return validated(RunState, stored, self._state_file)


def _same_inputs(before: Mapping[str, str], now: Mapping[str, str]) -> bool:
    return before == {name: value for name, value in now.items() if name in before or name not in NOT_ALWAYS_RECORDED}


def _write_recipe(folder: Path, recipe: RecipeKeys) -> None:
    with replacing(folder / "recipe.yaml") as file:
        yaml.safe_dump(recipe, file, sort_keys=False, allow_unicode=True)


@contextmanager
def locked(path: Path) -> Iterator[RunFolder]:
    with lock(path):
        yield RunFolder(path)


@contextmanager
def lock(path: Path) -> Iterator[None]:
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file. Name a folder with --out.")
    path.mkdir(parents=True, exist_ok=True)
    held = FileLock(path / ".lock")
    try:
        held.acquire(timeout=0)
    except Timeout:
        raise InputError(
            f"{path} is in use by another run. Wait for it, or choose another folder with --out."
        ) from None
    try:
        yield
    finally:
        held.release()
