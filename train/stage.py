"""The train stage: pairs in, a plain PEFT adapter out."""

import shutil
from contextlib import suppress
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.files import digest, file_digest, read_json, validated, write_record
from evenhand.core.progress import note
from evenhand.core.settings import ModelRef
from evenhand.core.summaries import TrainSummary
from evenhand.models.hardware import free_memory
from evenhand.models.model_files import adapter_digest
from evenhand.models.registry import ModelRegistry
from evenhand.runs.folder import RunFolder
from evenhand.runs.state import FORMAT, StageName
from evenhand.train.checkpoints import last_whole
from evenhand.train.choosing import Trial, choose
from evenhand.train.data import prepare
from evenhand.train.fitting import Job, fit, uses_fsdp
from evenhand.train.monitor import OnLog
from evenhand.train.options import TRAIN_DEFAULTS, check_optimizer, dpo_config, lora_config
from evenhand.train.settings import TrainSettings

# Beside a training's kept adapters. It is written last, and so shows that they are all there.
SUMMARY = "training.json"


class TrainStage:
    """Making one checks every option, and loads no model."""

    name: StageName = "train"

    def __init__(self, settings: TrainSettings, on_log: OnLog, trial: Trial | None = None) -> None:
        if settings.model in settings.servers:
            raise InputError(f"'model' is the server '{settings.model}', which can be evaluated but not trained.")
        if settings.runtime.device == "split":
            raise InputError(
                "'runtime.device' is split, which is for debates and evaluation. Train a large model under FSDP."
            )
        self.settings, self._on_log, self._config = settings, on_log, dpo_config(settings, Path())
        self._trial = trial
        check_optimizer(self._config)
        if lora_config(settings).use_dora and settings.runtime.cpu_int8 == "all":
            raise InputError("'lora.use_dora' reads the base's weights, so it needs runtime.cpu_int8=none or teachers.")

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        if start := self.settings.continue_from:
            if folder.would_replace(start):
                raise InputError(
                    "'continue_from' is this run's own adapter, which would be replaced. Use another --out."
                )
            adapter_digest(start)
        models.weights(self.settings.model).chat.check_can_train()

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        return self._fit_inputs(folder, models) | ({"trial": self._trial.fingerprint} if self._trial else {})

    def _fit_inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        start = self.settings.continue_from
        return {
            "pairs": file_digest(folder.training_pairs),
            "model": models.identity(self.settings.model),
            "continue_from": adapter_digest(start) if start else "",
        }

    def run(self, folder: RunFolder, models: ModelRegistry) -> TrainSummary:
        settings, adapter = self.settings, folder.path / ".adapter.partial"
        fit_id = digest(settings.fit_fingerprint(), self._fit_inputs(folder, models))[:12]
        kept = folder.candidates / fit_id
        shutil.rmtree(adapter, ignore_errors=True)
        if self._trial:
            self._keep_the_folders_adapter(folder, kept)
            if not (kept / SUMMARY).exists():
                _keep(self._fit(folder, models, adapter, kept), adapter, kept)
            summary = validated(TrainSummary, read_json(kept / SUMMARY), kept / SUMMARY)
            summary.candidates = choose(kept, settings.choose.strengths, self._trial, models, adapter)
        else:
            summary = self._fit(folder, models, adapter, kept)
        free_memory()
        folder.replace_adapter(adapter)
        shutil.rmtree(self._checkpoints(folder, models), ignore_errors=True)
        with suppress(OSError):  # a run with other settings that was cut short keeps its own
            folder.checkpoints.rmdir()
        return summary.model_copy(update={"fit": fit_id, "adapter_digest": adapter_digest(str(folder.adapter))})

    def _fit(self, folder: RunFolder, models: ModelRegistry, adapter: Path, kept: Path) -> TrainSummary:
        settings, config = self.settings, self._config
        # A fresh adapter equals its base, so the reference is the model as it starts, scored once through the cache.
        start = models.get(ModelRef(base=settings.model, adapter=settings.continue_from))
        reference = start if config.precompute_ref_log_probs and not uses_fsdp() else None
        chat = models.weights(settings.model).chat
        examples = prepare(folder.training_pairs, chat, config.max_length, settings.data.held_out, reference)
        if not examples.held_out and (config.eval_strategy != "no" or config.eval_on_start):
            raise InputError(
                "'train.eval_strategy' and 'train.eval_on_start' need held-out twins or ordinary preferences, and "
                "this run has none. Use choose.checkpoints to pick a checkpoint on the dev split."
            )
        if not examples.has_preferences and config.loss_type != TRAIN_DEFAULTS["loss_type"]:
            note("'train.loss_type' changes nothing here: it is for pairs without a margin, and there are none.")
        checkpoints = self._checkpoints(folder, models)
        job = Job(
            settings, examples, checkpoints, last_whole(checkpoints), folder.train_log, self._on_log, kept, adapter
        )
        fitted = models.in_every_process(fit, job)
        return TrainSummary(
            pairs=len(examples.train) + len(examples.anchors),
            dropped=dict(examples.dropped),
            steps=fitted.steps,
            first_loss=fitted.losses[0] if fitted.losses else None,
            last_loss=fitted.losses[-1] if fitted.losses else None,
            prefix_tree=fitted.prefix_tree,
            held_out=fitted.held_out,
            adapter_digest=adapter_digest(str(adapter)),
        )

    def _keep_the_folders_adapter(self, folder: RunFolder, kept: Path) -> None:
        """An adapter that was trained with these settings and no choice can be tried at other strengths as it is."""
        before = folder.state.stages.train
        if before and before.summary.fit == kept.name and not before.summary.candidates and not kept.exists():
            with suppress(InputError):  # it is gone or damaged
                if adapter_digest(str(folder.adapter)) == before.summary.adapter_digest:
                    _keep(before.summary, folder.adapter, kept)

    def _checkpoints(self, folder: RunFolder, models: ModelRegistry) -> Path:
        """Named after all that decides the batches, which includes the number of processes."""
        settings, inputs, processes = self.settings, self._fit_inputs(folder, models), self._config.world_size
        return folder.checkpoints / digest(FORMAT, settings.fit_fingerprint(), inputs, processes)[:12]


def _keep(summary: TrainSummary, adapter: Path, kept: Path) -> None:
    shutil.copytree(adapter, kept / f"step-{summary.steps}", dirs_exist_ok=True)
    write_record(kept / SUMMARY, summary)
