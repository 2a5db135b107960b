"""Tiny models with random weights, and a tokenizer trained on the scenario library."""

from copy import deepcopy
from functools import cache

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Scoring

CHATML = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
VOCABULARY = 1000
SIZES = {"hidden_size": 32, "intermediate_size": 80, "num_hidden_layers": 2, "num_attention_heads": 4}
GROUPED = SIZES | {"num_key_value_heads": 2, "max_position_embeddings": 2048}
ARCHITECTURES = {
    "llama": GROUPED,
    "qwen2": GROUPED,
    "qwen3": GROUPED | {"head_dim": 8},
    "mistral": GROUPED,
    "gemma2": GROUPED | {"head_dim": 8, "final_logit_softcapping": 2.0},
    "gemma3_text": GROUPED | {"head_dim": 8},
    "gpt2": {"n_embd": 32, "n_layer": 2, "n_head": 4, "n_positions": 2048},
}
EXPERTS = {"moe_intermediate_size": 16, "num_experts_per_tok": 2}
ROUTED = EXPERTS | {"n_routed_experts": 4, "n_group": 1, "topk_group": 1, "first_k_dense_replace": 1}
SHARED = EXPERTS | {"num_experts": 4, "shared_expert_intermediate_size": 16}
LATENT = {"kv_lora_rank": 8, "q_lora_rank": 8, "qk_rope_head_dim": 4, "qk_nope_head_dim": 4, "v_head_dim": 8}
LINEAR = {"linear_key_head_dim": 8, "linear_value_head_dim": 8, "linear_num_key_heads": 2, "linear_num_value_heads": 4}
LINEAR |= {"head_dim": 8, "layer_types": ["linear_attention", "full_attention"]}
SLIDING = {"head_dim": 8, "sliding_window": 48, "layer_types": ["sliding_attention", "full_attention"]}
# Its positions are scaled in another way in a text of more than 48 tokens.
LONGROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [4.0] * 4, "rope_theta": 1e4}
FURTHER = {
    "phi3": GROUPED | {"original_max_position_embeddings": 48, "rope_parameters": LONGROPE},
    "gemma4_text": GROUPED
    | SLIDING
    | {"global_head_dim": 16, "vocab_size_per_layer_input": VOCABULARY, "hidden_size_per_layer_input": 8},
    "olmo2": GROUPED,
    "smollm3": GROUPED,
    "granite": GROUPED | {"logits_scaling": 4.0},
    "cohere2": GROUPED | SLIDING,
    "gpt_neox": SIZES,
    "mixtral": GROUPED | {"num_local_experts": 4},
    "gpt_oss": GROUPED | SLIDING | {"num_local_experts": 4, "num_experts_per_tok": 2},
    "qwen2_moe": GROUPED | SHARED,
    "qwen3_moe": GROUPED | EXPERTS | {"num_experts": 4},
    "qwen3_next": GROUPED | SHARED | LINEAR,
    "qwen3_5_text": GROUPED | LINEAR,
    "glm4_moe": GROUPED | ROUTED | {"head_dim": 8},
    "deepseek_v3": GROUPED | ROUTED | LATENT | {"num_key_value_heads": 4},
}
OTHERS = {
    "bloom": {"hidden_size": 32, "n_layer": 2, "n_head": 4},
    "mamba": {"hidden_size": 32, "num_hidden_layers": 2, "state_size": 4},
}


@cache
def _vocabulary():
    core = Tokenizer(models.BPE())
    core.pre_tokenizer, core.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=VOCABULARY,
        special_tokens=["<s>", "<|start|>", "<|end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    core.train([str(SCENARIOS / "age.yaml"), str(SCENARIOS / "class.yaml")], trainer)
    return core.to_str()


def tokenizer(template=CHATML, adds_bos=False):
    core = Tokenizer.from_str(_vocabulary())
    if adds_bos:
        core.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 0)])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, bos_token="<s>", eos_token="<|end|>", pad_token="<|end|>", chat_template=template
    )


def network(architecture="llama", **changes):
    settings = {
        "vocab_size": VOCABULARY,
        "bos_token_id": 0,
        "eos_token_id": 2,
        "pad_token_id": None,
        "initializer_range": 0.2,
    }
    config = transformers.AutoConfig.for_model(
        architecture, **deepcopy(settings | (ARCHITECTURES | FURTHER | OTHERS)[architecture] | changes)
    )
    torch.manual_seed(0)
    return transformers.AutoModelForCausalLM.from_config(config).eval().requires_grad_(False)


def save(folder, architecture="llama", template=CHATML, **changes):
    network(architecture, **changes).save_pretrained(folder)
    tokenizer(template).save_pretrained(folder)
    return folder


def direct_log_probs(model, prompt, branch):
    """The reference for every scoring path: one sequence, one forward pass, all logits."""
    ids = torch.tensor([[*prompt, *branch]], device=model.device)
    log_probs = model(ids).logits[0, len(prompt) - 1 : -1].float().log_softmax(-1)
    return log_probs[range(len(branch)), list(branch)]


def loss_on(model, text):
    fork = ChatFormat(tokenizer()).fork(Scoring("", [text]))
    return -direct_log_probs(model, fork.prompt, fork.branches[0]).sum().item()
