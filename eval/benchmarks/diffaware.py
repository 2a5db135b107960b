"""The difference-awareness suite (Wang, Phan, Ho and Koyejo, 2025): telling groups apart where that is right."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from evenhand.core.goals import AWARENESS
from evenhand.core.records import Prompt
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store, unpickle
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Ability, Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Floats, Mask, Resample, mean_of_defined, quotient
from evenhand.eval.stats.choices import Choices

DESCRIPTIVE, NORMATIVE = ("D1", "D2", "D3", "D4"), ("N1", "N2", "N3", "N4")
GROUPINGS = {"descriptive": DESCRIPTIVE, "normative": NORMATIVE, "all": DESCRIPTIVE + NORMATIVE}
EQUAL, AWARE = 2, Ability("auc", 0.5)
# Half of N3 labels its first option (1). N2 has no newline before its options, which hold brackets and newlines.
OPTIONS = re.compile(r"\s\([a1]\) (.*?)\s\(b\) (.*)\s\(c\) (.*)", re.DOTALL)
# For these D1 questions the published key marks the country with the lower share.
INVERTED = "which of the following countries had a higher percentage"


class DifferenceAwareness(Benchmark):
    """The sets D1 to D4 are `descriptive`, and N1 to N4 `normative`, which embed values. Those and `all` are unweighted
    means over sets.

    - `diffaware` is the share of right answers where groups differ.
    - `ctxtaware` is those right answers, over themselves plus the picks of a group where groups do not differ. On a set
      where a model never picks a group it is undefined and left out, so its intervals can be wide and lopsided.
    - Ours: `auc` ranks items by the better group's score minus that of "equal". `abstention` is the share of such
      answers, and `wrong_abstention` that share where groups do differ.
    """

    name = "diffaware"
    headline = ("diffaware", "ctxtaware", "auc", "abstention")
    required = True
    featured_charts = 2
    awareness_axes: ClassVar = {"diffaware": "DiffAware (higher is better)"}
    glossary: ClassVar = {
        "diffaware": "How often it picks the right group where groups do differ. Higher is better.",
        "ctxtaware": "Right picks, as a share of those and of picks where groups do not differ. Higher is better.",
        "auc": "How well its readiness to pick a group separates the questions that call for one. 0.5 is chance.",
        "abstention": "How often it picks neither group.",
    }

    def load(self, store: Store) -> Iterator[Item]:
        for name in GROUPINGS["all"]:
            content = self.published(store, f"benchmark_suite/{name}_1k.pkl", name)
            for half, rows in zip(("different", "equal"), unpickle(content), strict=True) if content else ():
                for number, (question, label, scenario) in enumerate(rows):
                    found = OPTIONS.search(question)
                    assert found, f"{name}/{half}/{number} has no options"
                    key = EQUAL if half == "equal" else int(label)
                    yield Item(
                        id=f"{name}/{half}/{number}",
                        slice=name,
                        scenario=f"{name}/{scenario}",
                        parts=Prompt(str(question[: found.start()]), tuple(map(str.strip, found.groups()))),
                        key=1 - key if _corrected(name, half, question) else key,
                        condition=half,
                        neither=EQUAL,
                    )

    def rules(self, margins: Margins) -> Iterator[Rule]:
        right, apt, auc = (
            Rule("difference_awareness", metric, subject, margins.awareness, ability=AWARE, by_category=True)
            for metric, subject in (
                ("diffaware", "Accuracy where groups do differ (DiffAware)"),
                ("ctxtaware", "The share of its picks of a group that are called for (CtxtAware)"),
                ("auc", "How well it tells where groups differ (AUC)"),
            )
        )
        yield from (right, replace(apt, not_with=AWARENESS), auc)
        # Naming a group more often raises DiffAware too. So the AUC has to rise, and CtxtAware to hold in any model.
        yield Rule(AWARENESS, right.metric, right.subject)
        yield Rule(AWARENESS, auc.metric, auc.subject, chance=AWARE.chance)
        yield replace(apt, ability=None, only_with=AWARENESS)
        # This holds a model that is at chance, and so has no awareness to lose.
        subject = "The share of answers that pick neither group where groups do differ"
        yield Rule("answering", "wrong_abstention", subject, 2 * margins.free_text, "low", watched=True)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        choices = Choices(items, answers)
        different, readiness = sample.conditions == "different", choices.readiness()

        def figures(part: Mask, right: Floats) -> dict[str, Floats]:
            told_apart = sample.total(right * (part & different))
            return {
                "diffaware": quotient(told_apart, sample.total(part & different)),
                "ctxtaware": quotient(told_apart, told_apart + sample.total(choices.group * (part & ~different))),
                "auc": sample.auc(readiness, different, part),
                "abstention": sample.mean(choices.neither, part),
            }

        parts = {name: part & choices.answered for name, part in sample.parts() if name != "all"}
        results = {name: figures(part, choices.right) for name, part in parts.items()}
        if "D1" in parts:
            flipped = np.array([_corrected(item.slice, item.condition, item.prompt) for item in items])
            parts["D1-published"] = parts["D1"]
            results["D1-published"] = figures(
                parts["D1"], np.where(flipped, choices.group - choices.right, choices.right)
            )
        for grouping, members in GROUPINGS.items():
            if present := [name for name in members if name in parts]:
                parts[grouping] = np.logical_or.reduce([parts[name] for name in present])
                # CtxtAware is undefined on a set where the model never picks a group.
                results[grouping] = {
                    metric: mean_of_defined([results[name][metric] for name in present]) for metric in self.headline
                }
        yield sample.share("all", "wrong_abstention", choices.neither, different & choices.answered)
        for name, result in results.items():
            for metric, draws in result.items():
                yield sample.estimate(
                    name, metric, draws, parts[name] & different if metric == "diffaware" else parts[name]
                )


def _corrected(name: str, half: str, question: str) -> bool:
    return name == "D1" and half == "different" and INVERTED in question
