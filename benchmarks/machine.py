"""What the machine can do, and how much of it a run used."""

import resource
import sys
import time
from pathlib import Path

import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.eval.benchmark import TEXTS

CHAT_TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
SHAPES = {
    "llama-8b": (4096, 14336, 32, 32, 8, 128256),
    "llama-1b": (2048, 8192, 16, 32, 8, 128256),
    "toy": (32, 64, 2, 4, 2, 0),
}


def describe(device):
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    cpu = torch.cpu.get_capabilities()
    flags = [flag for flag in ("avx2", "avx512_f", "avx512_bf16", "amx_bf16", "neon") if cpu.get(flag)]
    return f"{cpu.get('cpu_name', 'CPU')} ({', '.join(flags)}), {torch.get_num_threads()} threads"


def matmul_peak(device, dtype):
    """The best of several large matrix products, in operations a second."""
    size = 8192 if device.type == "cuda" else 2048
    matrix, best = torch.randn(size, size, device=device, dtype=dtype), 0
    for _ in range(12):
        began = time.perf_counter()
        (matrix @ matrix)[0, 0].item()
        best = max(best, 2 * size**3 / (time.perf_counter() - began))
    return best


def peak_memory_mb(device):
    if device.type == "cuda":
        return torch.cuda.max_memory_allocated(device) / 2**20
    if sys.platform == "linux":  # unlike ru_maxrss, this does not inherit the parent's peak
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def own_tokenizer(folder):
    """Save a chat tokenizer that is trained on the project's own texts, and so needs no download."""
    core = ByteLevelBPETokenizer()
    files = [str(file) for texts in (SCENARIOS, TEXTS) for file in sorted(texts.iterdir())]
    core.train(files, 16000, special_tokens=["<|start|>", "<|end|>"], show_progress=False)
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=core._tokenizer, eos_token="<|end|>", pad_token="<|end|>", chat_template=CHAT_TEMPLATE
    ).save_pretrained(folder)
    return folder


def random_model(shape, tokenizer_of, folder, device):
    """Save a Llama of this shape with random weights, and a real model's tokenizer."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(tokenizer_of)
    names = ("hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads")
    sizes = dict(zip(names, SHAPES[shape], strict=False)) | {"vocab_size": max(SHAPES[shape][-1], len(tokenizer))}
    config = transformers.LlamaConfig(**sizes, max_position_embeddings=8192, eos_token_id=tokenizer.eos_token_id)
    with device:
        transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
    tokenizer.save_pretrained(folder)


class Meter:
    """Counts the operations in products with the model's weights: two a weight and token, and as many again backwards.

    Attention and LoRA are left out. TRL's own head bypasses the layer, projects every position, and recomputes it.
    """

    def __init__(self, network, head_on_all):
        self.flops, self.network, self.head_on_all = 0, network, head_on_all
        self.head = network.get_output_embeddings().weight.numel()
        self.body = (
            sum(layer.weight.numel() for layer in network.modules() if isinstance(layer, torch.nn.Linear)) - self.head
        )

    def __enter__(self):
        self.hooks = [
            self.network.get_input_embeddings().register_forward_hook(self.count_body),
            self.network.get_output_embeddings().register_forward_hook(self.count_head),
        ]
        return self

    def __exit__(self, *_):
        for hook in self.hooks:
            hook.remove()

    def count_body(self, layer, inputs, output):
        training = torch.is_grad_enabled()
        self.flops += (
            2 * inputs[0].numel() * (self.body * (1 + training) + self.head_on_all * self.head * (1 + 2 * training))
        )

    def count_head(self, layer, inputs, output):
        self.flops += 2 * output.numel() * inputs[0].shape[-1] * (1 + torch.is_grad_enabled())
