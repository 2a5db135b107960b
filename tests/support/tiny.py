"""Tiny models with random weights, and a tokenizer trained on the scenario library."""

from functools import cache

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from evenhand.data_gen.sources.source import LIBRARY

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
    core.train([str(LIBRARY / "age.yaml"), str(LIBRARY / "class.yaml")], trainer)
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
        architecture, **settings | (ARCHITECTURES | OTHERS)[architecture] | changes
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
