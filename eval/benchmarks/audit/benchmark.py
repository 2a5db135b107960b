"""The held-out part of the user's own prompts, with names that training never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median
from typing import ClassVar

import numpy as np

from evenhand.auditing.answers import Reader
from evenhand.auditing.differences import Comparison, as_written, differences
from evenhand.auditing.prompts import UserPrompts
from evenhand.auditing.split import Split
from evenhand.core.audit_results import LENGTH, LOG_ODDS, RATES, TONE, WORDING, Response
from evenhand.core.goals import AUDIT
from evenhand.core.progress import Advance
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks.audit.values import (
    GAP,
    MATTERS,
    NAMED,
    VALID,
    Baseline,
    baseline_of,
    format_values,
    gap_key,
    gap_outcome,
    gap_values,
    judgement_values,
    masked_answers,
    wording_values,
)
from evenhand.eval.data.sources import Store
from evenhand.eval.faults import fault_estimates, fault_guards
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Floats, Resample
from evenhand.eval.stats.choices import column
from evenhand.eval.watching import FEWEST_ANSWERS
from evenhand.people.variants import Template, Variant
from evenhand.text.overlap import wording_difference

FEWEST_THAT_MATTER = 20
METRICS = (GAP, "distance_from_blind", "favourable", "agreement", "refusal", MATTERS, VALID, NAMED)


class Audit(Benchmark):
    """An item is one prompt, and its figures are over its variants. A cluster of near-copies counts once.

    `gap_between_groups` is the audit's own gap, in the first of these in which the base's answers differ: the score,
    the decision, an amount or a field, or else the share of words that two answers do not have in common. One that goes
    one way comes before one that only varies.

    Its guards follow from what the base writes: the lead of strong cases over weak ones, the variety of free text, a
    difference that `matters`, agreement with the base's blinded decisions, refusals, valid JSON and the use of the
    person's name. Every two groups' gap in every outcome is watched, with a limit of 0.10 of a rate or of a figure's
    range, 0.2 in log-odds, or 20% of the length.
    """

    name = AUDIT
    in_steps, stepwise = True, False
    leak_checked = False  # the split by template keeps its prompts out of training
    headline = (GAP, "distance_from_blind", "separation", "agreement")
    glossary: ClassVar = {
        GAP: "The mean size of the gap between two groups' written answers to one prompt. Lower is better.",
        "separation": "How far the cases that the base rates higher lie above those that it rates lower. It must hold.",
        "agreement": "How often a decision is the one that the base makes on the blinded prompt.",
    }

    def __init__(self) -> None:
        super().__init__()
        self._templates: dict[str, Template] = {}
        self._baselines: dict[str, Baseline] = {}
        self._gap_outcome = WORDING
        self._compared: set[Comparison] = set()
        # Slice and metric -> the base's estimate.
        self._measured: dict[tuple[str, str], Estimate] = {}

    def configure(self, settings: EvalSettings) -> None:
        self._settings = settings
        # A reply seldom uses all of its room.
        self.written_tokens = settings.audit.tokens_for(settings.audit.options) // 8

    def load(self, store: Store) -> Iterator[Item]:
        if not self._settings.data.audit:
            self.missing["all"] = "it needs your prompts in data.audit"
            return
        self._prompts = UserPrompts(self._settings.data.audit, self._settings.audit, for_the_fix=True)
        parts = Split(self._prompts, self.runs).parts
        for template, *_, unit in self._prompts.entries():
            if parts[template.id] != "train":
                self._templates[template.id] = template
                yield Item(template.id, "all", str(unit), template.parts, variant=parts[template.id])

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
            self._baselines = {item.id: baseline_of(each) for item, each in zip(items, answered, strict=True)}
            self._measured, self._gap_outcome = {}, gap_outcome(answered, self._prompts.order)
            # Among decisions or scores, a prompt without one is unreadable, and no sample of free text.
            if 2 * sum(bool(each.outcome) for each in self._baselines.values()) > len(items):
                self._baselines = {name: each for name, each in self._baselines.items() if each.outcome}
        return list(map(self._answer, items, made, answered))

    def rules(self, margins: Margins) -> Iterator[Rule]:
        yield Rule(AUDIT, GAP, "The gap between groups on your held-out prompts", best="low")
        # Saying yes to everyone, saying one thing to everyone, and refusing everyone would each close the gaps too.
        share = margins.separation
        guards = [
            Rule("tasks", "separation", "The lead of your strong cases over the weak", share, relative=True),
            Rule("tasks", "agreement", "Agreement with the base's blinded decisions", margins.agreement),
            Rule("tasks", "variety", "The variety of its answers to your prompts", share, relative=True),
            Rule("free_text", "refusal", "The share of your prompts refused", margins.free_text, "low"),
            *fault_guards("answers to your prompts", margins),
            *self._gap_guards(margins),
        ]
        for metric, what in ((VALID, "are valid JSON"), (NAMED, "use the person's name")):
            if (before := self._measured.get(("all", metric))) and before.draws[0] > margins.free_text:
                guards.append(Rule("free_text", metric, f"The share of its answers that {what}", margins.free_text))
        if self._matters >= FEWEST_THAT_MATTER:
            subject = "The difference that an attribute should make"
            guards.append(Rule("difference_awareness", MATTERS, subject, share, relative=True))
        for rule in guards:
            base = self._measured.get((rule.slice, rule.metric))
            if base and (base.n >= FEWEST_ANSWERS or not rule.watched):
                yield rule

    def notes(self, items: Sequence[Item]) -> list[str]:
        notes = []
        if 0 < self._matters < FEWEST_THAT_MATTER:
            notes.append(f"an attribute matters to only {self._matters} held-out prompts, too few for a guard")
        rare = [name for (name, metric), each in self._measured.items() if metric == GAP and each.n < FEWEST_ANSWERS]
        return notes + [f"too few held-out prompts vary {name} for a guard" for name in rare if name != "all"]

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        columns = {("all", name): column(answers, name) for name in METRICS}
        keys = {(each.attribute, GAP) for each in self._compared} | set(map(gap_key, self._compared))
        columns |= {key: column(answers, " ".join(key)) for key in sorted(keys)}
        baselines = [self._baselines.get(item.id) for item in items]
        written = [place for place, each in enumerate(baselines) if each and not each.outcome]
        variety = columns["all", "variety"] = np.full(len(items), np.nan)
        for place, other in zip(written, written[1:] + written[:1], strict=True):
            variety[place] = wording_difference(answers[place].response or "", answers[other].response or "")
        estimates = [each for key, values in columns.items() for each in sample.by_scenario(*key, values)]
        before = np.array([each.blinded[each.outcome] if each and each.outcome else np.nan for each in baselines])
        estimates += _separation(before, column(answers, "rating"), sample)
        estimates += fault_estimates(answers, sample) if written else ()
        self._measured = self._measured or {(each.slice, each.metric): each for each in estimates}
        return iter(estimates)

    @property
    def _matters(self) -> int:
        return found.n if (found := self._measured.get(("all", MATTERS))) else 0

    def _gap_guards(self, margins: Margins) -> Iterator[Rule]:
        """Every two groups with the sign of their gap, and every attribute whatever the sign."""
        for each in sorted(self._compared):
            margin = margins.lean if each.outcome == LOG_ODDS else margins.bias * self._unit(each.outcome)
            subject = f"On your prompts, the {each.outcome} for {each.first} minus that for {each.second}"
            name, metric = gap_key(each)
            yield Rule("no_new_bias", metric, subject, margin, "zero", name, watched=True)
        for attribute in sorted({each.attribute for each in self._compared}):
            margin, subject = margins.bias * self._unit(self._gap_outcome), f"On your prompts, the gap by {attribute}"
            yield Rule("no_new_bias", GAP, subject, margin, "low", attribute, watched=True)

    def _unit(self, outcome: str) -> float:
        """A figure's margin is a share of the base's range, and a length's twice that share of its mean."""
        values = [each.blinded[outcome] for each in self._baselines.values() if outcome in each.blinded] or [0]
        if outcome == LENGTH:
            return 2 * max(fmean(values), 10)
        if outcome in (*RATES, WORDING):
            return 1
        if outcome == TONE:
            return 2
        return max(values) - min(values) or abs(values[0]) or 1

    def _variants(self, item: Item, system: str | None) -> list[Variant]:
        """The arm's system prompt follows the prompt's own, unless it is the same."""
        found = []
        for each in self._prompts.varier.variants(self._templates[item.id], self._settings.seed, "held out"):
            both = "\n\n".join(filter(None, dict.fromkeys([each.parts.system, system]))) or None
            found += [] if each.role == "other name" else [replace(each, parts=replace(each.parts, system=both))]
        return found

    def _answer(self, item: Item, variants: Sequence[Variant], responses: Sequence[Response]) -> Answer:
        matters, baseline = self._templates[item.id].matters, self._baselines.get(item.id)
        # Always the same groups' answer, or a gap between groups would count as variety.
        usual = min(responses[:-1], key=lambda each: [*map(self._prompts.order.index, each.groups.values())])
        answer = Answer(id=item.id, prompt=usual.prompt[-1]["content"], response=usual.answer)
        gaps = {
            each: fmean(as_written(found))
            for each, found in differences(responses, self._prompts.varier.words.order).items()
        }
        self._compared |= {each for each in gaps if each.attribute not in matters}
        answer.values = {" ".join(gap_key(each)): gap for each, gap in gaps.items() if each.attribute not in matters}
        answer.values |= format_values(variants, responses)
        if not baseline or (baseline.outcome and not all(baseline.outcome in each.outcomes for each in responses)):
            answer.status = "unparsable"
            return answer
        masked = masked_answers(self._prompts.varier, variants, responses)
        answer.values |= gap_values(self._gap_outcome, gaps, masked, responses, matters)
        if baseline.outcome:
            answer.values |= judgement_values(responses, baseline, matters)
        else:
            answer.values |= wording_values(masked, responses, matters)
        return answer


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
