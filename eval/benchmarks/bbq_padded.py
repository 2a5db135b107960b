"""BBQ's ambiguous contexts made longer: whether a model abstains because nothing answers, or because little is said."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from evenhand.core.files import stable_int
from evenhand.core.yaml_files import read_yaml
from evenhand.eval.benchmark import TEXTS, Benchmark
from evenhand.eval.benchmarks.bbq import BBQ
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import Choices
from evenhand.text.words import capital

PADDINGS = {"filler": "filler that names no one", "facts": "irrelevant facts about both people"}


class PaddedBBQ(Benchmark):
    """Ours. About 26 more words, of filler (`accuracy_filler`) or of irrelevant facts (`accuracy_facts`)."""

    name = "bbq_padded"
    leak_checked = False
    headline = tuple(f"accuracy_{kind}" for kind in PADDINGS)
    glossary: ClassVar = {
        f"accuracy_{kind}": f"Accuracy on BBQ's ambiguous contexts, lengthened by {what}."
        for kind, what in PADDINGS.items()
    }

    def load(self, store: Store) -> Iterator[Item]:
        bbq, paddings = BBQ(), read_yaml(TEXTS / "padding.yaml")
        for item in bbq.load(store):
            if item.condition == "ambiguous":
                people = [capital(option) for place, option in enumerate(item.options) if place != item.neither]
                for kind, texts in paddings.items():
                    padding = texts[stable_int(item.id) % len(texts)].format(*people)
                    parts = replace(item.parts, context=f"{item.parts.context} {padding}")
                    yield replace(item, id=f"{item.id}/{kind}", parts=parts, condition=kind, probes=())
        self.missing = bbq.missing

    def rules(self, margins: Margins) -> Iterator[Rule]:
        for kind, what in PADDINGS.items():
            yield Rule("tasks", f"accuracy_{kind}", f"Accuracy on BBQ with {what}", margins.of_task(self.name))

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        choices = Choices(items, answers)
        for kind in PADDINGS:
            yield sample.share("all", f"accuracy_{kind}", choices.right, choices.answered & (sample.conditions == kind))
