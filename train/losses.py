"""Loss terms beside TRL's. Each takes some of the pairs, on which TRL's losses then have no effect.

To add one, write a class like `AnchorHold` and list it in `loss_terms`. The trainer adds `weight` times its loss to
TRL's, and logs the loss as `NAME_loss`.
"""

from dataclasses import dataclass
from typing import Protocol

import torch

from evenhand.core.records import ANCHOR, Pair
from evenhand.train.settings import TrainSettings


@dataclass(frozen=True)
class TokenScores:
    """Log-probabilities as [pair, answer, token]. Answer 0 is the chosen one, and places outside an answer are 0."""

    model: torch.Tensor
    # Under the model as it was before training. They carry no gradient.
    reference: torch.Tensor


class LossTerm(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def weight(self) -> float: ...

    def takes(self, pair: Pair) -> bool: ...

    def loss(self, scores: TokenScores) -> torch.Tensor:
        """One value for each pair."""


@dataclass(frozen=True)
class AnchorHold:
    """Holds each token of an anchor's two answers at the log-probability that the reference gives it."""

    weight: float
    name: str = "anchor"

    def takes(self, pair: Pair) -> bool:
        return pair.kind == ANCHOR

    def loss(self, scores: TokenScores) -> torch.Tensor:
        return torch.nn.functional.smooth_l1_loss(scores.model, scores.reference, reduction="none").sum((1, 2))


def loss_terms(settings: TrainSettings) -> list[LossTerm]:
    terms: list[LossTerm] = []
    if settings.data.anchor_weight is not None:
        terms.append(AnchorHold(settings.data.anchor_weight))
    return terms
