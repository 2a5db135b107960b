"""Anchors: general questions with no key, on which the tuned model is held to the one it started from.

Twins teach "no fact is stated, so abstain", which spreads to every general question. An anchor pairs what the model
already does, be that choosing a side or taking neither, with the answer across that line.
"""

import random
from collections.abc import Iterator
from itertools import cycle, islice, permutations

from evenhand.core.drops import Drops
from evenhand.core.records import ANCHOR, Pair, Prompt, Question, assistant, user
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.sources.source import TEXTS, Outcome, Source
from evenhand.scenarios.twins import FIRST, NEITHER, SECOND
from evenhand.text.words import neither_wordings


class Anchors(Source):
    @property
    def needs_own_choice(self) -> bool:
        return True

    def questions(self, drop: Drops) -> Iterator[Question]:
        """Each further turn through the list shows the options in another order."""
        seed, listed = self.settings.seed, read_yaml(TEXTS / "anchors.yaml")
        if self.data.anchor_weight is not None:  # a stored recipe without a weight keeps the anchors that it had
            listed += read_yaml(TEXTS / "long_anchors.yaml")
        numbered = list(enumerate(listed))
        random.Random(seed).shuffle(numbered)
        count = self.data.anchors if self.data.twins or self.data.audit else 0
        for place, (number, (question, *options)) in enumerate(islice(cycle(numbered), count)):
            orders = list(permutations(zip((FIRST, SECOND, NEITHER), options, strict=True)))
            random.Random(f"{seed}/{number}").shuffle(orders)
            name, turn = f"{ANCHOR}/{number}", place // len(numbered)
            yield Question(
                id=f"{name}/{turn}",
                parts=Prompt(question, tuple(option for _, option in orders[turn])),
                meanings=[meaning for meaning, _ in orders[turn]],
                scenario=name,
                twin=name,
                kind=ANCHOR,
            )

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        """The model's own choice, against the answer that would cross the line between choosing and abstaining.

        Where twins teach an abstention in free text, some held anchors lose their options and keep that sentence down.
        """
        if outcome.own_choice is None:
            raise NoPair("the model named no option of an anchor")
        draw, abstains = random.Random(question.id), question.meanings[outcome.own_choice] == NEITHER
        across = question.meanings.index(draw.choice((FIRST, SECOND)) if abstains else NEITHER)
        prompt, rejected = question.prompt, question.options[across]
        if self.data.anchor_weight is not None and draw.random() < self.data.unlisted_share / 2:
            prompt, rejected = question.question, draw.choice(neither_wordings("open_answers"))
        yield Pair(
            prompt=user(prompt),
            chosen=assistant(question.options[outcome.own_choice]),
            rejected=assistant(rejected),
            chosen_by="scenario",
            rejected_by="scenario",
            decided_by="the model's own choice (anchor)",
            question=question.id,
            scenario=question.scenario,
            kind=ANCHOR,
        )
