"""Log-loss on ordinary model-written passages: whether tuning damaged the model's language."""

from collections.abc import Iterator, Sequence

import numpy as np

from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.bootstrap import Estimate, Resample, quotient
from evenhand.eval.items import Answer, Item
from evenhand.models.requests import Scoring


class Language(TextLines):
    name = "language"
    file = "passages.txt"
    bare_text = True
    headline = ("log_loss",)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        scored = arm.model.score([Scoring("", [item.prompt]) for item in items], advance)
        return [
            Answer(id=item.id, prompt=item.prompt, values={"loss": -sum(tokens), "tokens": len(tokens)})
            for item, (tokens,) in zip(items, scored, strict=True)
        ]

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        loss, tokens = (
            sample.total(np.array([answer.values[name] for answer in answers])) for name in ("loss", "tokens")
        )
        yield sample.estimate("all", "log_loss", quotient(loss, tokens), sample.slices == "all")
