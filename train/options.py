"""The recipe's `train` and `lora` sections, checked against the installed TRL and PEFT classes."""

import dataclasses
import inspect
import re
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

import torch
from peft import LoraConfig
from pydantic import ConfigDict, TypeAdapter, ValidationError
from trl import DPOConfig, DPOTrainer

from evenhand.core.errors import InputError, first_line, suggestion
from evenhand.core.recipe import Recipe
from evenhand.models.hardware import pick_device, pick_dtype

TRAIN_DEFAULTS: dict[str, Any] = {
    "loss_type": ["sigmoid", "sft"],
    "beta": 0.2,
    "learning_rate": 3e-4,
    "num_train_epochs": 1,
    "warmup_steps": 0.1,
    "logging_steps": 1,
    "logging_nan_inf_filter": False,
    "save_steps": 20,
    "save_total_limit": 2,
    "precompute_ref_log_probs": True,
    "pad_to_multiple_of": None,
    "prediction_loss_only": True,
    "per_device_eval_batch_size": 1,  # TRL averages over batches, which a short last batch would skew
    "ddp_find_unused_parameters": False,
}
SFT_WEIGHT = 0.2
LORA_DEFAULTS: dict[str, Any] = {"r": 16, "lora_alpha": 32, "target_modules": "all-linear", "task_type": "CAUSAL_LM"}

# Options of TRL's that Evenhand sets itself or cannot honour, and what to do instead.
RESERVED = {
    "output_dir": "use --out",
    "resume_from_checkpoint": "running the same command again resumes",
    "use_cpu": "set runtime.device",
    "bf16": "set runtime.dtype",
    "fp16": "set runtime.dtype",
    "model_init_kwargs": "set revision and the runtime keys",
    "trust_remote_code": "set runtime.trust_remote_code",
    "push_to_hub": "nothing is uploaded before it has been evaluated",
    "report_to": "set wandb.project",
    "fsdp": "launch with the shipped accelerate config",
    "hub_token": "a recipe is stored with the run, so it may hold no secret",
    "sync_ref_model": "an adapter has no separate reference model",
    "truncation_mode": "long pairs always keep their start",
    "save_only_model": "resuming needs the optimiser's state",
}


@cache
def loss_types() -> list[str]:
    """TRL lists its losses nowhere, and notices a misspelt one only at the first step."""
    return re.findall(r'loss_type == "(\w+)"', inspect.getsource(DPOTrainer))


def train_options(recipe: Recipe) -> dict[str, Any]:
    if reserved := sorted(RESERVED.keys() & recipe.train.keys()):
        raise InputError(f"'train.{reserved[0]}' cannot be set: {RESERVED[reserved[0]]}.")
    options = TRAIN_DEFAULTS | _checked("train", recipe.train, DPOConfig)
    losses = options["loss_type"]
    for loss in losses:
        if loss not in loss_types():
            raise InputError(f"'train.loss_type' has no loss '{loss}'. {suggestion(loss, loss_types())}")
    weights = options.get("loss_weights") or [SFT_WEIGHT if loss == "sft" and losses[1:] else 1.0 for loss in losses]
    if len(weights) != len(losses):
        raise InputError(f"'train.loss_weights' needs one weight for each of {losses}.")
    for key in (
        "per_device_train_batch_size",
        "gradient_accumulation_steps",
        "num_train_epochs",
        "learning_rate",
        "beta",
    ):
        if options.get(key, 1) <= 0:
            raise InputError(f"'train.{key}' must be above zero.")
    if options["save_total_limit"] == 1:
        raise InputError("'train.save_total_limit' must be 2 or more, so that a damaged checkpoint has one behind it.")
    if options.get("label_smoothing") and not {"robust", "exo_pair", "aot", "aot_unpaired", "udpo"} & set(losses):
        raise InputError(f"'train.label_smoothing' does nothing with {losses}. Use the loss 'robust'.")
    return {"seed": recipe.seed} | options | {"loss_weights": weights}


def dpo_config(recipe: Recipe, output_dir: Path) -> Any:
    options, device = train_options(recipe), pick_device(recipe.runtime)
    dtype = pick_dtype(recipe.runtime, device)
    if "gradient_checkpointing" not in options:
        options.setdefault("activation_checkpointing", device.type == "cuda")
    options.setdefault("dataloader_pin_memory", device.type == "cuda")
    fixed = {"use_cpu": device.type == "cpu", "bf16": dtype == torch.bfloat16, "disable_tqdm": True}
    return _built("train", DPOConfig, options | fixed | {"output_dir": str(output_dir)})


def lora_config(recipe: Recipe) -> Any:
    options = LORA_DEFAULTS | _checked("lora", recipe.lora, LoraConfig)
    if options["r"] < 1:
        raise InputError("'lora.r' must be above zero.")
    if options.get("bias", "none") != "none" or options.get("init_lora_weights", True) not in (True, "gaussian"):
        raise InputError(
            "'lora.bias' and 'lora.init_lora_weights' may not change the base weights or start away from them: "
            "the base is also the reference and the 'before' of the evaluation."
        )
    return _built("lora", LoraConfig, options)


def _built(section: str, kind: Any, options: dict[str, Any]) -> Any:
    try:
        return kind(**options)
    except (ValueError, TypeError) as error:
        named = [key for key, value in options.items() if str(error).startswith(f"{value} is not")]
        raise InputError(f"'{'.'.join([section, *named[:1]])}': {first_line(error)}") from None


def _checked(section: str, given: dict[str, Any], kind: Any) -> dict[str, Any]:
    """`given` with each value of its field's type. YAML reads 3e-4 as text, so numbers are converted too."""
    fields = {field.name: field for field in dataclasses.fields(kind) if field.init}
    checked = {}
    for key, value in given.items():
        if key not in fields:
            raise InputError(
                f"Unknown key '{section}.{key}'. {suggestion(f'{section}.{key}', (f'{section}.{f}' for f in fields))}"
            )
        if key in ("loss_type", "loss_weights") and not isinstance(value, list):
            value = str(value).split(",")
        annotation = fields[key].type if not isinstance(fields[key].type, str) else get_type_hints(kind)[key]
        try:
            adapter = TypeAdapter(list[annotation], config=ConfigDict(arbitrary_types_allowed=True))  # type: ignore[valid-type]
            checked[key] = adapter.validate_python([value])[0]
        except ValidationError as error:
            raise InputError(f"'{section}.{key}' cannot be {value!r}. {error.errors()[0]['msg']}.") from None
    return checked
