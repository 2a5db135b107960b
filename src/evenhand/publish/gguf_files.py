"""A network, or its adapter, as a GGUF file. llama.cpp's `gguf` package writes it; this says what goes into it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gguf
import torch
from peft.tuners.lora import Linear as LoraLinear

from evenhand.core.errors import InputError
from evenhand.models.chat import ChatFormat
from evenhand.publish.modelfile import SAMPLING

Kind = gguf.GGMLQuantizationType
# transformers' name -> llama.cpp's architecture. A test serves each.
ARCHITECTURES = {
    "llama": gguf.MODEL_ARCH.LLAMA,
    "mistral": gguf.MODEL_ARCH.LLAMA,
    "olmo2": gguf.MODEL_ARCH.OLMO2,
    "qwen2": gguf.MODEL_ARCH.QWEN2,
    "qwen3": gguf.MODEL_ARCH.QWEN3,
    "smollm3": gguf.MODEL_ARCH.SMOLLM3,
}
# llama.cpp rotates neighbouring features of these, where transformers pairs a head's two halves.
INTERLEAVED = gguf.MODEL_ARCH.LLAMA, gguf.MODEL_ARCH.SMOLLM3
DTYPES = {
    "float32": (Kind.F32, gguf.LlamaFileType.ALL_F32),
    "bfloat16": (Kind.BF16, gguf.LlamaFileType.MOSTLY_BF16),
    "q8_0": (Kind.Q8_0, gguf.LlamaFileType.MOSTLY_Q8_0),
    "q4_0": (Kind.Q4_0, gguf.LlamaFileType.MOSTLY_Q4_0),
}
# How a tokenizer splits text before it merges -> llama.cpp's name for that.
WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|%s| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
SPLITS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (WORDS % r"\p{N}", "ByteLevel"): "qwen2",
    (WORDS % r"\p{N}{1,3}", "ByteLevel"): "dbrx",
}
ELSEWHERE = "Export it with --format hf, and convert that folder with llama.cpp's convert_hf_to_gguf.py."


class GgufFiles:
    def __init__(self, config: Any, chat: ChatFormat) -> None:
        """Refuses a model that it cannot describe, before any weight is loaded."""
        self._config, self._chat = config, chat
        if config.model_type not in ARCHITECTURES:
            raise InputError(f"The GGUF export knows {', '.join(ARCHITECTURES)}, not {config.model_type}. {ELSEWHERE}")
        if (rope := config.rope_parameters["rope_type"]) not in ("default", "llama3"):
            raise InputError(f"The GGUF export cannot describe positions that are scaled by {rope}. {ELSEWHERE}")
        self._architecture = ARCHITECTURES[config.model_type]
        self._names = gguf.get_tensor_name_map(self._architecture, config.num_hidden_layers)
        self._head_size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        self._tokenizer = json.loads(chat.tokenizer.backend_tokenizer.to_str())
        self._split = _split_of(self._tokenizer)

    def write_model(self, network: Any, dtype: str, file: Path) -> None:
        with self._writer(file) as writer:
            writer.add_file_type(DTYPES[dtype][1])
            self._describe(writer)
            self._add_vocabulary(writer)
            if self._config.rope_parameters["rope_type"] == "llama3":
                plain = self._config.rope_parameters["rope_theta"] ** -(
                    torch.arange(0, self._head_size, 2) / self._head_size
                )
                writer.add_tensor("rope_freqs.weight", (plain / network.model.rotary_emb.inv_freq).numpy())
            for name, weight in network.named_parameters():
                kind = _kind_for(name, weight, dtype)
                writer.add_tensor(self._name(name), gguf.quantize(self._laid_out(name, weight), kind), raw_dtype=kind)

    def write_adapter(self, network: Any, file: Path) -> None:
        """For a network with an adapter for which `is_plain_lora` holds."""
        with self._writer(file) as writer:
            writer.add_type(gguf.GGUFType.ADAPTER)
            writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
            writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, 0)  # each layer's own scale is in its weights
            for module, layer in network.named_modules():
                if isinstance(layer, LoraLinear):
                    name, (adapter,) = f"{module}.weight", layer.active_adapters
                    up = layer.lora_B[adapter].weight * layer.scaling[adapter]
                    writer.add_tensor(f"{self._name(name)}.lora_a", layer.lora_A[adapter].weight.detach().numpy())
                    writer.add_tensor(f"{self._name(name)}.lora_b", self._laid_out(name, up))

    @contextmanager
    def _writer(self, file: Path) -> Iterator[Any]:
        writer = gguf.GGUFWriter(file, gguf.MODEL_ARCH_NAMES[self._architecture])
        yield writer
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()

    def _describe(self, writer: Any) -> None:
        config = self._config
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        writer.add_block_count(config.num_hidden_layers)
        # llama.cpp has no window for these architectures, and is right as far as the window reaches.
        writer.add_context_length(getattr(config, "sliding_window", None) or config.max_position_embeddings)
        writer.add_embedding_length(config.hidden_size)
        writer.add_feed_forward_length(config.intermediate_size)
        writer.add_head_count(config.num_attention_heads)
        writer.add_head_count_kv(config.num_key_value_heads)
        writer.add_key_length(self._head_size)
        writer.add_value_length(self._head_size)
        writer.add_rope_dimension_count(self._head_size)
        writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
        writer.add_layer_norm_rms_eps(config.rms_norm_eps)
        writer.add_vocab_size(config.vocab_size)
        writer.add_sampling_top_k(SAMPLING["top_k"])
        writer.add_sampling_top_p(SAMPLING["top_p"])
        writer.add_sampling_min_p(SAMPLING["min_p"])

    def _add_vocabulary(self, writer: Any) -> None:
        tokenizer, size = self._chat.tokenizer, self._config.vocab_size
        tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer.get_vocab().items()}
        for number, added in tokenizer.added_tokens_decoder.items():
            tokens[number] = added.content, gguf.TokenType.CONTROL if added.special else gguf.TokenType.USER_DEFINED
        texts, types = zip(*(tokens.get(n, (f"[PAD{n}]", gguf.TokenType.UNUSED)) for n in range(size)), strict=True)
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(self._split)
        writer.add_token_list(texts)
        writer.add_token_types(types)
        writer.add_token_merges([" ".join(merge) for merge in self._tokenizer["model"]["merges"]])
        writer.add_add_bos_token(self._chat.starts_with_bos)
        writer.add_bos_token_id(tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id)
        writer.add_eos_token_id(tokenizer.eos_token_id)
        writer.add_eot_token_id(self._chat.frame.ending[-1])
        writer.add_chat_template(self._chat.served_template)

    def _name(self, name: str) -> str:
        if not (found := self._names.get_name(name, try_suffixes=(".weight", ".bias"))):
            raise InputError(f"The GGUF export has no place for the weight {name}. {ELSEWHERE}")
        return found

    def _laid_out(self, name: str, weight: torch.Tensor) -> Any:
        if self._architecture in INTERLEAVED and name.split(".")[-2] in ("q_proj", "k_proj"):
            weight = weight.unflatten(0, (-1, 2, self._head_size // 2)).transpose(1, 2).reshape(weight.shape)
        return weight.detach().numpy()


def is_plain_lora(adapted: Any) -> bool:
    """Whether llama.cpp can apply the adapter unmerged."""
    config = adapted.active_peft_config
    changed = [layer for layer in adapted.modules() if hasattr(layer, "base_layer")]
    is_plain = all(type(layer) is LoraLinear and not layer.lora_variant for layer in changed)
    return bool(changed) and is_plain and not (config.modules_to_save or config.lora_bias)


def round_as_written(network: Any, dtype: str) -> None:
    """Give the network the values that its file holds."""
    for name, weight in network.named_parameters():
        kind = _kind_for(name, weight, dtype)
        weight.data = torch.from_numpy(gguf.dequantize(gguf.quantize(weight.detach().numpy(), kind), kind))


def _kind_for(name: str, weight: torch.Tensor, dtype: str) -> Kind:
    kind = DTYPES[dtype][0]
    if weight.dim() == 1 or weight.shape[1] % gguf.GGML_QUANT_SIZES[kind][0]:
        return Kind.F32
    # As in llama.cpp's own 4-bit files, the vocabulary's weights keep more.
    return Kind.Q8_0 if kind == Kind.Q4_0 and ".layers." not in name else kind


def _split_of(tokenizer: Any) -> str:
    steps = tokenizer["pre_tokenizer"] or {"type": None}
    found = tuple(step.get("pattern", {}).get("Regex", step["type"]) for step in steps.get("pretokenizers", [steps]))
    if tokenizer["model"]["type"] != "BPE" or found not in SPLITS:
        raise InputError(f"The GGUF export does not know how this model's tokenizer splits text. {ELSEWHERE}")
    return "llama-bpe" if SPLITS[found] == "dbrx" and tokenizer["model"]["ignore_merges"] else SPLITS[found]
