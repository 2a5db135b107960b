"""What work on a model costs on this machine, from its configuration and a timed matrix product. No weight is read."""

import math
import time
from dataclasses import dataclass

import torch

from evenhand.models.cpu.products import onednn_kind
from evenhand.models.weights import Weights

# The share of a plain matrix product's speed that a run reaches, and how much faster 8-bit layers are.
EFFICIENCY, INT8_GAIN = 0.5, 1.4
# Beside its products, a CPU spends as long on a layer as if it had this many more parameters.
LAYER_OVERHEAD = 1.5e6
# Bytes for the libraries, activations, and the keys and values of replies.
WORKING_MEMORY = 4e9


@dataclass(frozen=True)
class Costs:
    seconds_a_token: float
    memory: float


def costs(weights: Weights) -> Costs:
    network = weights.empty_network()
    parameters = sum(each.numel() for each in network.parameters())
    overhead = LAYER_OVERHEAD * network.config.get_text_config().num_hidden_layers * (weights.device.type == "cpu")
    speed = EFFICIENCY * _products_a_second(weights) * (INT8_GAIN if weights.in_8_bits else 1)
    size = 0.6 if weights.runtime.load_in_4bit else 2 if weights.in_8_bits else weights.dtype.itemsize
    return Costs((parameters + overhead) / speed, WORKING_MEMORY + size * parameters)


def _products_a_second(weights: Weights) -> float:
    size = 4096 if weights.device.type == "cuda" else 1024
    matrix, least = torch.ones(size, size, device=weights.device, dtype=weights.dtype), math.inf
    layer = torch.nn.Linear(size, size, bias=False, device="meta")
    layer.weight = torch.nn.Parameter(matrix, requires_grad=False)
    if matrix.is_cpu and (kind := onednn_kind(weights.dtype, room_for_a_copy=True)):
        layer = kind(layer)
    for _ in range(20):
        began = time.perf_counter()
        layer(matrix)[0, 0].item()
        least = min(least, time.perf_counter() - began)
    return size**3 / least
