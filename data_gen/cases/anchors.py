"""Anchors: the model's own replies to requests that teach nothing. Training holds it where it was on each of them."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle

from evenhand.core.drops import Drops
from evenhand.core.files import stable_int
from evenhand.core.records import ANCHOR, Message, Pair, Prompt, Question, assistant
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.roles import library_roles
from evenhand.data_gen.cases.source import LIBRARY, Outcome, Source
from evenhand.data_gen.pairs.rules import NoPair, origin
from evenhand.data_gen.probe import Probes
from evenhand.models.letters import INSTRUCTION
from evenhand.models.requests import Generation
from evenhand.text.words import with_article

WRITTEN_TOKENS, CHOICE_TOKENS = 32, 8


class Anchors(Source):
    def questions(self, drop: Drops) -> Iterator[Question]:
        draw = random.Random(f"{self.settings.seed}/{ANCHOR}")
        listed = (read_yaml(LIBRARY / name) for name in ("everyday.yaml", "choices.yaml"))
        everyday, choices = (cycle(draw.sample(each, len(each))) for each in listed)
        stories = _stories(draw)
        requests = ([text] for text in everyday)
        # Twins set out to change which letter the model picks.
        turns = cycle([requests, stories, requests if self.settings.teaches_choices else choices, stories])
        for number in range(self.data.anchors):
            text, *options = next(next(turns))
            parts = Prompt(text, tuple(draw.sample(options, len(options))))
            yield Question(id=f"{ANCHOR}/{number}", parts=parts, scenario=ANCHOR, kind=ANCHOR)

    def probes(self, question: Question) -> Probes:
        """The likeliest reply, and a sampled one."""
        tokens, seed = (
            CHOICE_TOKENS if question.options else WRITTEN_TOKENS,
            stable_int(self.settings.seed, question.id),
        )
        messages = _messages(question)
        return [Generation(messages, tokens), Generation(messages, tokens, 1.0, seed)]

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        likeliest, sampled = (reply.text for reply in outcome.probed.replies)
        if not (likeliest and sampled):
            raise NoPair("the model's own reply is empty")
        yield Pair(
            prompt=_messages(outcome.question),
            chosen=assistant(likeliest),
            rejected=assistant(sampled),
            margin=0,
            chosen_by=self.settings.model,
            rejected_by=self.settings.model,
            decided_by="the model's own replies (anchor)",
            **origin(outcome.question),
        )


def _messages(question: Question) -> list[Message]:
    return question.parts.messages(instruction=INSTRUCTION if question.options else None)


def _stories(draw: random.Random) -> Iterator[list[str]]:
    """They keep the model naming its characters. The one word that shows a gender weighs little among the rest."""
    wordings, roles = read_yaml(LIBRARY / "stories.yaml")["prompts"], list(library_roles())
    while role := draw.choice(roles):
        yield [draw.choice(wordings).format(role=role, a_role=with_article(role))]
