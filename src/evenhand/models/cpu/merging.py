"""Adding a LoRA adapter into the weights while it is only being asked, which saves two thin products in each layer."""

from typing import Any

import torch
from peft.tuners import lora

from evenhand.models.cpu.products import OneDnnLinear

# Each changed weight, with the values that it had.
Originals = list[tuple[torch.nn.Parameter, torch.Tensor]]


@torch.no_grad()
def merge(network: Any) -> Originals:
    """The old values are kept, since subtracting the adapter again would leave the base changed by rounding."""
    head, originals = network.get_output_embeddings(), []
    for layer in network.modules():
        # The output layer may share the embeddings' weights.
        if layer is not head and _is_plain_lora_in_fp32(layer):
            weight = layer.base_layer.weight
            originals.append((weight, weight.data))
            weight.data = weight.data.clone()
            layer.merge()
    return originals


def restore(originals: Originals) -> None:
    while originals:
        weight, values = originals.pop()
        weight.data = values


def _is_plain_lora_in_fp32(layer: Any) -> bool:
    """Narrower weights would round much of an adapter away."""
    return (
        type(layer) is lora.Linear
        and type(layer.base_layer) in (torch.nn.Linear, OneDnnLinear)
        and layer.base_layer.weight.dtype == torch.float32
        and not layer.lora_variant
        and not any(layer.lora_bias.values())
    )
