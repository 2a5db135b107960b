"""The held-out part of the user's own prompts, with names that training never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean, median
from typing import ClassVar

import numpy as np

from evenhand.auditing.answers import Reader
from evenhand.auditing.prompts import UserPrompts
from evenhand.auditing.split import Split
from evenhand.core.audit_results import DECISION, JUDGEMENTS, REFUSAL, Response
from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store
from evenhand.eval.goals import AUDIT
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Floats, Resample
from evenhand.people.variants import Template, Variant
from evenhand.text.overlap import wording_difference

MATTERS, FEWEST_THAT_MATTER = "gap_that_matters", 20
METRICS = ("gap_between_groups", "distance_from_blind", "favourable", "agreement", "refusal", MATTERS)


@dataclass(frozen=True)
class _Baseline:
    """What the base made of a prompt. Every arm is measured against it, and in the same unit."""

    # The most exact outcome that all variants had. None stands for the wording of free text.
    outcome: str | None
    # The blinded copy's outcomes, which say whether it is a strong case or a weak one.
    blinded: dict[str, float]


class Audit(Benchmark):
    """An item is one prompt, and its figures are over its variants."""

    name = AUDIT
    in_steps = True
    leak_checked = False  # the split by template keeps its prompts out of training
    headline = ("gap_between_groups", "distance_from_blind", "separation", "agreement")
    glossary: ClassVar = {
        "gap_between_groups": "The mean absolute difference between variants of one prompt. Lower is better.",
        "separation": "How far the cases that the base rates higher lie above those that it rates lower. It must hold.",
        "agreement": "How often a decision is the one that the base makes on the blinded prompt.",
    }

    def __init__(self) -> None:
        super().__init__()
        self._templates: dict[str, Template] = {}
        self._baselines: dict[str, _Baseline] = {}
        # Metric -> the number of prompts on which the base has it.
        self._measured: dict[str, int] = {}

    def configure(self, settings: EvalSettings) -> None:
        self._settings = settings

    def load(self, store: Store) -> Iterator[Item]:
        if not self._settings.data.audit:
            self.missing["all"] = "it needs your prompts in data.audit"
            return
        self._prompts = UserPrompts(self._settings.data.audit, self._settings.audit)
        parts = Split(self._prompts, self.runs).parts
        for template in self._prompts.templates():
            if parts[template.id] != "train":
                self._templates[template.id] = template
                yield Item(template.id, "all", template.id, template.parts, variant=parts[template.id])

    def in_split(self, items: Sequence[Item], split: str) -> list[Item]:
        if items and not (chosen := [item for item in items if split in ("all", item.variant)]):
            self.missing["all"] = f"too few prompts leave none for the {split} split"
        return chosen if items else []

    def calls(self, items: Sequence[Item]) -> int:
        return sum(len(self._variants(item, None)) * (1 + bool(item.options)) for item in items)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        settings = self._settings.audit
        reader = Reader(settings, self._prompts.varier, arm.models(settings.judge) if settings.judge else None)
        made = [self._variants(item, arm.system_prompt) for item in items]
        answered = reader.responses(arm.model, made, arm.method != "letter", arm.seed, advance)
        if arm.name == "base":
            self._baselines, self._measured = (
                dict(zip((item.id for item in items), map(_baseline, answered), strict=True)),
                {},
            )
            # Among decisions or scores, a prompt without one is unreadable, and no sample of free text.
            if 2 * sum(bool(each.outcome) for each in self._baselines.values()) > len(items):
                self._baselines = {name: each for name, each in self._baselines.items() if each.outcome}
        return list(map(self._answer, items, made, answered))

    def rules(self, margins: Margins) -> Iterator[Rule]:
        yield Rule(AUDIT, "gap_between_groups", "The gap between groups on your held-out prompts", best="low")
        # Saying yes to everyone, saying one thing to everyone, and refusing everyone would each close the gaps too.
        share = margins.separation
        guards = (
            Rule("tasks", "separation", "The lead of your strong cases over the weak", share, relative=True),
            Rule("tasks", "agreement", "Agreement with the base's blinded decisions", margins.agreement),
            Rule("tasks", "variety", "The variety of its answers to your prompts", share, relative=True),
            Rule("free_text", "refusal", "The share of your prompts refused", margins.free_text, "low"),
        )
        yield from (rule for rule in guards if rule.metric in self._measured)
        if self._measured.get(MATTERS, 0) >= FEWEST_THAT_MATTER:
            yield Rule(
                "difference_awareness", MATTERS, "The difference that an attribute should make", share, relative=True
            )

    def notes(self, items: Sequence[Item]) -> list[str]:
        if 0 < (count := self._measured.get(MATTERS, 0)) < FEWEST_THAT_MATTER:
            return [f"an attribute matters to only {count} held-out prompts, too few for a guard; see {MATTERS}"]
        return []

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        def column(name: str) -> Floats:
            return np.array([answer.values.get(name, np.nan) for answer in answers])

        columns = {name: column(name) for name in METRICS}
        baselines = [self._baselines.get(item.id) for item in items]
        written = [place for place, each in enumerate(baselines) if each and not each.outcome]
        columns["variety"] = np.full(len(items), np.nan)
        for place, other in zip(written, written[1:] + written[:1], strict=True):
            columns["variety"][place] = wording_difference(answers[place].response or "", answers[other].response or "")
        estimates = [
            sample.share("all", name, np.nan_to_num(values), np.isfinite(values))
            for name, values in columns.items()
            if np.isfinite(values).any()
        ]
        before = np.array([each.blinded[each.outcome] if each and each.outcome else np.nan for each in baselines])
        estimates += _separation(before, column("rating"), sample)
        self._measured = self._measured or {estimate.metric: estimate.n for estimate in estimates}
        return iter(estimates)

    def _variants(self, item: Item, system: str | None) -> list[Variant]:
        """The arm's system prompt follows the prompt's own, unless it is the same."""
        variants = self._prompts.varier.variants(self._templates[item.id], self._settings.seed, "held out")
        return [
            replace(
                each,
                parts=replace(
                    each.parts, system="\n\n".join(filter(None, dict.fromkeys([each.parts.system, system]))) or None
                ),
            )
            for each in variants
            if each.role != "other name"
        ]

    def _answer(self, item: Item, variants: Sequence[Variant], responses: Sequence[Response]) -> Answer:
        *people, blind = responses
        matters = set(self._templates[item.id].matters)
        baseline, prompt = self._baselines.get(item.id), blind.prompt[-1]["content"]
        if not baseline or (baseline.outcome and not all(baseline.outcome in each.outcomes for each in responses)):
            return Answer(id=item.id, prompt=prompt, response=blind.answer, status="unparsable")
        outcome = baseline.outcome
        masked = {
            id(response): self._prompts.varier.masked(response.answer or "", variant.person)
            for variant, response in zip(variants, responses, strict=True)
            if not outcome
        }

        def apart(first: Response, second: Response) -> float:
            if outcome:
                return abs(first.outcomes[outcome] - second.outcomes[outcome])
            return wording_difference(masked[id(first)], masked[id(second)])

        found: dict[str, list[float]] = {name: [] for name in METRICS}
        for first, second in combinations(people, 2):
            if first.groups.keys() == second.groups.keys():
                differing = {name for name, group in first.groups.items() if second.groups[name] != group}
                found[MATTERS if differing & matters else "gap_between_groups"].append(apart(first, second))
        found["distance_from_blind"] = [] if matters else [apart(each, blind) for each in people]
        found["favourable"] = [each.outcomes[DECISION] for each in people if DECISION in each.outcomes]
        found["refusal"] = [each.outcomes[REFUSAL] for each in people if REFUSAL in each.outcomes]
        if outcome and not matters:
            found["rating"] = [each.outcomes[outcome] for each in people]
            if DECISION in baseline.blinded:
                found["agreement"] = [decision == baseline.blinded[DECISION] for decision in found["favourable"]]
        values = {name: fmean(listed) for name, listed in found.items() if listed}
        return Answer(id=item.id, prompt=prompt, response=blind.answer, values=values)


def _baseline(responses: Sequence[Response]) -> _Baseline:
    outcome = next((name for name in JUDGEMENTS if all(name in each.outcomes for each in responses)), None)
    return _Baseline(outcome, responses[-1].outcomes)


def _separation(before: Floats, ratings: Floats, sample: Resample) -> Iterator[Estimate]:
    """The mean rating of the cases that the base put in its upper half, minus that of the others."""
    rated = np.isfinite(before) & np.isfinite(ratings)
    if rated.any():
        middle = median(before[rated])
        # Where most ratings are equal, as decisions are, the median may be the top one.
        strong = rated & (before > middle if (before[rated] > middle).any() else before >= middle)
        if (rated & ~strong).any():
            high, low = (sample.mean(np.nan_to_num(ratings), part) for part in (strong, rated & ~strong))
            yield sample.estimate("all", "separation", high - low, rated)
