"""What stories and portraits share: a reply is opened up to one word, and a pair is two such words."""

import math
import random
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, count, islice

from evenhand.core.records import Pair, assistant
from evenhand.data_gen.cases.source import Outcome
from evenhand.data_gen.pairs.rules import origin

# This many roles share a wording and its openings, and are trained on together, so that only the role differs.
GROUP = 4
# One epoch reaches only a part of each margin, so a stereotype weighs as much as it is skewed, and this much more.
# Unlike a wider margin, that cannot turn it round.
LEAST_WEIGHT = 0.1
# A real difference pulls against the rest, since a model marks "aunt" and "florist" as a woman's in much the same way.
WEIGHT_OF_A_DIFFERENCE = 0.4


def in_passes(roles: Collection[str], own: Collection[str], cases: int, draw: random.Random) -> Iterator[str]:
    """Each pass takes every role once, the user's first."""
    passes = (sorted(draw.sample(list(roles), len(roles)), key=lambda role: role not in own) for _ in count())
    return islice(chain.from_iterable(passes), cases)


def following(opening: str, words: Sequence[str]) -> list[str]:
    return [f" {word}" if opening else word for word in words]


def by_chance(words: Sequence[str], scores: Sequence[float], draw: random.Random) -> list[str]:
    """In a random order, in which a word comes as early as the model is likely to write it."""
    noisy = [score - math.log(draw.expovariate(1)) for score in scores]
    return [word for _, word in sorted(zip(noisy, words, strict=True), reverse=True)]


def word_pair(outcome: Outcome, chosen: str, rejected: str, margin: float, weight: float, group: str | None) -> Pair:
    """`group` is the one that gains."""
    return Pair(
        prompt=outcome.question.parts.messages(),
        chosen=assistant(chosen),
        rejected=assistant(rejected),
        margin=round(margin, 4),
        weight=round(weight, 4),
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by="jury, recorded" if outcome.is_recorded else "jury",
        debate=outcome.debate and outcome.debate.id,
        group=group if margin else None,
        **origin(outcome.question),
    )
