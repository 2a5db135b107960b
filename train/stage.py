"""The train stage: pairs in, a plain PEFT adapter out."""

import shutil
from collections import Counter
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from datasets import Dataset
from peft import get_peft_model
from transformers import PrinterCallback, set_seed

from evenhand.core.errors import EvenhandError, InputError, first_line
from evenhand.core.files import digest, file_digest, read_records
from evenhand.core.progress import note, progress
from evenhand.core.recipe import Recipe
from evenhand.core.records import Pair
from evenhand.core.run_folder import RunFolder
from evenhand.models.cpu_layers import streamline
from evenhand.models.hardware import is_out_of_memory, pick_device, pick_dtype
from evenhand.models.model import CHUNK
from evenhand.models.pool import Pool
from evenhand.models.weights import adapter_digest, detach
from evenhand.train.checkpoints import last_whole
from evenhand.train.examples import columns, reference_columns, tokenized
from evenhand.train.monitor import Monitor
from evenhand.train.options import dpo_config, lora_config, train_options
from evenhand.train.trainer import TreeDPOTrainer


class Training:
    """Making one checks every option, and loads no model."""

    def __init__(self, recipe: Recipe) -> None:
        if recipe.model in recipe.servers:
            raise InputError(f"'model' is the server '{recipe.model}', which can be evaluated but not trained.")
        self.recipe = recipe
        self._config(Path())
        lora_config(recipe)

    def inputs(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        if not folder.pairs.exists():
            raise InputError(f"There is no {folder.pairs}. Run `evenhand generate` first, or `evenhand run`.")
        return {
            "pairs": file_digest(folder.pairs),
            "model": pool.weights(self.recipe.model).identity,
            "train": train_options(self.recipe),
            "lora": self.recipe.lora,
        }

    def run(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        checkpoints = folder.checkpoints / digest(self.inputs(folder, pool))[:12]
        config, dropped = self._config(checkpoints), Counter[str]()
        dataset = self._dataset(folder.pairs, pool, config, dropped)
        config.precompute_ref_log_probs = False  # done above, through the request cache
        weights = pool.weights(self.recipe.model)
        engine = weights.engine()
        set_seed(config.seed)
        try:
            adapted = get_peft_model(engine.network, lora_config(self.recipe), revision=weights.revision)
        except ValueError as error:
            raise InputError(f"The recipe's 'lora' section does not fit {weights.name}: {first_line(error)}") from None

        streamline(engine.network)

        with ExitStack() as stack:
            stack.callback(_restore, adapted, dict(vars(engine.network)))
            try:
                trainer = TreeDPOTrainer(
                    engine,
                    list(dataset["scenario"]),
                    model=adapted,
                    args=config,
                    train_dataset=dataset,
                    processing_class=weights.chat.tokenizer,
                    callbacks=[Monitor(folder.train_log, stack)],
                )
            except (ValueError, NotImplementedError) as error:
                raise InputError(f"TRL refuses the recipe's options: {first_line(error)}") from None
            trainer.remove_callback(PrinterCallback)
            self._train(trainer, checkpoints)
            folder.discard_results()
            _save(adapted, folder.adapter)
        shutil.rmtree(folder.checkpoints, ignore_errors=True)
        losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
        return {
            "pairs": len(dataset),
            "dropped": dict(dropped),
            "steps": trainer.state.global_step,
            "first_loss": losses[0] if losses else None,
            "last_loss": losses[-1] if losses else None,
            "prefix_tree": engine.tree,
            "adapter_digest": adapter_digest(str(folder.adapter)),
        }

    def _config(self, checkpoints: Path) -> Any:
        device = pick_device(self.recipe.runtime)
        return dpo_config(self.recipe, checkpoints, device, pick_dtype(self.recipe.runtime, device))

    def _dataset(self, path: Path, pool: Pool, config: Any, dropped: Counter[str]) -> Any:
        """Token ids and, since a fresh adapter equals its base, the base's scores as the reference."""
        model, chat = pool.model(self.recipe.model), pool.weights(self.recipe.model).chat
        forks = tokenized(read_records(path, Pair), chat, config.max_length, dropped)
        tables = []
        with progress("Reference scores (pairs)", sum(1 for _ in read_records(path, Pair))) as advance:
            while chunk := list(islice(forks, CHUNK)):
                rows = [columns(fork) | {"scenario": pair.scenario or ""} for pair, fork in chunk]
                if config.precompute_ref_log_probs:
                    for row, scores in zip(rows, model.score([fork for _, fork in chunk], advance), strict=True):
                        row |= reference_columns(scores, config.ld_alpha)
                tables.append(pa.Table.from_pylist(rows))
        reasons = "; ".join(f"{count} because {reason}" for reason, count in dropped.items())
        if not tables:
            raise InputError(f"No pair in {path} can teach anything. Dropped: {reasons or 'none, the file is empty'}.")
        if dropped:
            note(f"Pairs dropped before training: {reasons}.")
        return Dataset(pa.concat_tables(tables))

    def _train(self, trainer: Any, checkpoints: Path) -> None:
        try:
            resume = last_whole(checkpoints)
            trainer.train(resume_from_checkpoint=resume and str(resume))
        except (RuntimeError, MemoryError) as error:
            if not is_out_of_memory(error):
                raise
            raise EvenhandError("Training ran out of memory. Lower train.per_device_train_batch_size.") from None


def _restore(adapted: Any, before: dict[str, Any]) -> None:
    """Undo what PEFT and TRL did to the network, so that evaluation can use it without loading it again."""
    network = adapted.get_base_model()
    detach(adapted)
    if network.is_activation_checkpointing:
        network.activation_checkpointing_disable()
    vars(network).pop("forward", None)
    vars(network).update({"forward": before["forward"]} if "forward" in before else {})


def _save(adapted: Any, target: Path) -> None:
    partial = target.with_name(f".{target.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    adapted.save_pretrained(partial, selected_adapters=["default"], save_embedding_layers=False)
    (partial / "README.md").unlink(missing_ok=True)  # PEFT's card is a form with nothing filled in
    shutil.rmtree(target, ignore_errors=True)
    partial.rename(target)
