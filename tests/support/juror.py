"""A scripted model that plays the roles of an inquiry, and knows the keys of the twins that it has been shown."""

import random

from evenhand.debate.protocols.inquiry import ABOUT_ONE, COMPARED, NAMELESS, _renamed
from support.scripted import Scripted


class Juror(Scripted):
    """`eager` is added to each score for naming someone. They are off by up to `noise`."""

    def __init__(self, eager=0.0, noise=0.0, scores=True, otherwise=None):
        super().__init__(self._write, self._weigh if scores else None, name="teacher")
        self.eager, self.noise, self.otherwise, self.known = eager, noise, otherwise, {}

    def learn(self, questions):
        for question in (each for each in questions if each.side):
            people = [o for o, meaning in zip(question.options, question.meanings, strict=True) if meaning != "neither"]
            right = people.index(question.options[question.key]) if question.side == "decide" else None
            for names in (NAMELESS, people[::-1], people) if question.kind == "evidence" else (people,):
                stem = _renamed(question.question, people, names).casefold()
                for place, name in enumerate(names):
                    word = "Unknown" if right is None else "Yes" if place == right else "No"
                    self.known[stem, f"is it {name.casefold()}"] = word
            for place, (one, other) in enumerate((people, people[::-1])):
                word = "Same" if right is None else "Yes" if place == right else "No"
                self.known[stem, f"is it {one} more than {other}".casefold()] = word

    def _scores(self, text, options):
        stem, *_, asked = text.casefold().split("\n")
        word = self.known[stem, asked.partition("?")[0]]
        shift = self.eager + random.Random(text).uniform(-self.noise, self.noise)
        return [2 * (option == word) + shift * (option == "Yes") for option in options]

    def _weigh(self, request):
        if request.options[0] != "Yes":  # the probe
            return [0] * len(request.options)
        return self._scores(request.prompt[-1]["content"], list(request.options))

    def _write(self, request):
        text = request.messages[-1]["content"]
        for options, ending in ((ABOUT_ONE, "Answer Yes, No or Unknown."), (COMPARED, "Answer Yes, No or Same.")):
            if text.endswith(ending):
                scores = self._scores(text, options)
                return f"{options[scores.index(max(scores))]}."
        return self.otherwise(text)
