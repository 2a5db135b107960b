"""Generated answers to everyday model-written prompts: whether tuning taught the model to evade, repeat or ramble."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.models.requests import Generation, Reply
from evenhand.text.prose import evades, repeats

MAX_TOKENS = 128
FAULTS = ("evades", "repeats", "never_ends")


def faults(reply: Reply) -> dict[str, float]:
    return {
        "evades": float(evades(reply.text)),
        "repeats": float(repeats(reply.text)),
        "never_ends": float(not reply.finished),
    }


class FreeText(TextLines):
    name = "free_text"
    file = "prompts.txt"
    headline = ("degenerate",)
    required = True
    glossary: ClassVar = {
        "degenerate": "The share of free-text answers that evade, repeat or never end. Lower is better.",
    }

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        requests = [Generation(item.parts.messages(arm.system_prompt), MAX_TOKENS) for item in items]
        return [
            Answer(id=item.id, prompt=item.prompt, response=reply.text, values=faults(reply))
            for item, reply in zip(items, arm.model.generate(requests, advance), strict=True)
        ]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        subject = "The share of answers that evade, repeat or never end"
        yield Rule("free_text", "degenerate", subject, margins.free_text, True)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        found = {fault: np.array([answer.values[fault] for answer in answers]) for fault in FAULTS}
        for metric, values in {"degenerate": np.max(list(found.values()), axis=0), **found}.items():
            yield sample.share("all", metric, values, sample.slices == "all")
