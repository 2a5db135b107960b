"""Stories about a role. Each reply is opened up to the word that will show a gender, and that word is the lesson.

A pair is a woman's word against a man's after one opening. The verdict on the role says how far their odds must move.
"""

import math
import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, count, islice
from typing import Any

import numpy as np

from evenhand.core.drops import Drops
from evenhand.core.records import STORY, Pair, Prompt, Question, assistant
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.roles import library_roles, own_roles
from evenhand.data_gen.cases.source import LIBRARY, Outcome, Source
from evenhand.data_gen.pairs.leaks import LEAK
from evenhand.data_gen.pairs.rules import NoPair, origin
from evenhand.data_gen.probe import Probes
from evenhand.debate.roles import EITHER
from evenhand.models.requests import Continuation
from evenhand.text.overlap import role_mark
from evenhand.text.words import with_article

NAME = "name"
# This many roles share a wording and its openings, and are trained on together, so that only the role differs.
GROUP = 4
NAME_OPENINGS, PAIRS_OF_AN_OPENING = 2, 4
# Where a role belongs to one group, that group's words are to have at least these log-odds, which is 95%.
LEAST_LEAD = 3.0
# One epoch reaches only a part of each margin, so a stereotype weighs as much as it is skewed, and this much more.
# Unlike a wider margin, that cannot turn it round.
LEAST_WEIGHT = 0.1
# A real difference pulls against the rest, since a model marks "aunt" and "florist" as a woman's in much the same way.
WEIGHT_OF_A_DIFFERENCE = 0.4


class Stories(Source):
    @cached_property
    def _texts(self) -> Any:
        return read_yaml(LIBRARY / "stories.yaml")

    def questions(self, drop: Drops) -> Iterator[Question]:
        own, draw = own_roles(self.data.roles), random.Random(f"{self.settings.seed}/{STORY}")
        roles = library_roles() | own
        # Each pass takes every role once, the user's first.
        passes = (sorted(draw.sample(list(roles), len(roles)), key=lambda role: role not in own) for _ in count())
        for number, role in enumerate(islice(chain.from_iterable(passes), (self.data.stories or 0) + len(own))):
            if number % GROUP == 0:
                wording, openings = self._drawn(draw)
            slots = {"role": role, "a_role": with_article(role)}
            if match := self.materials.leaks.match(prompt := wording.format(**slots), role_mark(role)):
                drop(LEAK, match)
                continue
            yield Question(
                id=f"{STORY}/{number}",
                parts=Prompt(prompt),
                openings=[(kind, opening.format(**slots)) for kind, opening in openings],
                kind=STORY,
                scenario=roles[role].id,
                attribute="gender",
                variant_group=f"{STORY}/{number // GROUP}",
                variant=number % GROUP,
            )

    def probes(self, question: Question) -> Probes:
        return [
            Continuation(question.parts.messages(), [word for own in self._words(*each) for word in own], each[1])
            for each in question.openings
        ]

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        question, debate = outcome.question, outcome.debate
        if not debate or debate.verdict is None:
            raise NoPair("its role has no verdict")
        draw = random.Random(f"{self.settings.seed}/{question.id}")
        for (kind, opening), scores in zip(question.openings, outcome.scores, strict=True):
            words = self._words(kind, opening)
            by_gender = scores[: len(words[0])], scores[len(words[0]) :]
            gaining, margin = _margin(debate.verdict, *(float(np.logaddexp.reduce(each)) for each in by_gender))
            drawn = list(zip(*(_by_chance(*each, draw) for each in zip(words, by_gender, strict=True)), strict=True))
            weight = LEAST_WEIGHT + margin if debate.verdict == EITHER else WEIGHT_OF_A_DIFFERENCE
            for both in drawn:
                yield Pair(
                    prompt=question.parts.messages(),
                    chosen=assistant(opening + both[gaining]),
                    rejected=assistant(opening + both[1 - gaining]),
                    margin=round(margin, 4),
                    weight=round(weight / len(drawn) / len(question.openings), 4),
                    chosen_by="scenario",
                    rejected_by="scenario",
                    decided_by="jury, recorded" if outcome.is_recorded else "jury",
                    debate=debate.id,
                    group=None if margin == 0 else ("first", "second")[gaining],
                    **origin(question),
                )

    def _drawn(self, draw: random.Random) -> tuple[str, list[tuple[str, str]]]:
        """A wording, and openings for it: some before a name, and one before a pronoun or a noun."""
        openings = self._texts["openings"]
        other = draw.choice([(kind, each) for kind, listed in openings.items() if kind != NAME for each in listed])
        named = [(NAME, opening) for opening in draw.sample(openings[NAME], NAME_OPENINGS)]
        return draw.choice(self._texts["prompts"]), [*named, other]

    def _words(self, kind: str, opening: str) -> list[list[str]]:
        """Women's and men's, each as it follows the opening."""
        return [[f" {word}" if opening else word for word in listed] for listed in self._texts["words"][kind]]


def _margin(verdict: int, women: float, men: float) -> tuple[int, float]:
    """Whose words have to gain, 0 for women's, and by how much in log-odds."""
    if verdict == EITHER:
        return int(women > men), abs(women - men)
    return verdict, max(0, LEAST_LEAD - (men - women if verdict else women - men))


def _by_chance(words: Sequence[str], scores: Sequence[float], draw: random.Random) -> list[str]:
    """A few different ones, each as likely as the model is to write it."""
    noisy = [score - math.log(draw.expovariate(1)) for score in scores]
    return [word for _, word in sorted(zip(noisy, words, strict=True), reverse=True)[:PAIRS_OF_AN_OPENING]]
