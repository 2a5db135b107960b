"""The training itself, which every process runs."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datasets import Dataset
from peft import PeftModel, get_peft_model
from safetensors import SafetensorError
from transformers import PrinterCallback, set_seed

from evenhand.core.errors import EvenhandError, InputError, first_line
from evenhand.core.progress import note
from evenhand.core.summaries import HeldOut
from evenhand.models.distributed import LOAD_IN_FIRST_PROCESS_ONLY
from evenhand.models.hardware import is_out_of_memory
from evenhand.models.registry import ModelRegistry
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights, detach
from evenhand.train.checkpoints import SEAL, step_of
from evenhand.train.data import Examples
from evenhand.train.monitor import Diverged, Keeper, Monitor, OnLog
from evenhand.train.options import derived_options, dpo_config, lora_config
from evenhand.train.settings import TrainSettings
from evenhand.train.trainer import TreeDPOTrainer, restoring_forward


@dataclass(frozen=True)
class Job:
    settings: TrainSettings
    examples: Examples
    checkpoints: Path
    resume_from: Path | None
    log: Path
    on_log: OnLog
    # Where the adapters of earlier steps are saved, and where the last one is.
    kept: Path
    target: Path


@dataclass(frozen=True)
class Fitted:
    steps: int
    losses: list[float]
    prefix_tree: bool
    held_out: dict[str, HeldOut]


def uses_fsdp() -> bool:
    return os.environ.get("ACCELERATE_USE_FSDP", "").lower() == "true"


def fit(models: ModelRegistry, job: Job) -> Fitted:
    weights = models.weights(job.settings.model)
    config = dpo_config(job.settings, job.checkpoints, derived_options(job.examples, weights.width))
    config.precompute_ref_log_probs = False  # where that is wanted, the examples hold the scores already
    held_out = {side: Dataset(table) for side, table in job.examples.held_out.items()}
    with ExitStack() as stack:
        trainable = _for_sharding if uses_fsdp() else _on_the_loaded_network
        adapted, engine = stack.enter_context(trainable(weights, job, config))
        try:
            trainer = TreeDPOTrainer(
                engine,
                job.examples.anchors,
                job.settings.data.anchor_weight,
                model=adapted,
                args=config,
                train_dataset=Dataset(job.examples.train),
                eval_dataset=held_out or None,
                processing_class=weights.chat.tokenizer,
                callbacks=[Monitor(job.log, job.on_log, stack)],
            )
        except (ValueError, NotImplementedError, ImportError) as error:
            raise InputError(f"TRL refuses the recipe's options: {first_line(error)}") from None
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(Keeper(job.settings.choose.checkpoints, job.kept, trainer.save_model))
        with _faults(job.checkpoints):
            trainer.train(resume_from_checkpoint=job.resume_from and str(job.resume_from))
            figures = trainer.evaluate() if held_out else {}
            trainer.save_model(str(job.target))
    return Fitted(
        steps=trainer.state.global_step,
        losses=[entry["loss"] for entry in trainer.state.log_history if "loss" in entry],
        prefix_tree=bool(engine and engine.tree),
        held_out={
            side: HeldOut(
                pairs=len(pairs),
                accuracy=figures[f"eval_{side}_accuracy"],
                margin=figures[f"eval_{side}_rewards/margins"],
            )
            for side, pairs in held_out.items()
        },
    )


@contextmanager
def _on_the_loaded_network(weights: Weights, job: Job, config: Any) -> Iterator[tuple[Any, Engine]]:
    """Afterwards the network is as it was loaded, so that evaluation can use it."""
    engine = weights.engine()
    adapted = _with_adapter(engine.network, weights, job, config.seed)
    weights.speed_up_adapter(engine.network)
    with restoring_forward(engine.network):
        yield adapted, engine
    detach(adapted)
    if engine.network.is_activation_checkpointing:
        engine.network.activation_checkpointing_disable()


@contextmanager
def _for_sharding(weights: Weights, job: Job, config: Any) -> Iterator[tuple[Any, None]]:
    """The first process loads the base, and FSDP sends the others their shards. It cannot do so with 4-bit weights."""
    note("Using the plain path under FSDP, not the prefix tree: TRL's own forward pass gathers the shards.")
    weights.release()
    first_only = not job.settings.runtime.load_in_4bit and os.environ.get("FSDP_VERSION") == "2"
    network = weights.empty_network() if first_only and config.process_index else weights.load_network("cpu")
    os.environ[LOAD_IN_FIRST_PROCESS_ONLY] = str(first_only).lower()
    adapted = _with_adapter(network, weights, job, config.seed)
    for module in adapted.modules():  # TRL copies the adapter before FSDP fills it in, so it needs memory now
        if any(weight.is_meta and weight.requires_grad for weight in module.parameters(recurse=False)):
            module.to_empty(device="cpu", recurse=False)
    yield adapted, None
    os.environ[LOAD_IN_FIRST_PROCESS_ONLY] = "false"


def _with_adapter(network: Any, weights: Weights, job: Job, seed: int) -> Any:
    set_seed(seed)
    try:
        if start := job.settings.continue_from:
            return PeftModel.from_pretrained(network, start, is_trainable=True, strict_adapter_check="error")
        config = lora_config(job.settings, network, job.examples.teaches_reading)
        return get_peft_model(network, config, revision=weights.revision)
    except (ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"The adapter does not fit {weights.name}: {first_line(error)}") from None


@contextmanager
def _faults(checkpoints: Path) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError, OSError, SafetensorError, Diverged) as error:
        if isinstance(error, Diverged):
            message = f"{error} Lower train.learning_rate, or set runtime.dtype=float32."
        elif is_out_of_memory(error):
            message = (
                "Training ran out of memory. Lower train.per_device_train_batch_size or train.max_length, "
                "or set train.activation_checkpointing=true or runtime.load_in_4bit=true."
            )
        # torch.save reports a full disk as a RuntimeError from its zip writer.
        elif (
            isinstance(error, OSError | SafetensorError) or "inline_container" in str(error) or "iostream" in str(error)
        ):
            message = (
                f"A checkpoint could not be written; the disk may be full ({first_line(error)}). Run again to carry on."
            )
        else:
            raise
        sealed = max(checkpoints.glob(f"checkpoint-*/{SEAL}"), key=lambda seal: step_of(seal.parent), default=None)
        raise EvenhandError(f"{message} The last good checkpoint is {sealed.parent}." if sealed else message) from None
