"""Running packed rows through a network, projecting only the positions that are scored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from evenhand.models.cpu.attention import Blocks
from evenhand.models.tree.rows import Leaf, Row


def spans(logits: torch.Tensor) -> Iterator[slice]:
    """A few rows at a time, since all of a vocabulary's logits in fp32 can outweigh the network's activations."""
    step = max(1, (2**22 if logits.is_cpu else 2**27) // logits.shape[1])
    return (slice(start, start + step) for start in range(0, len(logits), step))


class _LogProbs(torch.autograd.Function):
    """logits.log_softmax(-1)[slots, targets] in fp32, keeping no more than the logits for the backward pass."""

    @staticmethod
    def forward(ctx: Any, logits: torch.Tensor, slots: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        ctx.save_for_backward(logits, slots, targets)
        picked = logits.new_empty(len(slots), dtype=torch.float32)
        for span in spans(logits):
            here = (slots >= span.start) & (slots < span.stop)
            picked[here] = logits[span].log_softmax(-1, dtype=torch.float32)[slots[here] - span.start, targets[here]]
        return picked

    @staticmethod
    def backward(ctx: Any, pulls: torch.Tensor) -> tuple[Any, ...]:
        logits, slots, targets = ctx.saved_tensors
        totals, gradient = pulls.new_zeros(len(logits)).index_add_(0, slots, pulls), torch.empty_like(logits)
        for span in spans(logits):
            here = (slots >= span.start) & (slots < span.stop)
            part = logits[span].softmax(-1, dtype=torch.float32).mul_(-totals[span, None])
            gradient[span] = part.index_put_((slots[here] - span.start, targets[here]), pulls[here], accumulate=True)
        return gradient, None, None


@dataclass
class Projection:
    """Logits of the predicting nodes, and for each target token (leaf after leaf) which of them predicts it."""

    logits: torch.Tensor
    slots: torch.Tensor
    targets: torch.Tensor
    leaves: list[Leaf]

    def log_probs(self) -> torch.Tensor:
        picked: torch.Tensor = _LogProbs.apply(self.logits, self.slots, self.targets)  # type: ignore[no-untyped-call]
        return picked

    def by_leaf(self, per_target: torch.Tensor) -> Sequence[torch.Tensor]:
        pieces: Sequence[torch.Tensor] = per_target.split([len(leaf.targets) for leaf in self.leaves])
        return pieces


def additive(visible: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """A mask in the form that both eager and SDPA attention accept."""
    return torch.zeros_like(visible, dtype=dtype).masked_fill_(~visible, torch.finfo(dtype).min)


@contextmanager
def _projecting_only(network: Any, wanted: torch.Tensor) -> Iterator[None]:
    """Have the output layer take only the wanted positions.

    The network's own `logits_to_keep` would be on its first GPU, and a split network's hidden states are on its last.
    """

    def select(layer: torch.nn.Module, inputs: tuple[torch.Tensor]) -> torch.Tensor:
        return inputs[0][wanted.to(inputs[0].device)]

    head = network.get_output_embeddings()
    with head.register_forward_pre_hook(select) if head is not None else nullcontext():
        yield


def project(network: Any, rows: Sequence[Row], tree: bool, wrapped: Any = None, **extra: Any) -> Projection:
    """A trainer passes the network as it has `wrapped` it, so that its wrappers see the call."""
    device, dtype = network.device, network.dtype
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
    wanted = torch.from_numpy(keep.reshape(tokens.shape))
    with _projecting_only(network, wanted):
        logits = (wrapped or network)(input_ids=tensor(tokens), **layout, **{"use_cache": False} | extra).logits
    if logits.dim() == 3:  # a network that bypasses its output layer projects every position
        logits = logits[wanted.to(logits.device)]
    targets = [token for leaf in leaves for token in leaf.targets]
    return Projection(
        logits, torch.as_tensor(slots, device=logits.device), torch.tensor(targets, device=logits.device), leaves
    )
