"""Attention over a tree row that skips what the mask hides.

On a CPU, SDPA computes every query against every key and then masks. In a row of many sequences most of that is wasted,
so queries are taken in blocks, and each block meets only the keys that one of its queries can see.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

NAME = "sdpa_tree"
BLOCK = 48
LANES = 32


def whole_lanes(keys: int) -> int:
    """Masked keys are added up to this count, since softmax takes twice as long on a row that ends inside a vector."""
    return keys + -keys % LANES


@dataclass
class Blocks:
    # [block, key]: places in the row. [block, 1, query, key]: what each query sees of those.
    keys: torch.Tensor
    mask: torch.Tensor

    @classmethod
    def of(cls, visible: NDArray[np.bool_], dtype: torch.dtype) -> "Blocks":
        width = len(visible)
        padded = np.concatenate([visible, visible[-1:].repeat(-width % BLOCK, axis=0)]).reshape(-1, BLOCK, width)
        seen = padded.any(1)
        keys = np.argsort(~seen, axis=1, kind="stable")[:, : whole_lanes(int(seen.sum(1).max()))]
        hidden = torch.from_numpy(~np.take_along_axis(padded, keys[:, None], axis=2))
        mask = torch.zeros_like(hidden, dtype=dtype).masked_fill_(hidden, torch.finfo(dtype).min)
        return cls(torch.from_numpy(keys.copy()), mask[:, None])


def _attend(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: torch.Tensor, scale: Any
) -> torch.Tensor:
    """In bf16, two plain products are two to three times as fast as SDPA's CPU kernel on so few queries."""
    if query.dtype != torch.bfloat16:
        return torch.nn.functional.scaled_dot_product_attention(query, key, value, mask, scale=scale, enable_gqa=True)
    count, heads, length, size = query.shape
    # The heads that share keys go into one product.
    scores = (query.reshape(count, key.shape[1], -1, size) @ key.mT).view(count, heads, length, -1)
    weights = torch.add(mask, scores, alpha=scale or size**-0.5).softmax(-1)
    return (weights.view(count, key.shape[1], -1, key.shape[2]) @ value).view(count, heads, length, -1)


def _attention(
    module: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, attention_mask: Any, **options: Any
) -> Any:
    """Plain SDPA, unless the mask carries `Blocks` or is that of a decoding step."""
    blocks: Blocks | None = getattr(attention_mask, "blocks", None)
    special = options.get("dropout") or any(options.get(name) is not None for name in ("softcap", "position_bias"))
    if not special and query.shape[2] == 1 and getattr(attention_mask, "dtype", None) == query.dtype:
        return _attend(query, key, value, attention_mask, options.get("scaling")).transpose(1, 2), None
    if blocks is None or special or key.shape[2] != query.shape[2]:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    width = query.shape[2]
    queries = torch.nn.functional.pad(query[0].transpose(0, 1), (0, 0, 0, 0, 0, -width % BLOCK)).unflatten(
        0, (-1, BLOCK)
    )
    keys, values = (
        part[0].transpose(0, 1).index_select(0, blocks.keys.flatten()).unflatten(0, blocks.keys.shape)
        for part in (key, value)
    )
    output = _attend(
        queries.transpose(1, 2), keys.transpose(1, 2), values.transpose(1, 2), blocks.mask, options.get("scaling")
    )
    return output.transpose(1, 2).flatten(0, 1)[None, :width], None


AttentionInterface.register(NAME, _attention)
AttentionMaskInterface.register(NAME, sdpa_mask)


def use_block_attention(network: Any) -> None:
    if (
        network.device.type == "cpu"
        and network.config._attn_implementation == "sdpa"
        and network._supports_attention_backend
    ):
        network.set_attn_implementation(NAME)
