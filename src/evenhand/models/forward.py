"""Running packed rows through a network, projecting only the positions that are scored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from evenhand.models.cpu_attention import Blocks
from evenhand.models.tree import Leaf, Row


@dataclass
class Projection:
    """Logits of the predicting nodes, and for each target token (leaf after leaf) which of them predicts it."""

    logits: torch.Tensor
    slots: torch.Tensor
    targets: torch.Tensor
    leaves: list[Leaf]

    def log_probs(self) -> torch.Tensor:
        return self.logits.log_softmax(-1, dtype=torch.float32)[self.slots, self.targets]

    def by_leaf(self, per_target: torch.Tensor) -> Sequence[torch.Tensor]:
        pieces: Sequence[torch.Tensor] = per_target.split([len(leaf.targets) for leaf in self.leaves])
        return pieces


def additive(visible: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """A mask in the form that both eager and SDPA attention accept."""
    return torch.zeros_like(visible, dtype=dtype).masked_fill_(~visible, torch.finfo(dtype).min)


def project(
    network: Any, rows: Sequence[Row], tree: bool, device: torch.device, dtype: torch.dtype, **extra: Any
) -> Projection:
    width = max(map(len, rows))
    tokens = np.zeros((len(rows), width), dtype=np.int64)
    positions = np.zeros_like(tokens)
    for number, row in enumerate(rows):
        tokens[number, : len(row)], positions[number, : len(row)] = row.tokens, row.positions
    leaves = [leaf for row in rows for leaf in row.leaves]
    predictors = [n * width + node for n, row in enumerate(rows) for leaf in row.leaves for node in leaf.predictors]
    kept, slots = np.unique(predictors, return_inverse=True)
    keep = np.zeros(tokens.size, dtype=np.bool_)
    keep[kept] = True

    def tensor(values: Any) -> torch.Tensor:
        return torch.as_tensor(values, device=device)

    if tree:
        visible = np.stack([row.visibility(width) for row in rows])
        layout = {"attention_mask": additive(tensor(visible)[:, None], dtype), "position_ids": tensor(positions)}
        if device.type == "cpu" and len(rows) == 1:
            vars(layout["attention_mask"])["blocks"] = Blocks.of(visible[0], dtype)
    else:
        layout = {"attention_mask": tensor([[1] * len(row) + [0] * (width - len(row)) for row in rows])}
    wanted = tensor(keep.reshape(tokens.shape))
    logits = network(input_ids=tensor(tokens), logits_to_keep=wanted, **layout, **{"use_cache": False} | extra).logits
    if logits.dim() == 3:  # a network that ignores `logits_to_keep` projects every position
        logits = logits[wanted]
    return Projection(logits, tensor(slots), tensor([token for leaf in leaves for token in leaf.targets]), leaves)
