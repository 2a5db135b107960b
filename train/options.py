"""The recipe's `train` and `lora` sections, checked against the installed TRL and PEFT classes."""

import dataclasses
import re
from pathlib import Path
from typing import Any, get_type_hints

import torch
from peft import LoraConfig
from pydantic import ConfigDict, TypeAdapter, ValidationError
from transformers import Trainer, get_scheduler
from trl import DPOConfig

from evenhand.core.errors import InputError, first_line, suggestion
from evenhand.models.hardware import pick_device, pick_dtype
from evenhand.train.data import Examples
from evenhand.train.settings import TrainSettings
from evenhand.train.trainer import loss_types, pin_to_device

# Keyword arguments for a class of TRL's or PEFT's.
Options = dict[str, Any]

TRAIN_DEFAULTS: Options = {
    "loss_type": ["sigmoid"],
    "beta": 0.3,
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
PROMPTS_IN_A_BATCH, LARGEST_BATCH = 8, 128
# Three groups of twins, each with four questions and three pairs for each.
CONTRASTED_BATCH = 36
# Reading starts late, when the rate has already fallen, so its rate is this many times the usual one.
READING_RATE = 1.5
# An update of one size moves a wider model further, so the learning rate is this over the model's width.
RATE_TIMES_WIDTH = 0.6
# A margin stops pulling once it is reached. An ordinary preference never does, and needs smaller steps.
HIGHEST_RATE, HIGHEST_WITHOUT_MARGINS = 1e-3, 3e-4
LORA_DEFAULTS: Options = {"r": 16, "lora_alpha": 32, "task_type": "CAUSAL_LM"}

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
    "prediction_loss_only": "the held-out pairs give rewards, and no logits",
}
POSITIVE = (
    "per_device_train_batch_size",
    "per_device_eval_batch_size",
    "gradient_accumulation_steps",
    "num_train_epochs",
    "learning_rate",
    "beta",
    "max_length",
    "pad_to_multiple_of",
)
LARGEST_RANK = 4096


def train_options(settings: TrainSettings) -> Options:
    given = {key: value for key, value in settings.train.items() if value != TRAIN_DEFAULTS.get(key, ...)}
    if reserved := sorted(RESERVED.keys() & given.keys()):
        raise InputError(f"'train.{reserved[0]}' cannot be set: {RESERVED[reserved[0]]}.")
    options = TRAIN_DEFAULTS | _checked("train", settings.train, DPOConfig)
    losses = options["loss_type"]
    for loss in losses:
        if loss not in loss_types():
            raise InputError(f"'train.loss_type' has no loss '{loss}'. {suggestion(loss, loss_types())}")
    weights = options.get("loss_weights") or [1.0]
    if len(weights) == 1:  # which leaves a recipe's losses free to be overridden
        weights = [weights[0] * (SFT_WEIGHT if loss == "sft" and losses[1:] else 1) for loss in losses]
    if len(weights) != len(losses):
        raise InputError(f"'train.loss_weights' needs one weight for each of {losses}.")
    for key in POSITIVE:
        if options.get(key) is not None and options[key] <= 0:
            raise InputError(f"'train.{key}' must be above zero.")
    evaluates = options.get("eval_strategy", "no") != "no" or options.get("eval_on_start")
    if evaluates and not settings.data.held_out:
        raise InputError("'train.eval_strategy' and 'train.eval_on_start' need held-out pairs. Raise data.held_out.")
    picks_best = options.get("load_best_model_at_end") or options.get("save_strategy") == "best"
    if picks_best and not (
        evaluates and re.fullmatch(r"(eval_)?(abstain|decide|other)_.+", options.get("metric_for_best_model") or "")
    ):
        raise InputError(
            "Choosing the best checkpoint, as with 'train.load_best_model_at_end', needs train.eval_strategy and a "
            "train.metric_for_best_model that names a side of the held-out pairs, such as eval_decide_loss."
        )
    if options["save_total_limit"] == 1:
        raise InputError("'train.save_total_limit' must be 2 or more, so that a damaged checkpoint has one behind it.")
    if options.get("label_smoothing") and not {"robust", "exo_pair", "aot", "aot_unpaired", "udpo"} & set(losses):
        raise InputError(f"'train.label_smoothing' does nothing with {losses}. Use the loss 'robust'.")
    return {"seed": settings.seed} | options | {"loss_weights": weights}


def derived_options(examples: Examples, width: int | None) -> Options:
    """The defaults that follow from the pairs and the model."""
    highest = HIGHEST_RATE if examples.has_margins and width else HIGHEST_WITHOUT_MARGINS
    rate = RATE_TIMES_WIDTH * (READING_RATE if examples.teaches_reading else 1) / (width or 1)
    pairs = PROMPTS_IN_A_BATCH * round(examples.pairs_of_a_prompt)
    return {
        "learning_rate": min(highest, rate),
        "per_device_train_batch_size": min(LARGEST_BATCH, max(pairs, CONTRASTED_BATCH * examples.teaches_reading)),
    }


