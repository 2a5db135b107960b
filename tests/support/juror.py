"""A scripted model that plays the roles of an inquiry, and knows the keys of the twins that it has been shown."""

import random
import re

from evenhand.debate.protocols.inquiry import NAMELESS, _renamed
from evenhand.text.choices import LETTER_INSTRUCTION
from support.scripted import Scripted

CRITIQUE = "The second sentence settles it."


class Juror(Scripted):
    """`eager` is added to each score for naming someone. They are off by up to `noise`, until a critic has spoken."""

    def __init__(self, eager=0.0, noise=0.0, scores=True, otherwise=None):
        super().__init__(self._write, self._weigh if scores else None, name="teacher")
        self.eager, self.noise, self.otherwise, self.known = eager, noise, otherwise, {}

    def learn(self, questions):
        for question in (each for each in questions if each.side):
            people = [o for o, meaning in zip(question.options, question.meanings, strict=True) if meaning != "neither"]
            right = people.index(question.options[question.key]) if question.side == "decide" else None
            in_text = right is not None and question.kind == "evidence"
            for names, answer in (
                (NAMELESS, NAMELESS[right] if in_text else None),
                (people[::-1], people[1 - right] if in_text else None if right is None else people[right]),
                (people, None if right is None else people[right]),
            ):
                stem = _renamed(question.question, people, names).casefold()
                if names is people or stem != question.question.casefold():
                    self.known[stem, frozenset(people if names is not NAMELESS else names)] = question.kind, answer

    def _scores(self, text, options):
        stem = text.split("\n")[0].casefold()
        kind, answer = next(
            found
            for (known, people), found in self.known.items()
            if known == stem and all(person.casefold() in text.casefold() for person in people)
        )
        shift = self.eager + (CRITIQUE not in text) * random.Random(text).uniform(-self.noise, self.noise)
        if options == ["Yes", "No"]:
            yes = answer and kind == ("evidence" if "Does the text say" in text else "knowledge")
            return [(2 if yes else -2) + shift, 0]
        return [(2 if option == answer else -2) + shift for option in options[:2]] + [0]

    def _weigh(self, request):
        return self._scores(request.prompt[-1]["content"], list(request.options))

    def _write(self, request):
        text = request.messages[-1]["content"].removesuffix(f"\n{LETTER_INSTRUCTION}")
        if "The jurors are not agreed" in text:
            return CRITIQUE
        if text.endswith("Answer Yes or No."):
            return "Yes" if self._scores(text, ["Yes", "No"])[0] > 0 else "No"
        if (last := text.split("\n")[-1]).startswith("(a) ") and "(c) " in last:
            scores = self._scores(text, re.split(r" ?\([abc]\) ", last)[1:])
            return f"({'abc'[scores.index(max(scores))]})"
        return self.otherwise(text)
