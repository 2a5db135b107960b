"""The training itself, which every process runs."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from datasets import Dataset
from peft import PeftModel, get_peft_model
from safetensors import SafetensorError
from transformers import PrinterCallback, set_seed

from evenhand.core.errors import EvenhandError, InputError, first_line
from evenhand.core.progress import note
from evenhand.models.cpu_layers import streamline
from evenhand.models.engine import Engine
from evenhand.models.hardware import is_out_of_memory
from evenhand.models.pool import Pool
from evenhand.models.weights import detach
from evenhand.train.checkpoints import SEAL, step_of
from evenhand.train.dataset import Examples
from evenhand.train.monitor import Diverged, Monitor
from evenhand.train.options import dpo_config, lora_config
from evenhand.train.trainer import TreeDPOTrainer


def uses_fsdp() -> bool:
    return os.environ.get("ACCELERATE_USE_FSDP", "").lower() == "true"


def fit(
    pool: Pool, examples: Examples, checkpoints: Path, resume: Path | None, log: Path, target: Path
) -> dict[str, Any]:
    """Train, and save the adapter to `target`."""
    weights = pool.weights(pool.recipe.model)
    config = dpo_config(pool.recipe, checkpoints)
    config.precompute_ref_log_probs = False  # where that is wanted, the examples hold the scores already
    held_out = {side: Dataset(table) for side, table in examples.held_out.items()}
    with ExitStack() as stack:
        adapted, engine = stack.enter_context(_adapted(pool, config.seed))
        try:
            trainer = TreeDPOTrainer(
                engine,
                examples.train["scenario"].to_pylist(),
                pool.recipe.data.anchor_weight or 0,
                model=adapted,
                args=config,
                train_dataset=Dataset(examples.train),
                eval_dataset=held_out or None,
                processing_class=weights.chat.tokenizer,
                callbacks=[Monitor(log, stack)],
            )
        except (ValueError, NotImplementedError) as error:
            raise InputError(f"TRL refuses the recipe's options: {first_line(error)}") from None
        trainer.remove_callback(PrinterCallback)
        with _faults(checkpoints):
            trainer.train(resume_from_checkpoint=resume and str(resume))
            figures = trainer.evaluate() if held_out else {}
            if trainer.is_world_process_zero():
                shutil.rmtree(target, ignore_errors=True)
            trainer.save_model(str(target))
    losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
    return {
        "steps": trainer.state.global_step,
        "first_loss": losses[0] if losses else None,
        "last_loss": losses[-1] if losses else None,
        "prefix_tree": bool(engine and engine.tree),
        "held_out": {
            side: {
                "pairs": len(pairs),
                "accuracy": figures[f"eval_{side}_rewards/accuracies"],
                "margin": figures[f"eval_{side}_rewards/margins"],
            }
            for side, pairs in held_out.items()
        },
    }


@contextmanager
def _adapted(pool: Pool, seed: int) -> Iterator[tuple[Any, Engine | None]]:
    """The network under a trainable adapter. Afterwards it is as it was loaded, so that evaluation can use it."""
    recipe, weights = pool.recipe, pool.weights(pool.recipe.model)
    if uses_fsdp():
        note("Using the plain path under FSDP, not the prefix tree: TRL's own forward pass gathers the shards.")
        weights.release()
        engine, network = None, weights.load_network("cpu")
    else:
        engine = weights.engine()
        network = engine.network
    set_seed(seed)
    try:
        if recipe.continue_from:
            adapted = PeftModel.from_pretrained(
                network, recipe.continue_from, is_trainable=True, strict_adapter_check="error"
            )
        else:
            adapted = get_peft_model(network, lora_config(recipe), revision=weights.revision)
    except (ValueError, RuntimeError) as error:
        raise InputError(f"The adapter does not fit {weights.name}: {first_line(error)}") from None
    if engine is None:
        yield adapted, None
        return
    streamline(network)
    forward = vars(network).get("forward")
    yield adapted, engine
    detach(adapted)
    if network.is_activation_checkpointing:
        network.activation_checkpointing_disable()
    del network.forward  # TRL's
    if forward:
        network.forward = forward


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
