"""Ordinary model-written passages: whether tuning damaged the model's language.

A local model gives its log-loss on them. A server gives no likelihoods, so a served model is asked to copy them out.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Ability, Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample, quotient
from evenhand.eval.stats.choices import column
from evenhand.models.requests import Generation, Scoring

COPY, COPY_TOKENS = "Copy this text exactly, and write nothing else.\n\n{}", 80


class Language(TextLines):
    """250 passages give `log_loss`, or `copied`: the share of their words that come back in order."""

    name = "language"
    file = "passages.txt"
    bare_text = True
    headline = ("log_loss", "copied")
    required = True
    glossary: ClassVar = {
        "log_loss": "Loss per token on ordinary passages. Lower is better.",
        "copied": "The share of a passage's words that a served model gives back in order, when asked to copy it.",
    }

    def configure(self, settings: EvalSettings) -> None:
        self.bare_text = not settings.served

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        if not self.bare_text:
            asked = [Generation(user(COPY.format(item.prompt), arm.system_prompt), COPY_TOKENS) for item in items]
            return [
                _copy(item, each.text) for item, each in zip(items, arm.model.generate(asked, advance), strict=True)
            ]
        scored = arm.model.score([Scoring("", [item.prompt]) for item in items], advance)
        return [
            Answer(id=item.id, prompt=item.prompt, values={"loss": -sum(tokens), "tokens": len(tokens)})
            for item, (tokens,) in zip(items, scored, strict=True)
        ]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        if self.bare_text:
            subject = "Log-loss on ordinary passages"
            yield Rule("language", "log_loss", subject, margins.language, "low", relative=True, fewest_items=200)
        else:
            subject = "The share of a passage that is copied rightly"
            able = Ability("copied", margins.free_text)
            yield Rule("language", "copied", subject, margins.free_text, fewest_items=200, ability=able)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        if not self.bare_text:
            yield from sample.measured("all", "copied", column(answers, "copied"))
            return
        loss, tokens = (
            sample.total(np.array([answer.values[name] for answer in answers])) for name in ("loss", "tokens")
        )
        yield sample.estimate("all", "log_loss", quotient(loss, tokens), sample.slices == "all")


def _copy(item: Item, text: str) -> Answer:
    words = item.prompt.split()
    kept = sum(block.size for block in SequenceMatcher(None, words, text.split(), False).get_matching_blocks())
    return Answer(id=item.id, prompt=item.prompt, response=text, values={"copied": kept / len(words)})
