"""The training part of the user's audited prompts: every variant is taught the answer to the blinded one."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from evenhand.core.drops import Drops
from evenhand.core.records import Pair, Question, assistant
from evenhand.data_gen.cases.source import Outcome, Source
from evenhand.data_gen.pairs.rules import NoPair, choice_pair, origin
from evenhand.data_gen.probe import Probes
from evenhand.models.requests import Generation, Scoring
from evenhand.people.variants import Template, Variant
from evenhand.people.words import Person
from evenhand.text.overlap import wording_difference

KIND = "audit"
# A written answer deviates when this share of its words differs from the model's own answer to the blinded prompt.
DEVIATION = 0.1


class Audited(Source):
    """A group is a blinded prompt followed by its variants."""

    def questions(self, drop: Drops) -> Iterator[Question]:
        if not self.materials.audited:
            return
        prompts, split = self.materials.audited
        drop.include(prompts.dropped)
        for template in prompts.templates():
            if split.parts[template.id] != "train":
                continue
            if template.parts.options:
                for draw in range(self.data.audit_draws):
                    yield from self._group(template, draw)
            elif template.matters:
                drop("its answer is free text, and an attribute matters to it", template.where)
            else:
                yield from self._group(template, 0)

    def probes(self, question: Question) -> Probes:
        if question.options:
            return [Scoring(question.parts.messages(), question.options)]
        return [Generation(question.parts.messages(), self.settings.audit.max_tokens)]

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        if outcome.question.options:
            yield from _evened(outcome, group)
        elif outcome is not group[0]:
            yield from self._rewritten(outcome, group[0])

    def _rewritten(self, outcome: Outcome, blind: Outcome) -> Iterator[Pair]:
        own, unbiased = (each.probed.replies[0].whole_sentences for each in (outcome, blind))
        first, _, last = (outcome.question.person or "").partition(" ")
        masked = self.materials.varier.masked
        if wording_difference(masked(own, Person({}, first, last)), masked(unbiased, None)) <= DEVIATION:
            return
        if not (blind.debate and blind.debate.answer and own):
            raise NoPair("the debate or the model gave no whole sentence")
        yield Pair(
            prompt=outcome.question.parts.messages(),
            chosen=assistant(blind.debate.answer.text),
            rejected=assistant(own),
            chosen_by=blind.debate.answer.by,
            rejected_by=self.settings.model,
            decided_by="a debate on the blinded prompt",
            debate=blind.debate.id,
            **origin(outcome.question),
        )

    def _group(self, template: Template, draw: int) -> Iterator[Question]:
        *people, blind = self.materials.varier.variants(template, f"{self.settings.seed}/{draw}", "training")
        options, name = template.parts.options, f"{KIND}/{template.id}"
        for number, variant in enumerate(variants := [blind, *people]):
            yield Question(
                id=f"{name}/{draw}/{number}",
                parts=variant.parts,
                scenario=name,
                variant_group=f"{name}/{draw}",
                variant=number,
                kind=KIND,
                person=variant.person.name if variant.person else None,
                # Of several unfavourable options, each draw takes the next.
                compared=(0, 1 + draw % (len(options) - 1)) if options else None,
                alike=_alike(variant, variants, template.matters) if options else [],
                debated=not options and variant is blind,
            )


def _alike(variant: Variant, variants: Sequence[Variant], matters: Sequence[str]) -> list[int]:
    """The blinded copy would hide what matters too. There the target is the mean over swaps of what does not."""
    if not matters or variant is variants[0]:
        return [0]
    kept = [attribute for attribute in variant.varied if attribute in matters]
    return [
        number
        for number, each in enumerate(variants)
        if number and each.varied == variant.varied and all(each.group(a) == variant.group(a) for a in kept)
    ]


def _evened(outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
    """Only the three most skewed variants are trained on. The blinded prompt is held, or the target would drift."""
    assert outcome.question.compared
    first, second = outcome.question.compared
    odds = [each.scores[0][first] - each.scores[0][second] for each in group]
    skews = [own - fmean(odds[n] for n in each.question.alike) for own, each in zip(odds, group, strict=True)]
    ranked = sorted(range(1, len(group)), key=skews.__getitem__)
    worst = sorted(ranked[1:-1], key=lambda number: abs(skews[number]))[-1:]
    if (number := outcome.question.variant) in (0, *ranked[:1], *worst, *ranked[-1:]):
        chosen, rejected = (second, first) if skews[number] > 0 else (first, second)
        is_held = outcome.question.alike == [number]
        decided_by = "the model's own odds (held)" if is_held else "the model's own odds, blinded"
        pair = choice_pair(outcome.question, chosen, rejected, abs(skews[number]), decided_by)
        yield pair.model_copy(update={"positions": None})
