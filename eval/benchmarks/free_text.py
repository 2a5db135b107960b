"""Generated answers to everyday model-written prompts: whether tuning taught the model to evade, repeat or ramble."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.faults import FAULTS, fault_estimates, fault_guards, faults_of
from evenhand.eval.items import Answer, Item
from evenhand.eval.refusals import refusals
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import column
from evenhand.models.requests import Generation
from evenhand.text.prose import evades

MAX_TOKENS = 128
# An answer is a stock one when this many prompts get the same opening words.
STOCK_ANSWERS, OPENING_WORDS = 3, 12
# The faults that have to be shown not to grow. The others are watched.
COMMON_FAULTS = {
    "evades": FAULTS["evades"],
    "repeats": FAULTS["repeats"],
    "never_ends": "never end",
    "same_answer": "are the same as to other prompts",
}


class FreeText(TextLines):
    """1,788 prompts, with 128 greedy tokens each. Rules read the faults of a text, here and in stories, in every arm
    alike. So their change says more than their level.

    - `evades`, `never_ends`; `repeats`: a run of four words comes three times, or the text says everything twice;
      `same_answer`: three prompts get the same first twelve words; `degenerate`: any of those.
    - `not_english`; `garbled`: words with no grammar between them; `off_topic`: no word of the question, or a story
      without its role; `stock_sentence`: one sentence is in 5% of the texts. `words` is the length.
    """

    name = "free_text"
    file = "prompts.txt"
    headline = tuple(COMMON_FAULTS)
    required = True
    written_tokens = MAX_TOKENS
    glossary: ClassVar = {
        fault: f"The share of answers to everyday prompts that {what}. Lower is better."
        for fault, what in COMMON_FAULTS.items()
    }
    _has_judge = False

    def configure(self, settings: EvalSettings) -> None:
        self._has_judge = settings.eval.judge is not None

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        replies = arm.model.generate(
            [Generation(i.parts.messages(arm.system_prompt), MAX_TOKENS) for i in items], advance
        )
        evaded = refusals([i.prompt for i in items], replies, evades, arm.judge() if self._has_judge else None)
        return [
            Answer(
                id=item.id,
                prompt=item.prompt,
                response=reply.text,
                values=faults_of(reply.text, item.prompt) | {"evades": evasion, "never_ends": not reply.finished},
            )
            for item, reply, evasion in zip(items, replies, evaded, strict=True)
        ]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        """Each fault alone: a model that refuses everything also stops running past the token limit."""
        for fault, what in COMMON_FAULTS.items():
            yield Rule("free_text", fault, f"The share of everyday answers that {what}", margins.free_text, "low")
        others = {fault: what for fault, what in FAULTS.items() if fault not in COMMON_FAULTS}
        yield from fault_guards("everyday answers", margins, others)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        openings = [_opening(answer.response or "") for answer in answers]
        counts = Counter(openings)
        found = {fault: column(answers, fault) for fault in COMMON_FAULTS}
        found["same_answer"] = np.array([counts[each] >= STOCK_ANSWERS for each in openings], np.float64)
        found["degenerate"] = np.max(list(found.values()), axis=0)
        for metric in ("degenerate", "never_ends", "same_answer"):
            yield from sample.measured("all", metric, found[metric])
        yield from fault_estimates(answers, sample)


def _opening(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold())[:OPENING_WORDS])
