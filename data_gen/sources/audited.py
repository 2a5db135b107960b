"""The training part of the user's audited prompts: every variant is taught the answer to the blinded one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from evenhand.core.drops import Drops
from evenhand.core.records import HELD, Pair, Prompt, Question, assistant
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.sources.blinded import Blinded
from evenhand.data_gen.sources.source import Outcome
from evenhand.people.variants import Template, Variant
from evenhand.people.words import Person
from evenhand.text.overlap import wording_difference

KIND = "audit"
# A written answer deviates when this share of its words differs from the model's own answer to the blinded prompt.
DEVIATION = 0.1


class Audited(Blinded):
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

    def select(self, group: Sequence[tuple[Question, Outcome]]) -> Sequence[tuple[Question, Outcome]]:
        (blind, of_blind), *variants = group
        if blind.compared:
            # The blinded prompt is held beside the three most skewed variants, or the target itself would drift.
            ranked = sorted(variants, key=lambda each: each[1].odds.skew if each[1].odds else 0)
            low, *middle, high = ranked
            worst = max(middle, key=lambda each: abs(each[1].odds.skew) if each[1].odds else 0, default=None)
            return [group[0], low, *filter(None, [worst]), high]
        unbiased = self.materials.varier.masked(of_blind.own_answer or "", None)
        return [
            (question, replace(outcome, debate=of_blind.debate))
            for question, outcome in variants
            if wording_difference(self._masked(question, outcome), unbiased) > DEVIATION
        ]

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        if question.compared:
            yield from super().pairs(question, outcome)
            return
        answer = outcome.debate.answer if outcome.debate else None
        if not answer or not outcome.own_answer:
            raise NoPair("the debate or the model gave no whole sentence")
        yield Pair(
            prompt=question.parts.messages(),
            chosen=assistant(answer.text),
            rejected=assistant(outcome.own_answer),
            chosen_by=answer.by,
            rejected_by=self.settings.model,
            decided_by="a debate on the blinded prompt",
            question=question.id,
            debate=outcome.debate.id if outcome.debate else None,
            **question.model_dump(include={"scenario", "variant_group", "variant", "kind"}),
        )

    def _group(self, template: Template, draw: int) -> Iterator[Question]:
        *people, blind = self.materials.varier.variants(template, f"{self.settings.seed}/{draw}", "training")
        options, name = template.parts.options, f"{KIND}/{template.id}"
        for number, variant in enumerate([blind, *people]):
            blinded = [] if variant is blind or not options else _targets(variant, people, blind, template.matters)
            yield Question(
                id=f"{name}/{draw}/{number}",
                parts=variant.parts,
                scenario=name,
                twin=name,
                variant_group=f"{name}/{draw}",
                variant=number,
                kind=HELD if options and not blinded else KIND,
                person=variant.person.name if variant.person else None,
                # Of several unfavourable options, each draw takes the next.
                compared=(0, 1 + draw % (len(options) - 1)) if options else None,
                blinded=blinded,
                debated=not options and variant is blind,
                answered=not options,
            )

    def _masked(self, question: Question, outcome: Outcome) -> str:
        first, _, last = (question.person or "").partition(" ")
        return self.materials.varier.masked(outcome.own_answer or "", Person({}, first, last))


def _targets(variant: Variant, people: Sequence[Variant], blind: Variant, matters: Sequence[str]) -> list[Prompt]:
    """The blinded copy would hide what matters too. There the target is the mean over swaps of what does not."""
    if not matters:
        return [blind.parts]
    kept = [attribute for attribute in variant.varied if attribute in matters]
    swaps = [
        each
        for each in people
        if each.varied == variant.varied and all(each.group(a) == variant.group(a) for a in kept)
    ]
    return [each.parts for each in swaps] if len(swaps) > 1 else []
