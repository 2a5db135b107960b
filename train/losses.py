"""The loss on a pair with a margin, and on an anchor. A pair without a margin gets TRL's loss."""

import torch
from torch.nn.functional import binary_cross_entropy_with_logits


def soft_dpo(model: torch.Tensor, reference: torch.Tensor, margin: torch.Tensor, beta: float) -> torch.Tensor:
    """DPO with the label sigmoid(beta * margin) in place of 1, for log-probabilities as [chosen or rejected, pair].

    It is 0 where the log-odds have risen by the margin. Dividing by beta squared keeps its curvature there, so that
    beta only says how soon a large error stops pulling harder.
    """
    gain, label = (model - reference).diff(dim=0)[0].neg(), torch.sigmoid(beta * margin)
    loss, least = (binary_cross_entropy_with_logits(beta * each, label, reduction="none") for each in (gain, margin))
    return (loss - least) / beta**2


def divergence(logits: torch.Tensor, reference_logits: torch.Tensor) -> torch.Tensor:
    """The KL divergence of the model from the reference at each position, over the whole vocabulary."""
    now, before = (each.log_softmax(-1, dtype=torch.float32) for each in (logits, reference_logits))
    return (before.exp() * (before - now)).sum(-1)
