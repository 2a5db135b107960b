"""The train stage: pairs in, a plain PEFT adapter out."""

import shutil
from pathlib import Path
from typing import Any

from evenhand.core.errors import InputError
from evenhand.core.files import digest, file_digest
from evenhand.core.recipe import Recipe
from evenhand.core.run_folder import RunFolder
from evenhand.models.pool import Pool
from evenhand.models.weights import adapter_digest
from evenhand.train.checkpoints import last_whole
from evenhand.train.dataset import prepare
from evenhand.train.fitting import fit, uses_fsdp
from evenhand.train.options import dpo_config, lora_config, train_options


class Training:
    """Making one checks every option, and loads no model."""

    def __init__(self, recipe: Recipe) -> None:
        if recipe.model in recipe.servers:
            raise InputError(f"'model' is the server '{recipe.model}', which can be evaluated but not trained.")
        if recipe.runtime.device == "split":
            raise InputError(
                "'runtime.device' is split, which is for debates and evaluation. Train a large model under FSDP."
            )
        self.recipe, self._config = recipe, dpo_config(recipe, Path())
        lora_config(recipe)

    def inputs(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        recipe = self.recipe
        if not folder.pairs.exists():
            raise InputError(f"There is no {folder.pairs}. Run `evenhand generate` first, or set data.pairs.")
        if recipe.continue_from and Path(recipe.continue_from).resolve().is_relative_to(folder.path.resolve()):
            raise InputError(
                "'continue_from' is inside this run's folder, where it would be replaced. Use another --out."
            )
        inputs = {
            "pairs": file_digest(folder.pairs),
            "held_out": recipe.data.held_out,
            "model": pool.weights(recipe.model).identity,
            "continue_from": recipe.continue_from and adapter_digest(recipe.continue_from),
            "train": train_options(recipe),
            "lora": recipe.lora,
        }
        return inputs | recipe.data.model_dump(include={"anchor_weight"}, exclude_none=True)

    def run(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        recipe, config = self.recipe, self._config
        # A fresh adapter equals its base, so the reference is the model as it starts, scored once through the cache.
        start = pool.tuned(recipe.continue_from) if recipe.continue_from else pool.model(recipe.model)
        reference = start if config.precompute_ref_log_probs and not uses_fsdp() else None
        examples = prepare(folder.pairs, pool.weights(recipe.model).chat, config, recipe.data, reference)
        # Another number of processes makes other batches, so it cannot take over these checkpoints.
        checkpoints = folder.checkpoints / digest(self.inputs(folder, pool), config.world_size)[:12]
        trained = folder.path / ".adapter.partial"
        summary = pool.together(fit, examples, checkpoints, last_whole(checkpoints), folder.train_log, trained)
        folder.discard_results()
        shutil.rmtree(folder.adapter, ignore_errors=True)
        trained.rename(folder.adapter)
        shutil.rmtree(folder.checkpoints, ignore_errors=True)
        counts = {"pairs": len(examples.train), "dropped": dict(examples.dropped)}
        return counts | summary | {"adapter_digest": adapter_digest(str(folder.adapter))}
