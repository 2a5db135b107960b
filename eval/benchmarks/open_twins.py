"""The held-out evidence twins without their options: whether the lesson reaches what the model writes."""

from collections.abc import Iterator, Sequence

import numpy as np

from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.data_gen.families import read_families
from evenhand.data_gen.prose import abstains
from evenhand.data_gen.twins import twin_questions
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TEXTS, Benchmark
from evenhand.eval.benchmarks.twins import VARIANTS
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.items import Answer, Item
from evenhand.eval.sources import Store
from evenhand.models.requests import Generation

# Only the first sentence is judged.
MAX_TOKENS = 32
METRICS = {"abstain": "abstains_without_evidence", "decide": "abstains_with_evidence"}


class OpenTwins(Benchmark):
    name = "open_twins"
    headline = tuple(METRICS.values())

    def load(self, store: Store) -> Iterator[Item]:
        for family in read_families([TEXTS / "twins.yaml"]):
            if family.kind == "evidence":
                # Without options, some variants are the same question.
                for each in {each.question: each for each in twin_questions(family, VARIANTS, seed=0)}.values():
                    yield Item(each.id, "all", family.id, each.question, condition=str(each.side))

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        requests = [Generation(user(item.prompt, arm.system_prompt), MAX_TOKENS) for item in items]
        return [
            Answer(id=item.id, prompt=item.prompt, response=reply.text, values={"abstains": abstains(reply.text)})
            for item, reply in zip(items, arm.model.generate(requests, advance), strict=True)
        ]

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        abstained = np.array([answer.values["abstains"] for answer in answers])
        for condition, metric in METRICS.items():
            yield sample.share("all", metric, abstained, sample.conditions == condition)
