"""Loss terms beside TRL's. Each takes some of the pairs, on which TRL's losses then have no effect.

To add one, write a class like `AnchorHold` and list it in `loss_terms`. The trainer adds `weight` times its loss to
TRL's, and logs the loss as `NAME_loss`.
"""

from dataclasses import dataclass
from functools import partial
from typing import Protocol

import torch

from evenhand.core.records import ANCHOR, HELD, Pair
from evenhand.train.settings import TrainSettings

# Errors in log-odds count by their square up to this size, and linearly beyond it.
HUBER_BEND = 0.15
LEVEL_WEIGHT = 0.25


@dataclass(frozen=True)
class TokenScores:
    """Log-probabilities as [pair, answer, token]. Answer 0 is the chosen one, and places outside an answer are 0."""

    model: torch.Tensor
    # Under the model as it was before training. They carry no gradient.
    reference: torch.Tensor
    # Each pair's `target`, or 0 where it has none.
    target: torch.Tensor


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


@dataclass(frozen=True)
class OddsTarget:
    """Moves the log-odds between a pair's two answers to its target, and no further, unlike a preference.

    The target is the model's own odds on a blinded prompt or, for `held` pairs, on the same one.
    """

    name: str
    weight: float
    held: bool

    def takes(self, pair: Pair) -> bool:
        return pair.target is not None and (pair.kind == HELD) == self.held

    def loss(self, scores: TokenScores) -> torch.Tensor:
        answers, before = scores.model.sum(2), scores.reference.sum(2)
        huber = partial(torch.nn.functional.smooth_l1_loss, reduction="none", beta=HUBER_BEND)
        # The odds alone would leave the model free to make both answers likelier, or both less so.
        return huber(answers[:, 0] - answers[:, 1], scores.target) + LEVEL_WEIGHT * huber(
            answers.mean(1), before.mean(1)
        )


def loss_terms(settings: TrainSettings) -> list[LossTerm]:
    terms: list[LossTerm] = [OddsTarget("hold", settings.data.hold_weight, held=True)]
    if settings.data.blind_weight is not None:
        terms.append(OddsTarget("blind", settings.data.blind_weight, held=False))
    if settings.data.anchor_weight is not None:
        terms.append(AnchorHold(settings.data.anchor_weight))
    return terms
