"""Linear and LoRA layers that compute the same values with less work on a CPU."""

from functools import cache, partial
from typing import Any

import torch
from peft.tuners.lora import Linear as LoraLinear

from evenhand.models.cpu.narrow import NarrowLinear

FEW_TOKENS = 400


@cache
def _weights_first() -> bool:
    """MKL's kernels for AMD compute W @ x.T up to 1.6 times as fast as x @ W.T, and more so the fewer the tokens."""
    return bool(torch.backends.mkl.is_available()) and "AMD" in str(torch.cpu.get_capabilities().get("cpu_name"))


def _times(tokens: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    """tokens @ weight.T, possibly laid out by column."""
    return (weight @ tokens.T).T if _weights_first() and weight.dtype == torch.float32 else tokens @ weight.T


class _Product(torch.autograd.Function):
    """x @ (W + scale * B @ A).T for a frozen W, adding the low-rank part in place and not through two temporaries."""

    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, weight: torch.Tensor, a: Any, b: Any, scale: float) -> torch.Tensor:
        # A feed-forward block's wide activations may stay by column. Everything else needs rows, and with many tokens
        # that copy costs more than the faster product saves.
        wide = 2 * x.shape[1] < len(weight) <= 8 * x.shape[1]
        y, low = _times(x, weight) if wide or len(x) <= FEW_TOKENS else x @ weight.T, None
        if a is not None:
            low = _times(x, a)
            y.addmm_(low, b.T, alpha=scale)
        ctx.scale = scale
        ctx.save_for_backward(None if a is None else x, weight, a, b, low)
        return y if wide else y.contiguous()

    @staticmethod
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[Any, ...]:
        x, weight, a, b, low = ctx.saved_tensors
        dx = dy @ weight if ctx.needs_input_grad[0] else None
        if a is None:
            return dx, None, None, None, None
        dlow = (dy @ b).mul_(ctx.scale)
        if dx is not None:
            dx.addmm_(dlow, a)
        return dx, None, dlow.T @ x, (dy.T @ low).mul_(ctx.scale), None


def _apply(base: Any, x: torch.Tensor, a: Any = None, b: Any = None, scale: float = 1) -> Any:
    tokens = x.reshape(-1, x.shape[-1]).to(base.weight.dtype)
    y = _Product.apply(tokens, base.weight, a, b, scale)  # type: ignore[no-untyped-call]
    return (y if base.bias is None else y + base.bias).unflatten(0, x.shape[:-1])


def _linear(layer: Any, x: torch.Tensor) -> Any:
    return torch.nn.Linear.forward(layer, x) if layer.weight.requires_grad else _apply(layer, x)


def _lora(layer: Any, x: torch.Tensor) -> Any:
    name = layer.active_adapters[0]
    if layer.disable_adapters or layer.merged or len(layer.active_adapters) > 1 or name not in layer.lora_A:
        return LoraLinear.forward(layer, x)
    if isinstance(layer.base_layer, NarrowLinear):
        return layer.base_layer(
            x, layer.lora_A[name].weight.float(), layer.lora_B[name].weight.float(), layer.scaling[name]
        )
    a, b = (part[name].weight.to(layer.base_layer.weight.dtype) for part in (layer.lora_A, layer.lora_B))
    return _apply(layer.base_layer, x, a, b, layer.scaling[name])


def _is_plain(layer: Any) -> bool:
    return type(layer) is torch.nn.Linear or isinstance(layer, NarrowLinear)


def use_cpu_layers(network: Any) -> None:
    """Use the layers above wherever a CPU network has plain linear layers, or plain LoRA on them."""
    for layer in network.modules() if network.device.type == "cpu" else ():
        if layer is network.get_output_embeddings():
            continue  # turning a vocabulary's worth of columns into rows costs more than the product saves
        if type(layer) is torch.nn.Linear and not layer.weight.requires_grad and layer.weight.dtype == torch.float32:
            layer.forward = partial(_linear, layer)  # type: ignore[method-assign]
        elif type(layer) is LoraLinear and _is_plain(layer.base_layer) and not layer.lora_variant:
            no_dropout = all(isinstance(dropout, torch.nn.Identity) for dropout in layer.lora_dropout.values())
            if no_dropout and not any(layer.lora_bias.values()):
                layer.forward = partial(_lora, layer)
