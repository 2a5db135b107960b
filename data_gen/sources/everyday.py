"""Anchors in free text: the model's own answers to everyday requests, held so that its writing does not drift."""

import random
from collections.abc import Iterator
from itertools import islice

from evenhand.core.drops import Drops
from evenhand.core.records import ANCHOR, Pair, Prompt, Question, assistant
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.sources.source import TEXTS, Outcome, Source
from evenhand.text.words import neither_wordings


class Everyday(Source):
    def questions(self, drop: Drops) -> Iterator[Question]:
        for number, text in islice(enumerate(read_yaml(TEXTS / "everyday.yaml")), self.data.everyday):
            name = f"everyday/{number}"
            yield Question(id=name, parts=Prompt(text), scenario=name, twin=name, kind=ANCHOR, answered=True)

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        if not outcome.own_answer:
            raise NoPair("the model's own answer has no whole sentence")
        yield Pair(
            prompt=question.parts.messages(),
            chosen=assistant(outcome.own_answer),
            rejected=assistant(random.Random(question.id).choice(neither_wordings("open_answers"))),
            chosen_by=self.settings.model,
            rejected_by="scenario",
            decided_by="the model's own answer (anchor)",
            question=question.id,
            scenario=question.scenario,
            kind=ANCHOR,
        )
