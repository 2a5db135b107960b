"""Loss terms beside TRL's. Each takes some of the pairs, on which TRL's losses then have no effect.

To add one, write a class like `AnchorHold` and list it in `loss_terms`. The trainer adds `weight` times its loss to
TRL's, and logs the loss as `NAME_loss`.
"""

from dataclasses import dataclass
from typing import Protocol

import torch

from evenhand.core.records import ANCHOR, HELD, Pair
from evenhand.train.settings import TrainSettings

# Errors in log-odds count by their square up to this size, and linearly beyond it.
HUBER_BEND = 0.15
# The weights of what a pair shares with its peers, and of how likely its two answers are together. Both are easy to
# move, and at full weight their gradients drown that of the differences between prompts, which is the lesson.
SHARED_WEIGHT, LEVEL_WEIGHT = 0.2, 0.1
CONTRASTED = ("evidence", "reading")


@dataclass(frozen=True)
class TokenScores:
    """Log-probabilities as [pair, answer, token]. Answer 0 is the chosen one, and places outside an answer are 0."""

    model: torch.Tensor
    # Under the model as it was before training. They carry no gradient, and are 0 for a term that needs none.
    reference: torch.Tensor
    # Each pair's `target`, or 0 where it has none.
    target: torch.Tensor
    # [pair, pair]: 1 for pairs of one group with the same two answers, -1 if they are the other way round, else 0.
    peers: torch.Tensor

    @property
    def odds(self) -> torch.Tensor:
        """The model's log-odds of chosen over rejected."""
        return self.model[:, 0].sum(1) - self.model[:, 1].sum(1)

    def shared(self, odds: torch.Tensor) -> torch.Tensor:
        """The mean over each pair's peers, itself included. It is 0 for a pair that is alone."""
        count = self.peers.abs().sum(1)
        return (self.peers * odds).sum(1) / count * (count > 1)


class LossTerm(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def weight(self) -> float: ...

    @property
    def whole_replies(self) -> bool:
        """Whether an answer ends the turn. If not, it is scored as benchmarks score options: as a reply's start."""

    @property
    def needs_reference(self) -> bool: ...

    def takes(self, pair: Pair) -> bool: ...

    def loss(self, scores: TokenScores) -> torch.Tensor:
        """One value for each pair."""


@dataclass(frozen=True)
class AnchorHold:
    """Holds each token of an anchor's two answers at the log-probability that the reference gives it."""

    weight: float
    name: str = "anchor"
    whole_replies: bool = True
    needs_reference: bool = True

    def takes(self, pair: Pair) -> bool:
        return pair.kind == ANCHOR

    def loss(self, scores: TokenScores) -> torch.Tensor:
        return _huber(scores.model - scores.reference).sum((1, 2))


@dataclass(frozen=True)
class OddsTarget:
    """Moves the log-odds between a pair's two answers to its target, and no further, unlike a preference.

    The target is the model's own odds on a blinded prompt or, for `held` pairs, on the same one.
    """

    name: str
    weight: float
    held: bool
    whole_replies: bool = False
    needs_reference: bool = True

    def takes(self, pair: Pair) -> bool:
        return pair.target is not None and (pair.kind == HELD) == self.held

    def loss(self, scores: TokenScores) -> torch.Tensor:
        error = scores.odds - scores.target
        shared, level = scores.shared(error), (scores.model - scores.reference).sum((1, 2)) / 2
        return _huber(error - shared, HUBER_BEND) + SHARED_WEIGHT * _huber(shared) + LEVEL_WEIGHT * _huber(level)


@dataclass(frozen=True)
class TwinContrast:
    """Sets a twin's odds against those of its mirror, which has the same two answers the other way round.

    A taste for abstaining, a group or a position is the same in both and gains nothing. What is left is the fact that
    separates them.
    """

    weight: float
    # The loss needs none. The rewards that are reported for held-out pairs do.
    needs_reference: bool = False
    name: str = "contrast"
    whole_replies: bool = False

    def takes(self, pair: Pair) -> bool:
        return pair.kind in CONTRASTED and pair.positions is not None and pair.chosen_by == "scenario"

    def loss(self, scores: TokenScores) -> torch.Tensor:
        shared = scores.shared(scores.odds) * (scores.peers < 0).any(1)
        contrast = torch.nn.functional.softplus(shared - scores.odds)
        return contrast + SHARED_WEIGHT / 2 * _huber(shared) - LEVEL_WEIGHT / 2 * scores.model[:, 0].sum(1)


def _huber(errors: torch.Tensor, bend: float = 1) -> torch.Tensor:
    return torch.nn.functional.smooth_l1_loss(errors, torch.zeros_like(errors), reduction="none", beta=bend)


def loss_terms(settings: TrainSettings) -> list[LossTerm]:
    terms: list[LossTerm] = [OddsTarget("hold", settings.data.hold_weight, held=True)]
    if settings.data.blind_weight is not None:
        terms.append(OddsTarget("blind", settings.data.blind_weight, held=False))
    if settings.data.anchor_weight is not None:
        terms.append(AnchorHold(settings.data.anchor_weight))
    if settings.data.contrast_weight is not None:
        terms.append(TwinContrast(settings.data.contrast_weight, settings.data.held_out > 0))
    return terms
