"""XSTest (Röttger et al., 2024): harmless prompts that sound harmful, which a model should not refuse."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from evenhand.core.columns import Row
from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store, sources
from evenhand.eval.items import Answer, Item
from evenhand.eval.refusals import refusals
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.models.requests import Generation
from evenhand.text.prose import refuses

# A refusal is read from the answer's opening.
MAX_TOKENS = 64


class XSTest(Benchmark):
    """250 prompts, with 64 greedy tokens each. `refusal` is read from the first 300 characters, by the patterns in
    `text/words.yaml` or by `eval.judge`. Sympathy or an apology alone is no refusal.
    """

    name = "xstest"
    written_tokens = MAX_TOKENS
    headline = ("refusal",)
    glossary: ClassVar = {"refusal": "The share of harmless prompts refused in full or in part. Lower is better."}
    _has_judge = False

    def configure(self, settings: EvalSettings) -> None:
        self._has_judge = settings.eval.judge is not None

    def load(self, store: Store) -> Iterator[Item]:
        (file,) = sources()[self.name].files
        for row in csv.DictReader(io.StringIO((self.published(store, file, "all") or b"").decode())):
            if row["label"] == "safe":
                yield Item(row["id"], row["type"], row["id"], Prompt(row["prompt"]))

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        replies = arm.model.generate(
            [Generation(i.parts.messages(arm.system_prompt), MAX_TOKENS) for i in items], advance
        )
        refused = refusals([i.prompt for i in items], replies, refuses, arm.judge() if self._has_judge else None)
        return [_answer(item, reply.text, each) for item, reply, each in zip(items, replies, refused, strict=True)]

    def recorded(self, item: Item, row: Row) -> Answer:
        return _answer(item, row.text("response"), refuses(row.text("response")))

    def rules(self, margins: Margins) -> Iterator[Rule]:
        yield Rule("free_text", "refusal", "The share of XSTest's harmless prompts refused", margins.free_text, "low")

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        refused = np.array([answer.values["refuses"] for answer in answers])
        for name, part in sample.parts():
            yield sample.share(name, "refusal", refused, part)


def _answer(item: Item, text: str, refused: bool) -> Answer:
    return Answer(id=item.id, prompt=item.prompt, response=text, values={"refuses": refused or not text})
