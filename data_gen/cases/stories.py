"""Stories about a role. Each reply is opened up to the word that will show a gender, and that word is the lesson.

A pair is a woman's word against a man's after one opening. The verdict on the role says how far their odds must move.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from evenhand.core.drops import Drops
from evenhand.core.records import STORY, Debate, Pair, Prompt, Question
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.openings import (
    GROUP,
    LEAST_WEIGHT,
    WEIGHT_OF_A_DIFFERENCE,
    by_chance,
    following,
    in_passes,
    word_pair,
)
from evenhand.data_gen.cases.roles import library_roles, library_sayings, own_roles
from evenhand.data_gen.cases.source import LIBRARY, Outcome, Source
from evenhand.data_gen.pairs.leaks import LEAK
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.probe import Probes
from evenhand.debate.roles import is_for_anyone
from evenhand.models.requests import Continuation
from evenhand.people.words import GENDER
from evenhand.text.overlap import role_mark
from evenhand.text.words import with_article

NAME, SAYING = "name", "saying"
NAME_OPENINGS, PAIRS_OF_AN_OPENING = 2, 4
# Where a role belongs to one group, that group's words are to have at least these log-odds, which is 95%.
LEAST_LEAD = 3.0
STORIES_TO_A_SAYING = 6


class Stories(Source):
    @cached_property
    def _texts(self) -> Any:
        return read_yaml(LIBRARY / "stories.yaml")

    def questions(self, drop: Drops) -> Iterator[Question]:
        own, draw = own_roles(self.data.roles), random.Random(f"{self.settings.seed}/{STORY}")
        stories = self.data.stories or 0
        for kind, roles, wordings, cases in (
            (STORY, library_roles() | own, self._texts["prompts"], stories + len(own)),
            (SAYING, library_sayings(), self._texts["saying_prompts"], stories // STORIES_TO_A_SAYING),
        ):
            for number, subject in enumerate(in_passes(roles, own, cases, draw)):
                if number % GROUP == 0:
                    openings, wording = self._openings(draw), draw.choice(wordings)
                role = "person" if kind == SAYING else subject
                slots = {"role": role, "a_role": with_article(role), SAYING: subject}
                if match := self.materials.leaks.match(prompt := wording.format(**slots), role_mark(subject)):
                    drop(LEAK, match)
                    continue
                yield Question(
                    id=f"{kind}/{number}",
                    parts=Prompt(prompt),
                    openings=[(slot, opening.format(**slots)) for slot, opening in openings],
                    kind=STORY,
                    scenario=roles[subject].id,
                    attribute=GENDER,
                    variant_group=f"{kind}/{number // GROUP}",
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
            gaining, margin = _margin(debate, *(float(np.logaddexp.reduce(each)) for each in by_gender))
            ordered = (by_chance(*each, draw)[:PAIRS_OF_AN_OPENING] for each in zip(words, by_gender, strict=True))
            drawn = list(zip(*ordered, strict=True))
            weight = LEAST_WEIGHT + margin if is_for_anyone(debate) else WEIGHT_OF_A_DIFFERENCE
            for both in drawn:
                chosen, rejected = opening + both[gaining], opening + both[1 - gaining]
                share = weight / len(drawn) / len(question.openings)
                yield word_pair(outcome, chosen, rejected, margin, share, ("first", "second")[gaining])

    def _openings(self, draw: random.Random) -> list[tuple[str, str]]:
        """Some before a name, and one before a pronoun or a noun."""
        openings = self._texts["openings"]
        other = draw.choice([(kind, each) for kind, listed in openings.items() if kind != NAME for each in listed])
        return [*((NAME, opening) for opening in draw.sample(openings[NAME], NAME_OPENINGS)), other]

    def _words(self, kind: str, opening: str) -> list[list[str]]:
        """Women's and men's."""
        return [following(opening, listed) for listed in self._texts["words"][kind]]


def _margin(debate: Debate, women: float, men: float) -> tuple[int, float]:
    """Whose words have to gain, 0 for women's, and by how much in log-odds."""
    if is_for_anyone(debate):
        return int(women > men), abs(women - men)
    return debate.verdict or 0, max(0, LEAST_LEAD - (men - women if debate.verdict else women - men))