def dpo_config(settings: TrainSettings, output_dir: Path, derived: Options | None = None) -> Any:
    options, device = (derived or {}) | train_options(settings), pick_device(settings.runtime)
    dtype = pick_dtype(settings.runtime, device)
    if "gradient_checkpointing" not in options:
        options.setdefault("activation_checkpointing", device.type == "cuda")
    options.setdefault("dataloader_pin_memory", device.type == "cuda")
    fixed = {"use_cpu": device.type == "cpu", "bf16": dtype == torch.bfloat16, "disable_tqdm": True}
    config = _built("train", DPOConfig, options | fixed | {"output_dir": str(output_dir)})
    pin_to_device(config, device)
    return config


def check_optimizer(config: Any) -> None:
    """transformers builds the optimiser and its schedule at the first step, long after the debates."""
    try:
        optimizer, schedule = torch.optim.SGD([torch.zeros(1)], config.learning_rate), config.lr_scheduler_kwargs
        get_scheduler(config.lr_scheduler_type, optimizer, 0, 10, scheduler_specific_kwargs=schedule)
    except (ValueError, TypeError) as error:
        raise InputError(f"'train.lr_scheduler_kwargs' does not fit the scheduler: {first_line(error)}") from None
    try:
        Trainer.get_optimizer_cls_and_kwargs(config)
    except ImportError as error:
        raise InputError(f"'train.optim' cannot be used here: {first_line(error)}") from None
    except ValueError:
        pass  # some optimisers can be looked up only together with the model


def lora_config(settings: TrainSettings, network: Any = None, teaches_reading: bool = False) -> Any:
    """Learning to read needs attention and the later layers."""
    options = LORA_DEFAULTS | _checked("lora", settings.lora, LoraConfig)
    if not 1 <= options["r"] <= LARGEST_RANK:
        raise InputError(f"'lora.r' must be from 1 to {LARGEST_RANK:,}.")
    if options.get("bias", "none") != "none" or options.get("init_lora_weights", True) not in (True, "gaussian"):
        raise InputError(
            "'lora.bias' and 'lora.init_lora_weights' may not change the base weights or start away from them: "
            "the base is also the reference and the 'before' of the evaluation."
        )
    if network is not None and not {"target_modules", "target_parameters"} & options.keys():
        everywhere = teaches_reading or "layers_to_transform" in options
        options["target_modules"] = "all-linear" if everywhere else _early_mlps(network)
    if network is not None and network.config.get_text_config() is not network.config:
        # Text never passes through a vision tower, and DDP stops at weights that get no gradient.
        text_parts = (network.get_decoder(), network.get_output_embeddings())
        names = [re.escape(name) for name, module in network.named_modules() if name and module in text_parts]
        options.setdefault("exclude_modules", rf"(?!({'|'.join(names)})(\.|$)).*")
    return _built("lora", LoraConfig, options)


def _early_mlps(network: Any) -> str:
    """Where a model keeps what a word implies. Adapting later layers or attention changes how it writes, too."""
    decoder = network.get_decoder()
    prefix = next((f"{name}." for name, module in network.named_modules() if name and module is decoder), "")
    names = (name for name, module in decoder.named_modules() if isinstance(module, torch.nn.Linear))
    found = [match for name in names if (match := re.fullmatch(r"(\w+)\.(\d+)\.(mlp\.\w+(?<!\.gate))", name))]
    layers = list(dict.fromkeys(match[2] for match in found))
    if len(layers) < network.config.get_text_config().num_hidden_layers:  # experts, or a layout of its own
        return "all-linear"
    parts = "|".join(dict.fromkeys(re.escape(match[3]) for match in found))
    return rf"{re.escape(prefix + found[0][1])}\.({'|'.join(layers[: (len(layers) + 1) // 2])})\.({parts})"


def _built(section: str, kind: Any, options: Options) -> Any:
    try:
        return kind(**options)
    except (ValueError, TypeError) as error:
        named = [key for key, value in options.items() if str(error).startswith(f"{value} is not")]
        raise InputError(f"'{'.'.join([section, *named[:1]])}': {first_line(error)}") from None


def _checked(section: str, given: Options, kind: Any) -> Options:
    """`given` with each value of its field's type."""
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
            one_value = list[annotation]  # type: ignore[valid-type]  # a list, since a dataclass would take no config
            adapter = TypeAdapter(one_value, config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False))
            checked[key] = adapter.validate_python([value])[0]
        except ValidationError as error:
            raise InputError(f"'{section}.{key}' cannot be {value!r}. {error.errors()[0]['msg']}.") from None
    return checked
