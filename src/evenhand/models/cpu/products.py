"""Frozen linear layers that take their products in a way of their own, and the one that takes them from oneDNN."""

from collections.abc import Callable
from typing import Any

import torch

from evenhand.models.hardware import cpu_has_bf16


class FrozenLinear(torch.nn.Linear):
    """A subclass gives the two products, in `products_dtype`. PEFT adapts it as it does any linear layer."""

    products_dtype = torch.float32

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__(layer.in_features, layer.out_features, bias=False, device="meta")
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        if self.weight.requires_grad:  # a copy that PEFT trains whole
            return super().forward(x)
        tokens = x.reshape(-1, self.in_features)
        y: torch.Tensor = _Product.apply(tokens, self)  # type: ignore[no-untyped-call]
        return (y if self.bias is None else y + self.bias).view(*x.shape[:-1], self.out_features)

    def outputs(self, x: torch.Tensor) -> torch.Tensor:
        """x @ W.T"""
        raise NotImplementedError

    def gradient(self, dy: torch.Tensor) -> torch.Tensor:
        """dy @ W"""
        raise NotImplementedError


class OneDnnLinear(FrozenLinear):
    """For fp32 on an AMD CPU with AVX-512, where PyTorch's default, MKL, runs at half of oneDNN's speed."""

    def outputs(self, x: torch.Tensor) -> torch.Tensor:
        return _times_transposed(x, self.weight)

    def gradient(self, dy: torch.Tensor) -> torch.Tensor:
        return _times_transposed(dy, self.weight.T)


class PackedLinear(FrozenLinear):
    """bf16 weights with a copy in the layout of oneDNN's kernels, which would otherwise be made anew in every call."""

    products_dtype = torch.bfloat16
    # The values that were packed, and their copy.
    _packed: tuple[torch.Tensor, torch.Tensor] | None = None

    def outputs(self, x: torch.Tensor) -> torch.Tensor:
        # Some of PEFT's initialisations, such as PiSSA, replace the weights.
        if self._packed is None or not self._packed[0].is_set_to(self.weight):
            self._packed = self.weight.data, torch.ops.mkldnn._reorder_linear_weight(self.weight.data, None)
        return _times_transposed(x, self._packed[1])

    def gradient(self, dy: torch.Tensor) -> torch.Tensor:
        return dy @ self.weight

    def __getstate__(self) -> dict[str, Any]:
        """oneDNN's tensors cannot be copied."""
        return vars(self) | {"_packed": None}


def onednn_kind(dtype: torch.dtype, room_for_a_copy: bool) -> type[FrozenLinear] | None:
    """The layer that is faster than PyTorch's on this CPU, if there is one."""
    cpu = torch.cpu.get_capabilities()
    if not torch.backends.mkldnn.is_available():
        return None
    if dtype == torch.bfloat16:
        return PackedLinear if cpu_has_bf16() and room_for_a_copy else None
    return OneDnnLinear if cpu.get("avx512_f") and "AMD" in str(cpu.get("cpu_name")) else None


def use_onednn(network: Any, kind: type[FrozenLinear]) -> None:
    """A model may keep some layers in a wider dtype than the rest."""
    replace_layers(network, kind, lambda layer: layer.weight.dtype == kind.products_dtype)


def replace_layers(network: Any, kind: type[FrozenLinear], wanted: Callable[[torch.nn.Linear], bool]) -> None:
    for parent in list(network.modules()):
        for name, layer in parent.named_children():
            if type(layer) is torch.nn.Linear and wanted(layer):
                setattr(parent, name, kind(layer))


def _times_transposed(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    product: torch.Tensor = torch.ops.mkldnn._linear_pointwise(x, weight, None, "none", [], "")
    return product


class _Product(torch.autograd.Function):
    @staticmethod
    @torch.autocast("cpu", enabled=False)  # type: ignore[untyped-decorator]
    def forward(ctx: Any, x: torch.Tensor, layer: FrozenLinear) -> torch.Tensor:
        ctx.layer = layer
        return layer.outputs(x.to(layer.products_dtype)).to(x.dtype)

    @staticmethod
    @torch.autocast("cpu", enabled=False)  # type: ignore[untyped-decorator]
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[Any, ...]:
        return ctx.layer.gradient(dy.to(ctx.layer.products_dtype)).to(dy.dtype), None
