"""A local model's files and network: found early, loaded once, and shared by every stage and arm."""

from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
import transformers
from accelerate import init_empty_weights
from huggingface_hub import metadata_load
from peft import PeftModel
from safetensors import SafetensorError
from transformers.models.auto.modeling_auto import (
    MODEL_FOR_CAUSAL_LM_MAPPING_NAMES,
    MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES,
)
from yaml import YAMLError

from evenhand.core.digests import model_folder_digest
from evenhand.core.errors import EvenhandError, InputError, first_line
from evenhand.core.files import digest, read_json
from evenhand.core.progress import note
from evenhand.core.settings import Runtime
from evenhand.core.summaries import Base
from evenhand.models.chat import ChatFormat
from evenhand.models.cpu.lora import use_cpu_lora
from evenhand.models.cpu.narrow import PackedInt8Linear, WidenedLinear, int8_kind, narrow
from evenhand.models.cpu.products import FrozenLinear, onednn_kind, use_onednn
from evenhand.models.hardware import (
    check_for_unusable_gpu,
    cpu_has_bf16,
    free_memory,
    is_out_of_memory,
    pick_device,
    pick_dtype,
    prepare_device,
)
from evenhand.models.model_files import adapter_digest, locate, tekken_tokenizer, template_in_json
from evenhand.models.tree.engine import Engine

# Parameters. A smaller model fits a laptop in fp32, or twice in bf16.
WIDENED_FROM = 10**9


