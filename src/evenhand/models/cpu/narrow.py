"""Frozen linear layers whose weights are stored more narrowly than the network computes: in bf16, or in 8 bits."""

import math
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any

import torch

from evenhand.models.cpu.products import FrozenLinear, onednn_kind, replace_layers

# Inputs are mixed in groups of this many before they are rounded.
MIXED = 64
# Weights are widened this many at a time, so that they are still in the CPU's cache when they are used.
WIDENED = 2**20
# Likewise for the inputs and outputs that are rounded and restored, which takes several passes over them.
ROUNDED = 2**17


class WidenedLinear(FrozenLinear):
    """bf16 weights, multiplied in fp32. The values are those of fp32 weights, in half the memory."""

    def outputs(self, x: torch.Tensor) -> torch.Tensor:
        y, step = x.new_empty(len(x), self.out_features), max(1, WIDENED // self.in_features)
        for rows, columns in zip(self.weight.split(step), y.split(step, 1), strict=True):
            torch.mm(x, rows.float().T, out=columns)
        return y

    def gradient(self, dy: torch.Tensor) -> torch.Tensor:
        dx, step = dy.new_zeros(len(dy), self.in_features), max(1, WIDENED // self.in_features)
        for rows, columns in zip(self.weight.split(step), dy.split(step, 1), strict=True):
            dx.addmm_(columns, rows.float())
        return dx


class Int8Linear(FrozenLinear):
    """Weights and inputs in 8 bits, with a scale for each output and each token.

    A few of a language model's features are far larger than the rest, and would leave those no precision. So weights
    and inputs are turned by one rotation, which spreads such features out and does not change the product.
    """

    largest_weight = 127

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__(layer)
        weight, scales = _rounded(layer.weight, _rotated, self.largest_weight)
        self.weight, self.scales = torch.nn.Parameter(weight, requires_grad=False), scales.T

    def outputs(self, x: torch.Tensor) -> torch.Tensor:
        rounded, scales = _rounded(x, _rotated)
        return _restored(torch._int_mm(rounded, self.weight.T), scales).mul_(self.scales)

    def gradient(self, dy: torch.Tensor) -> torch.Tensor:
        rounded, scales = _rounded(dy, self.scales.mul)
        return _rotated(_restored(torch._int_mm(rounded, self.weight), scales))


class PackedInt8Linear(Int8Linear):
    """For a CPU with AVX2 and no AVX-512 VNNI, where `torch._int_mm` is a plain loop, 25 times slower than fp32.

    AVX2 adds two products in 16 bits, so the weights give up one bit. oneDNN keeps them in a layout of its own, and
    the gradient needs a second copy.
    """

    largest_weight = 63

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__(layer)
        self._packed = torch.ops.onednn.qlinear_prepack(self.weight.data, None)
        self.weight.data = self.weight.new_zeros(1).expand_as(self.weight)  # PEFT reads its shape and device

    @cached_property
    def _transposed(self) -> Any:
        return torch.ops.onednn.qlinear_prepack(self._packed.to_dense(), None)

    def outputs(self, x: torch.Tensor) -> torch.Tensor:
        return _packed_product(*_rounded(x, _rotated), self._packed, self.scales[0])

    def gradient(self, dy: torch.Tensor) -> torch.Tensor:
        return _rotated(_packed_product(*_rounded(dy, self.scales.mul), self._transposed, torch.ones(1)))


def int8_kind() -> type[Int8Linear]:
    cpu = torch.cpu.get_capabilities()
    return PackedInt8Linear if cpu.get("avx2") and not cpu.get("avx512_vnni") else Int8Linear


def narrow(network: Any, kind: type[FrozenLinear], dtype: torch.dtype) -> None:
    """Give the network's linear layers this kind, and its other weights the `dtype` that it is to compute in."""
    head = network.get_output_embeddings()
    # Rounding the output layer would move log-probabilities most, and it may share the embeddings' weights.
    replace_layers(network, kind, lambda layer: layer is not head)
    if dtype == torch.bfloat16 and type(head) is torch.nn.Linear:
        network.set_output_embeddings((onednn_kind(dtype, room_for_a_copy=True) or WidenedLinear)(head))
    for module in network.modules():
        for name, weight in module.named_parameters(recurse=False):
            if weight.is_floating_point() and not (isinstance(module, FrozenLinear) and name == "weight"):
                weight.data = weight.data.to(dtype)


@cache
def _hadamard(size: int) -> torch.Tensor:
    """A rotation that is its own inverse."""
    pair = torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / math.sqrt(2)
    return torch.ones(1, 1) if size == 1 else torch.kron(pair, _hadamard(size // 2))


def _rotated(rows: torch.Tensor) -> torch.Tensor:
    size = math.gcd(rows.shape[1], MIXED)
    return (rows.reshape(-1, size) @ _hadamard(size)).view(rows.shape)


def _pieces(*matrices: torch.Tensor) -> Iterator[tuple[torch.Tensor, ...]]:
    rows = max(1, ROUNDED // matrices[0].shape[1])
    return zip(*(matrix.split(rows) for matrix in matrices), strict=True)


@torch.no_grad()
def _rounded(
    rows: torch.Tensor, changed: Callable[[torch.Tensor], torch.Tensor], largest: int = 127
) -> tuple[torch.Tensor, torch.Tensor]:
    """The `changed` rows in 8 bits, and the column of scales that restores them."""
    rounded, scales = torch.empty(rows.shape, dtype=torch.int8), torch.empty(len(rows), 1)
    for given, narrowed, scale in _pieces(rows, rounded, scales):
        piece = changed(given.float())
        torch.div(piece.abs().amax(1, keepdim=True).clamp_(min=1e-30), largest, out=scale)
        narrowed.copy_(piece.mul_(1 / scale).round_())
    return rounded, scales


def _restored(sums: torch.Tensor, scales: torch.Tensor) -> torch.Tensor:
    """int32 rows times their scales, in the same memory."""
    for piece, scale in _pieces(sums, scales):
        torch.mul(piece.float(), scale, out=piece.view(torch.float32))
    return sums.view(torch.float32)


def _packed_product(rows: torch.Tensor, scales: torch.Tensor, weight: Any, weight_scales: torch.Tensor) -> torch.Tensor:
    """oneDNN takes inputs without a sign, so 128 stands for zero."""
    unsigned, no_offset = rows.view(torch.uint8).bitwise_xor_(128), torch.zeros(1, dtype=torch.long)
    product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
        unsigned, 1.0, 128, weight, weight_scales, no_offset, None, 1.0, 0, torch.float32, "none", [], ""
    )
    return product.mul_(scales)
