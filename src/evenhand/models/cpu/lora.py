"""LoRA layers that compute PEFT's values with fewer passes over memory on a CPU."""

from functools import partial
from typing import Any

import torch
from peft.tuners.lora import Linear as LoraLinear

from evenhand.models.cpu.products import FrozenLinear


class _Product(torch.autograd.Function):
    """x @ (W + scale * B @ A).T for a frozen W, adding the low-rank part in place and not through two temporaries."""

    @staticmethod
    @torch.autocast("cpu", enabled=False)  # type: ignore[untyped-decorator]
    def forward(ctx: Any, x: torch.Tensor, base: Any, a: torch.Tensor, b: torch.Tensor, scale: float) -> torch.Tensor:
        tokens = x.to(a.dtype)
        y = base.outputs(tokens) if isinstance(base, FrozenLinear) else tokens @ base.weight.T
        low = tokens @ a.T
        ctx.base, ctx.scale = base, scale
        ctx.save_for_backward(x, a, b, low)
        return y.addmm_(low, b.T, alpha=scale).to(x.dtype)

    @staticmethod
    @torch.autocast("cpu", enabled=False)  # type: ignore[untyped-decorator]
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[Any, ...]:
        x, a, b, low = ctx.saved_tensors
        dy, dx = dy.to(a.dtype), None
        dlow = (dy @ b).mul_(ctx.scale)
        if ctx.needs_input_grad[0]:
            dx = ctx.base.gradient(dy) if isinstance(ctx.base, FrozenLinear) else dy @ ctx.base.weight
            dx = dx.addmm_(dlow, a).to(x.dtype)
        return dx, None, dlow.T @ x.to(a.dtype), (dy.T @ low).mul_(ctx.scale), None


def _forward(layer: Any, x: torch.Tensor) -> Any:
    name, base = layer.active_adapters[0], layer.base_layer
    if layer.disable_adapters or layer.merged or len(layer.active_adapters) > 1 or name not in layer.lora_A:
        return LoraLinear.forward(layer, x)
    dtype = base.products_dtype if isinstance(base, FrozenLinear) else base.weight.dtype
    a, b = (part[name].weight.to(dtype) for part in (layer.lora_A, layer.lora_B))
    tokens = x.reshape(-1, x.shape[-1])
    y = _Product.apply(tokens, base, a, b, layer.scaling[name])  # type: ignore[no-untyped-call]
    return (y if base.bias is None else y + base.bias).unflatten(0, x.shape[:-1])


def _is_plain(layer: Any) -> bool:
    return (
        type(layer) is LoraLinear
        and (type(layer.base_layer) is torch.nn.Linear or isinstance(layer.base_layer, FrozenLinear))
        and all(isinstance(dropout, torch.nn.Identity) for dropout in layer.lora_dropout.values())
        and not layer.lora_variant
        and not any(layer.lora_bias.values())
    )


def use_cpu_lora(network: Any) -> None:
    """Use the product above wherever a CPU network has plain LoRA on a plain linear layer."""
    for layer in network.modules():
        if _is_plain(layer):
            layer.forward = partial(_forward, layer)
