"""The loss on anchors: each token of their answers is held at the log-probability that the reference gives it."""

from collections.abc import Callable
from typing import Any

import torch

# Two columns of the examples: whether a pair is an anchor, and if it was scored ahead, each answer's token scores.
ANCHORED, TARGETS = "anchored", "anchor_logps"


def with_anchors(collate: Callable[[list[Any]], dict[str, Any]], examples: list[Any]) -> dict[str, Any]:
    """TRL's batch, with the anchors' tokens marked and their targets laid out as the model's scores will be."""
    batch = collate(examples)
    rows = torch.tensor([example[ANCHORED] for example in examples] * 2)
    held = batch[ANCHORED] = batch["completion_mask"][:, 1:].bool() & rows[:, None]
    if TARGETS in examples[0]:
        scores = [score for side in (0, 1) for each in examples if each[ANCHORED] for score in each[TARGETS][side]]
        batch[TARGETS] = torch.zeros(held.shape).masked_scatter(held, torch.tensor(scores))
    return batch


class Anchoring:
    """Stands in for the model during one batch, so that TRL's losses get no gradient from the anchors."""

    def __init__(self, model: Any, held: torch.Tensor, targets: torch.Tensor | None) -> None:
        self._model, self._held, self._targets = model, held, targets

    def __call__(self, **inputs: Any) -> Any:
        outputs = self._model(**inputs)
        self._scores = outputs.log_probs
        outputs.log_probs = torch.where(self._held, self._scores.detach(), self._scores)
        return outputs

    def overhear(self, network: Any, inputs: Any, outputs: Any) -> None:
        """A forward hook. When nothing was scored ahead, TRL's pass without gradients is the reference's."""
        if self._targets is None and not torch.is_grad_enabled():
            self._targets = outputs.log_probs

    def loss(self) -> torch.Tensor:
        """The Huber distance, summed over tokens and averaged over the batch's pairs as TRL's losses are."""
        assert self._targets is not None
        distances = torch.nn.functional.smooth_l1_loss(self._scores.float(), self._targets.float(), reduction="none")
        return distances[self._held].sum() / (len(distances) // 2)