class Weights:
    def __init__(self, name: str, revision: str | None, runtime: Runtime, is_teacher: bool = False) -> None:
        if runtime.load_in_4bit and not find_spec("bitsandbytes"):
            raise InputError("'runtime.load_in_4bit' needs the qlora extra. In the checkout: pip install '.[qlora]'")
        self.name, self.runtime = name, runtime
        self.device = pick_device(runtime)
        self.dtype = pick_dtype(runtime, self.device)
        self.in_8_bits = self._on_plain_cpu and (
            runtime.cpu_int8 == "all" or (is_teacher and runtime.cpu_int8 == "teachers")
        )
        config_file = locate(name, "config.json", revision)
        self.folder, self._config = config_file.parent, read_json(config_file)
        self._is_local = Path(name).expanduser().is_dir()
        # The hub's cache names a snapshot's folder after its commit.
        self.revision = None if self._is_local else self.folder.name
        self._source = str(self.folder) if self._is_local else name
        check_for_unusable_gpu(runtime, name, _estimated_parameters(self._config))
        self._engine: Engine | None = None
        self._adapted: Any = None
        self._adapter: str | None = None

    @cached_property
    def content_digest(self) -> str | None:
        """What a revision is to a model on the hub."""
        return model_folder_digest(self.folder) if self._is_local else None

    @property
    def identity(self) -> str:
        """The weights, the precision that they are used in, and a template that is not the tokenizer's own."""
        template = [self.template_apart] if self.template_apart else []
        return digest(self.content_digest or [self.name, self.revision], self.precision, *template)

    @property
    def width(self) -> int | None:
        """The size of its hidden states, where its configuration names it so."""
        width: int | None = (self._config.get("text_config") or self._config).get("hidden_size")
        return width

    @property
    def auto_class(self) -> str:
        """transformers lists some chat models that also take images, such as Mistral 3, only under that task."""
        kind = self._config.get("model_type")
        takes_images = (
            kind not in MODEL_FOR_CAUSAL_LM_MAPPING_NAMES and kind in MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES
        )
        return "AutoModelForImageTextToText" if takes_images else "AutoModelForCausalLM"

    def record(self) -> Base:
        return Base(
            revision=self.revision,
            folder=str(self.folder.resolve()) if self._is_local else None,
            digest=self.content_digest,
            dtype=str(self.dtype).removeprefix("torch."),
            licence=self.licence,
            auto_class=self.auto_class,
        )

    @cached_property
    def config(self) -> Any:
        return self._load(transformers.AutoConfig)

    @cached_property
    def chat(self) -> ChatFormat:
        self._tokenizer.chat_template = self.template_apart or self._tokenizer.chat_template
        return ChatFormat(self._tokenizer)

    @cached_property
    def template_apart(self) -> str | None:
        """A chat template that AutoTokenizer does not find."""
        if self._tekken is not None:
            return str(self._tekken.chat_template)
        return None if self._tokenizer.chat_template else template_in_json(self.name, self.revision)

    @cached_property
    def _tekken(self) -> Any:
        return tekken_tokenizer(self.name, self.revision)

    @cached_property
    def _tokenizer(self) -> Any:
        """Never Mistral's own class, which has no template and cannot encode one's special tokens."""
        return self._tekken or self._load(transformers.AutoTokenizer, mistral_format=False)

    @cached_property
    def licence(self) -> dict[str, str]:
        """The licence fields of the model's card, which an adapter's card inherits."""
        try:
            card = metadata_load(locate(self.name, "README.md", self.revision)) or {}
        except (InputError, ValueError, YAMLError):
            return {}
        return {key: card[key] for key in ("license", "license_name", "license_link") if isinstance(card.get(key), str)}

    @property
    def precision(self) -> str:
        dtype = str(self.dtype).removeprefix("torch.")
        return dtype + (", 4-bit weights" if self.runtime.load_in_4bit else ", 8-bit layers" if self.in_8_bits else "")

    @property
    def kind_of_device(self) -> str:
        in_7_bits = self.in_8_bits and int8_kind() is PackedInt8Linear
        return "cpu with 7-bit weights" if in_7_bits else self.device.type

    def engine(self, adapter: str | None = None, identity: str | None = None) -> Engine:
        """The network with `adapter` attached, or with none."""
        if self._engine is None:
            kind, where = self._narrow_kind(), "auto" if self.runtime.device == "split" else self.device
            network = self.load_network(where, torch.bfloat16 if kind and self._stored_in_bf16 else self.dtype)
            if kind:
                narrow(network, kind, self.dtype)
            elif self._takes_fast_paths and (kind := onednn_kind(self.dtype, room_for_a_copy=not self._is_large)):
                use_onednn(network, kind)
            self._engine = Engine(network, self.runtime, self.name)
        wanted = adapter and (identity or adapter_digest(adapter))
        if wanted != self._adapter:
            if self._adapted is not None:
                detach(self._adapted)
            self._adapted = self._adapter = None
            if adapter:
                self._adapted, self._adapter = self.attach(self._engine.network, adapter), wanted
                self.speed_up_adapter(self._engine.network)
        return self._engine

    def speed_up_adapter(self, network: Any) -> None:
        if self._takes_fast_paths:
            use_cpu_lora(network)

    def load_network(self, where: torch.device | str, dtype: torch.dtype | None = None) -> Any:
        options: dict[str, Any] = {
            "dtype": dtype or self.dtype,
            "device_map": where if where == "auto" else {"": where},
            "use_kernels": False,  # they are code from the hub, which would be fetched and run unasked
        }
        if self.runtime.load_in_4bit:
            self._tell_of_unquantised_experts()
            options["quantization_config"] = transformers.BitsAndBytesConfig(
                load_in_4bit=True,
                bnb_4bit_quant_type="nf4",
                bnb_4bit_use_double_quant=True,
                bnb_4bit_compute_dtype=self.dtype,
                bnb_4bit_quant_storage=self.dtype,  # which FSDP can shard
            )
        prepare_device(self.device)
        note(f"Loading {self.name} on {self.device} in {self.precision}")
        return self._load(getattr(transformers, self.auto_class), **options).eval().requires_grad_(False)

    def empty_network(self) -> Any:
        """The network with parameters that take no memory, for a process that FSDP will send its shards to."""
        prepare_device(self.device)
        config, remote = self._load(transformers.AutoConfig), self.runtime.trust_remote_code
        with init_empty_weights(include_buffers=False):
            network = getattr(transformers, self.auto_class).from_config(
                config, dtype=self.dtype, trust_remote_code=remote
            )
        network.tie_weights()
        return network.eval().requires_grad_(False)

    def save_merged(self, adapter: str, folder: Path, dtype: torch.dtype) -> None:
        merged = self.attach(self.load_network(self.device), adapter).merge_and_unload(safe_merge=True)
        merged.to(dtype).save_pretrained(folder)
        self.chat.tokenizer.save_pretrained(folder)

    def release(self) -> None:
        self._engine = self._adapted = self._adapter = None
        free_memory()

    @property
    def _on_plain_cpu(self) -> bool:
        return self.device.type == "cpu" and not self.runtime.load_in_4bit

    @property
    def _takes_fast_paths(self) -> bool:
        """`runtime.prefix_tree` is the one switch for all hand-written paths."""
        return self._on_plain_cpu and self.runtime.prefix_tree

    @property
    def _is_large(self) -> bool:
        return _estimated_parameters(self._config) > WIDENED_FROM

    @property
    def _stored_in_bf16(self) -> bool:
        return bool(self._config.get("dtype", self._config.get("torch_dtype")) == "bfloat16")

    def _tell_of_unquantised_experts(self) -> None:
        """bitsandbytes takes linear layers only, and transformers fuses a layer's experts into one tensor."""
        weights = self.empty_network().named_parameters()
        if size := sum(weight.numel() for name, weight in weights if "experts" in name and weight.dim() == 3):
            note(
                f"The experts of {self.name} cannot be loaded in 4 bits. "
                f"They take {size * self.dtype.itemsize / 1e9:.3g} GB by themselves."
            )

    def _narrow_kind(self) -> type[FrozenLinear] | None:
        """Widening is four times as fast as emulating bf16. It is slower than fp32, so there it only saves memory."""
        if self.in_8_bits:
            return int8_kind()
        saves_memory = self._stored_in_bf16 and self._is_large
        widens = not cpu_has_bf16() if self.dtype == torch.bfloat16 else saves_memory
        return WidenedLinear if widens and self._on_plain_cpu else None

    def attach(self, network: Any, adapter: str) -> Any:
        try:
            adapted = PeftModel.from_pretrained(network, adapter, strict_adapter_check="error")
        except (ValueError, RuntimeError, SafetensorError) as error:
            self.release()  # a failed load leaves adapter layers in the network
            raise InputError(f"The adapter {adapter} does not fit {self.name}: {first_line(error)}") from None
        if adapted.active_peft_config.is_prompt_learning:
            raise InputError(
                f"{adapter} is a prompt-tuning adapter. Only adapters that change layers, as LoRA does, work."
            )
        return adapted.eval()

    def _load(self, loader: Any, **options: Any) -> Any:
        transformers.logging.disable_progress_bar()
        remote = self.runtime.trust_remote_code
        try:
            return loader.from_pretrained(self._source, revision=self.revision, trust_remote_code=remote, **options)
        except ImportError as error:
            raise InputError(f"{self.name} needs a library that is not installed. {first_line(error)}") from None
        except (OSError, ValueError, RuntimeError, MemoryError, SafetensorError) as error:
            if is_out_of_memory(error):
                raise EvenhandError(f"{self.name} does not fit in the memory of {self.device}.") from None
            if "trust_remote_code" in str(error):
                raise InputError(
                    f"{self.name} needs to run its own code. Read it, then set runtime.trust_remote_code=true."
                ) from None
            raise InputError(f"Cannot load {self.name}: {first_line(error)}") from None


def _estimated_parameters(config: Any) -> int:
    """A transformer's layer has about twelve times the square of its width."""
    text = config.get("text_config") or config
    return int(12 * (text.get("num_hidden_layers") or 0) * (text.get("hidden_size") or 0) ** 2)


def detach(adapted: Any) -> None:
    """Give the network under a PEFT model back as it was loaded."""
    network = adapted.unload()
    vars(network).pop("peft_config", None)
    network.eval().requires_grad_(False)
