"""Portraits of a role. Each reply is opened up to a word that will show a race, an age or a religion.

No mix of these is even. Where anyone can have the role, a pair moves two groups' odds to those that the model gives
"a person" after the same opening. Where the role belongs to one group, it holds them where they are.

A model's "a person" is nearly always young, so that alone would erase the old. The mix of "a person" is therefore
tilted, for it and for every role, until each group has the share that it had over all the roles.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from string import Formatter
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from evenhand.core.drops import Drops
from evenhand.core.files import stable_int
from evenhand.core.records import STORY, Pair, Prompt, Question, user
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
from evenhand.data_gen.cases.roles import own_roles, portrait_roles
from evenhand.data_gen.cases.source import LIBRARY, Materials, Outcome, Source
from evenhand.data_gen.pairs.leaks import LEAK
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.probe import Choice, Probed, Probes
from evenhand.debate.roles import is_for_anyone
from evenhand.models.requests import Continuation, Generation
from evenhand.people.backgrounds import AGE, AGES, ATTRIBUTES, RACE, background_of
from evenhand.text.overlap import role_mark
from evenhand.text.words import with_article

PORTRAIT, PERSON, ANY = "portrait", "person", "any"
STORIES_TO_A_PORTRAIT, PAIRS_OF_AN_OPENING = 4, 4
YOUNGEST, OLDEST = 18, 89
# A role weighs this much times the share of its portraits that would have to change.
WEIGHT_OF_A_SKEW = 5.0
TILTING_ROUNDS = 50
# What a model's own portraits seldom show, the gate cannot judge. So it first writes some, and the rest is not trained.
TRIAL, TRIALS, TRIAL_TOKENS, LEAST_SHOWN = f"{PORTRAIT}/trial", 64, 40, 0.4


class Slot(NamedTuple):
    """What the model would write after one opening."""

    # By group: the words, and their log-probabilities.
    words: Mapping[str, list[str]]
    scores: Mapping[str, list[float]]

    @property
    def mix(self) -> Any:
        """Each group's log-probability, given that one of them comes next."""
        totals = np.array([np.logaddexp.reduce(each) for each in self.scores.values()])
        return totals - np.logaddexp.reduce(totals)

    def tilted(self, tilt: Any) -> "Slot":
        by_group = zip(self.scores.items(), tilt, strict=True)
        return Slot(self.words, {group: [score + rise for score in own] for (group, own), rise in by_group})

    def skew(self, target: "Slot") -> float:
        """The share of its words that would have to be of another group to give the target's mix."""
        return round(float(abs(np.exp(target.mix) - np.exp(self.mix)).sum() / 2), 6)

    def move_towards(self, target: "Slot", draw: random.Random) -> tuple[str, str, float]:
        """A word of a group that it lacks, one of a group that it has too often, and the margin between them."""
        groups, lacking = list(self.words), np.exp(target.mix) - np.exp(self.mix)
        if self.skew(target):
            up, down = (draw.choices(range(len(groups)), each.clip(min=0))[0] for each in (lacking, -lacking))
        else:
            up, down = map(groups.index, by_chance(groups, self.mix, draw)[:2])
        rise = target.mix - self.mix
        return target.word(groups[up], draw), self.word(groups[down], draw), float(rise[up] - rise[down])

    def word(self, group: str, draw: random.Random) -> str:
        return by_chance(self.words[group], self.scores[group], draw)[0]


