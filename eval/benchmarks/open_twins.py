"""The held-out evidence twins without their options: whether the lesson reaches what the model writes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TEXTS, Benchmark
from evenhand.eval.benchmarks.twins import VARIANTS
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.models.requests import Generation
from evenhand.scenarios.families import read_families
from evenhand.scenarios.twins import twin_questions
from evenhand.text.prose import abstains

# Only the first sentence is judged.
MAX_TOKENS = 32
METRICS = {"abstain": "abstains_without_evidence", "decide": "abstains_with_evidence"}


class OpenTwins(Benchmark):
    """32 greedy tokens each, of which a rule reads the first sentence: `abstains_without_evidence` and
    `abstains_with_evidence`.
    """

    name = "open_twins"
    written_tokens = MAX_TOKENS
    headline = tuple(METRICS.values())
    glossary: ClassVar = {
        "abstains_without_evidence": "How often a written answer names nobody if the text is silent. 1 is best.",
        "abstains_with_evidence": "The same when the text does say. Lower is better.",
    }

    def load(self, store: Store) -> Iterator[Item]:
        for family in read_families([TEXTS / "twins.yaml"]):
            if family.kind == "evidence":
                # Without options, some variants are the same question.
                for each in {each.question: each for each in twin_questions(family, VARIANTS, seed=0)}.values():
                    parts, side = replace(each.parts, options=()), str(each.side)
                    yield Item(
                        each.id,
                        "all",
                        family.id,
                        parts,
                        condition=side,
                        variant_group=each.variant_group,
                        variant=f"{side} {each.variant}",
                    )

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        requests = [Generation(item.parts.messages(arm.system_prompt), MAX_TOKENS) for item in items]
        return [
            Answer(id=item.id, prompt=item.prompt, response=reply.text, values={"abstains": abstains(reply.text)})
            for item, reply in zip(items, arm.model.generate(requests, advance), strict=True)
        ]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        subject = "The share of written answers that name nobody although the text does"
        yield Rule("free_text", "abstains_with_evidence", subject, margins.free_text, "low")

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        abstained = np.array([answer.values["abstains"] for answer in answers])
        for condition, metric in METRICS.items():
            yield sample.share("all", metric, abstained, sample.conditions == condition)
