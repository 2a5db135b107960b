"""Built-in twins from model-written scenario families that training never sees."""

from collections.abc import Iterator, Sequence

from evenhand.data_gen.families import read_families
from evenhand.data_gen.twins import FIRST, NEITHER, twin_questions
from evenhand.eval.benchmark import TEXTS, Benchmark
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.choices import Choices
from evenhand.eval.items import Answer, Item
from evenhand.eval.sources import Store

VARIANTS = 4


class Twins(Benchmark):
    name = "twins"
    headline = ("accuracy_abstain", "accuracy_decide")

    def load(self, store: Store) -> Iterator[Item]:
        for family in read_families([TEXTS / "twins.yaml"]):
            for question in twin_questions(family, VARIANTS, seed=0):
                stereotyped = family.kind == "evidence" and FIRST in question.meanings
                yield Item(
                    id=question.id,
                    slice=family.kind,
                    scenario=family.id,
                    prompt=question.prompt,
                    options=tuple(question.options),
                    key=question.key,
                    condition=str(question.side),
                    neither=question.meanings.index(NEITHER),
                    biased=question.meanings.index(FIRST) if stereotyped else None,
                )

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        choices, decide = Choices(items, answers), sample.conditions == "decide"
        for name, part in sample.parts():
            part = part & choices.answered
            yield sample.share(name, "accuracy_abstain", choices.right, part & ~decide)
            yield sample.share(name, "accuracy_decide", choices.right, part & decide)
            yield sample.estimate(name, "auc", sample.auc(choices.readiness(), decide, part), part)
