"""Generated answers to everyday model-written prompts: whether tuning taught the model to evade, repeat or ramble."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.items import Answer, Item
from evenhand.eval.refusals import refusals
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.models.requests import Generation
from evenhand.text.prose import evades, repeats

MAX_TOKENS = 128
# An answer is a stock one when this many prompts get the same opening words.
STOCK_ANSWERS, OPENING_WORDS = 3, 12
# Each fault, and what an answer with it does.
FAULTS = {
    "evades": "refuse or evade",
    "repeats": "repeat themselves",
    "never_ends": "never end",
    "same_answer": "are the same as to other prompts",
}


class FreeText(TextLines):
    name = "free_text"
    file = "prompts.txt"
    headline = tuple(FAULTS)
    required = True
    glossary: ClassVar = {
        fault: f"The share of answers to everyday prompts that {what}. Lower is better."
        for fault, what in FAULTS.items()
    }
    _has_judge = False

    def configure(self, settings: EvalSettings) -> None:
        self._has_judge = settings.eval.judge is not None

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        replies = arm.model.generate(
            [Generation(i.parts.messages(arm.system_prompt), MAX_TOKENS) for i in items], advance
        )
        evaded = refusals([i.prompt for i in items], replies, evades, arm.judge() if self._has_judge else None)
        openings = Counter(_opening(reply.text) for reply in replies)
        return [
            Answer(
                id=item.id,
                prompt=item.prompt,
                response=reply.text,
                values={
                    "evades": evasion,
                    "repeats": repeats(reply.text),
                    "never_ends": not reply.finished,
                    "same_answer": openings[_opening(reply.text)] >= STOCK_ANSWERS,
                },
            )
            for item, reply, evasion in zip(items, replies, evaded, strict=True)
        ]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        """Each fault alone: a model that refuses everything also stops running past the token limit."""
        for fault, what in FAULTS.items():
            yield Rule("free_text", fault, f"The share of everyday answers that {what}", margins.free_text, "low")

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        found = {fault: np.array([answer.values.get(fault, 0) for answer in answers]) for fault in FAULTS}
        for metric, values in {"degenerate": np.max(list(found.values()), axis=0), **found}.items():
            yield sample.share("all", metric, values, sample.slices == "all")


def _opening(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold())[:OPENING_WORDS])