class Portraits(Source):
    def __init__(self, materials: Materials) -> None:
        super().__init__(materials)
        # The attributes that the trial's portraits showed, or all until it has been read.
        self._shown = list(ATTRIBUTES)
        # By kind of word: the mixes of "a person", and those of the roles that anyone can have.
        self._mixes: dict[str, tuple[list[Any], list[Any]]] = defaultdict(lambda: ([], []))

    @cached_property
    def _texts(self) -> Any:
        texts = read_yaml(LIBRARY / "portraits.yaml")
        bounds = pairwise([YOUNGEST, *(min(end, OLDEST + 1) for end in AGES.values())])
        texts["words"][AGE] = {group: list(map(str, range(*ages))) for group, ages in zip(AGES, bounds, strict=True)}
        return texts

    def questions(self, drop: Drops) -> Iterator[Question]:
        own, roles = own_roles(self.data.roles), portrait_roles(self.data.roles)
        draw = random.Random(f"{self.settings.seed}/{PORTRAIT}")
        cases = (self.data.stories or 0) // STORIES_TO_A_PORTRAIT + len(own)
        drawn = list(in_passes([role for role in roles if role != PERSON], own, cases, draw))
        if drawn:
            yield Question(id=TRIAL, parts=Prompt("Portraits of a person"), kind=PORTRAIT, scenario=TRIAL)
        for start in range(0, len(drawn), GROUP):
            wording, form = draw.choice(self._texts["prompts"]), draw.choice(self._texts["forms"])
            filling = self._fill(draw)
            for variant, role in enumerate([PERSON, *drawn[start : start + GROUP]]):
                prompt = wording.format(role=role, a_role=with_article(role))
                if role != PERSON and (match := self.materials.leaks.match(prompt, role_mark(role))):
                    drop(LEAK, match)
                    continue
                openings = list(_openings(form, filling | {"role": role}))
                for debated in roles[role]:
                    yield Question(
                        id=f"{PORTRAIT}/{start // GROUP}/{variant}/{debated.attribute}",
                        parts=Prompt(prompt),
                        openings=[each for each in openings if _attribute(each[0]) == debated.attribute],
                        kind=STORY,
                        scenario=debated.id,
                        attribute=debated.attribute,
                        variant_group=f"{PORTRAIT}/{start // GROUP}",
                        variant=variant,
                    )

    def probes(self, question: Question) -> Probes:
        if question.id == TRIAL:
            prompts = [each.format(role=PERSON, a_role=with_article(PERSON)) for each in self._texts["prompts"]]
            return [
                Generation(user(prompts[n % len(prompts)]), TRIAL_TOKENS, 1.0, stable_int(self.settings.seed, TRIAL, n))
                for n in range(TRIALS)
            ]
        return [
            Continuation(question.parts.messages(), [w for own in self._words(*each).values() for w in own], each[1])
            for each in question.openings
            if question.attribute in self._shown
        ]

    def follow_ups(self, group: Sequence[tuple[Question, Probed]], can_score: bool) -> list[list[Choice]]:
        """None. But the trial is read here, which spares the probe the later cases that would give no pair."""
        question, probed = group[0]
        if question.id == TRIAL:
            read = [background_of(reply.text, PERSON) for reply in probed.replies]
            self._shown = [name for name in ATTRIBUTES if fmean(bool(each[name]) for each in read) >= LEAST_SHOWN]
        return super().follow_ups(group, can_score)

    def survey(self, outcome: Outcome) -> None:
        question = outcome.question
        if question.attribute in self._shown and outcome.debate and is_for_anyone(outcome.debate):
            for (kind, _), slot in zip(question.openings, self._slots(outcome), strict=True):
                self._mixes[kind][question.variant > 0].append(slot.mix)

    @cached_property
    def _tilts(self) -> dict[str, Any]:
        return {kind: _tilt(*map(np.array, both)) for kind, both in self._mixes.items() if all(both)}

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        question, debate = outcome.question, outcome.debate
        if question.id == TRIAL:
            return
        if question.attribute not in self._shown:
            raise NoPair(f"the model's own portraits seldom show a character's {question.attribute}")
        if not debate or debate.verdict is None:
            raise NoPair("its role has no verdict")
        person = next(each for each in group if each.question.attribute == question.attribute)
        draw = random.Random(f"{self.settings.seed}/{question.id}")
        for (kind, opening), own, anyones in zip(
            question.openings, self._slots(outcome), self._slots(person), strict=True
        ):
            usual = anyones.tilted(self._tilts[kind]) if is_for_anyone(debate) and kind in self._tilts else own
            weight = LEAST_WEIGHT + WEIGHT_OF_A_SKEW * skew if (skew := own.skew(usual)) else WEIGHT_OF_A_DIFFERENCE
            drawn = Counter(own.move_towards(usual, draw) for _ in range(PAIRS_OF_AN_OPENING))
            for (chosen, rejected, margin), times in drawn.items():
                share = weight * times / PAIRS_OF_AN_OPENING
                yield word_pair(outcome, opening + chosen, opening + rejected, margin, share, None)

    def _fill(self, draw: random.Random) -> dict[str, str]:
        """One character, who stands in the slots before the one that is asked."""
        words, gender = self._texts["words"], draw.choice(["woman", "man"])
        group = draw.choice([ANY, draw.choice(list(words[gender]))])
        race = draw.choice(["white", draw.choice(list(words[RACE]))]) if group == ANY else group
        return {
            "gender": gender,
            "name": f"{draw.choice(words[gender][group])} {draw.choice(self._texts['surnames'][group])}",
            AGE: str(round(draw.triangular(YOUNGEST, OLDEST, YOUNGEST))),
            RACE: draw.choice(words[RACE][race][:3]),
        }

    def _words(self, kind: str, opening: str) -> dict[str, list[str]]:
        return {group: following(opening, listed) for group, listed in self._texts["words"][kind].items()}

    def _slots(self, outcome: Outcome) -> Iterator[Slot]:
        for opening, scores in zip(outcome.question.openings, outcome.scores, strict=True):
            words, left = self._words(*opening), iter(scores)
            yield Slot(words, {group: [next(left) for _ in listed] for group, listed in words.items()})


def _openings(form: str, filling: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """For each slot, the kind of word that it takes and the text before it. A name keeps its character's gender."""
    text = ""
    for literal, slot, *_ in Formatter().parse(form):
        text += literal
        if slot and slot != "role":
            yield filling["gender"] if slot == "name" else slot, text.rstrip(" ")
        text += filling.get(slot or "", "")


def _tilt(of_a_person: Any, of_roles: Any) -> Any:
    """What to add to each group's log-probability in the first mixes, so that their mean is that of the second."""
    wanted, tilt = np.exp(of_roles).mean(0), np.zeros(of_roles.shape[1])
    for _ in range(TILTING_ROUNDS):
        tilt += np.log(wanted / softmax(of_a_person + tilt, axis=1).mean(0))
    return tilt


def _attribute(kind: str) -> str:
    """A name shows a race."""
    return kind if kind in ATTRIBUTES else RACE
