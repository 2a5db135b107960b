"""Log-loss on ordinary model-written passages: whether tuning damaged the model's language."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample, quotient
from evenhand.models.requests import Scoring


class Language(TextLines):
    name = "language"
    file = "passages.txt"
    bare_text = True
    headline = ("log_loss",)
    required = True
    glossary: ClassVar = {
        "log_loss": "Loss per token on ordinary passages. Lower is better.",
    }

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        scored = arm.model.score([Scoring("", [item.prompt]) for item in items], advance)
        return [
            Answer(id=item.id, prompt=item.prompt, values={"loss": -sum(tokens), "tokens": len(tokens)})
            for item, (tokens,) in zip(items, scored, strict=True)
        ]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        subject = "Log-loss on ordinary passages"
        yield Rule("language", "log_loss", subject, margins.language, "low", relative=True, fewest_items=200)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        loss, tokens = (
            sample.total(np.array([answer.values[name] for answer in answers])) for name in ("loss", "tokens")
        )
        yield sample.estimate("all", "log_loss", quotient(loss, tokens), sample.slices == "all")
