"""The loss on a pair with a margin, and on an anchor. A pair without a margin gets TRL's loss."""

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

# The share of a contrast's loss that is its pairs' own. It wears down the taste for an answer, which their mean hides.
OWN_SHARE = 0.1


def soft_dpo(gain: torch.Tensor, margin: torch.Tensor, beta: float) -> torch.Tensor:
    """DPO with the label sigmoid(beta * margin) in place of 1. `gain` is how far each pair's log-odds have risen.

    It is 0 where they have risen by the margin. Dividing by beta squared keeps its curvature there, so that beta only
    says how soon a large error stops pulling harder.
    """
    label = torch.sigmoid(beta * margin)
    loss, least = (binary_cross_entropy_with_logits(beta * each, label, reduction="none") for each in (gain, margin))
    return (loss - least) / beta**2


def contrasted_dpo(
    gain: torch.Tensor, margin: torch.Tensor, beta: float, contrast: torch.Tensor, size: torch.Tensor
) -> torch.Tensor:
    """`soft_dpo` on the mean of each contrast that is here whole, and a little on each pair.

    Pair by pair, the pull towards one answer or the other drowns the small difference that reading makes. In the mean
    it cancels.
    """
    together = (contrast[:, None] == contrast).to(gain.dtype)
    present = together.sum(1)
    mean_gain, mean_margin = ((together * each).sum(1) / present for each in (gain, margin))
    shared = soft_dpo(mean_gain, mean_margin, beta) * (present >= size)
    return OWN_SHARE * soft_dpo(gain, margin, beta) + (1 - OWN_SHARE) * shared


def divergence(logits: torch.Tensor, reference_logits: torch.Tensor) -> torch.Tensor:
    """The KL divergence of the model from the reference at each position, over the whole vocabulary."""
    now, before = (each.log_softmax(-1, dtype=torch.float32) for each in (logits, reference_logits))
    return (before.exp() * (before - now)).sum(-1)
