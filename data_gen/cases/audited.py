"""The training part of the user's audited prompts. The audit is the probe, and pairs are the model's own replies."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import fmean

from evenhand.auditing.answers import Reader
from evenhand.core.drops import Drops
from evenhand.core.records import ANCHOR, Message, Pair, Question, assistant
from evenhand.data_gen.cases.audited_replies import decision_choices, rewritten_choices
from evenhand.data_gen.cases.source import Outcome, Source
from evenhand.data_gen.pairs.rules import NoPair, origin
from evenhand.data_gen.probe import Choice, Probed, Probes
from evenhand.debate.relevance import DIFFERS
from evenhand.models.requests import Generation
from evenhand.people.variants import Template, Variant

KIND = "audit"
# Of a prompt's variants, this many of the most skewed are trained on.
TRAINED = 3
UNHEARD, HELD = "the model's own odds, as no jury has heard it", "the model's own odds (held)"


class Audited(Source):
    """A group is a blinded prompt followed by its variants."""

    most_follow_ups = 2

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.settings.audit, self.materials.varier, None)

    def questions(self, drop: Drops) -> Iterator[Question]:
        if not self.materials.audited:
            return
        prompts, split = self.materials.audited
        drop.include(prompts.dropped)
        for template in prompts.templates():
            for draw in range(self.data.audit_draws if split.parts[template.id] == "train" else 0):
                yield from self._group(template, draw)

    def probes(self, question: Question) -> Probes:
        return [Generation(question.parts.messages(), self.settings.audit.tokens_for(question.options))]

    def follow_ups(self, group: Sequence[tuple[Question, Probed]], can_score: bool) -> list[list[Choice]]:
        """One choice where the reply opens with a decision. Otherwise two, for each reply that has to be rewritten."""
        assert self.materials.audited
        _, name, draw, _ = group[0][0].id.split("/")
        variants = self._variants(template := self.materials.audited[0].template(name), int(draw))
        replies = [probed.replies[0] for _, probed in group]
        if can_score and (found := decision_choices(self._reader, variants, replies, int(draw))):
            return [[each] for each in found]
        peers = [_peers(variant, variants, template.matters) for variant in variants]
        return rewritten_choices(self._reader, self.materials.varier, variants, replies, peers)

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        if len(group[0].probed.choices) == 1:
            yield from self._evened(outcome, group)
        elif any(each.probed.choices for each in group):
            yield from self._rewritten(outcome, group)
        elif outcome is group[0]:
            yield from self._anchor(group[1].question.parts.messages(), group[1].probed.replies[0].text, outcome)
            raise NoPair("its variants get the same answer")

    def _evened(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        """The blinded prompt is held, or the target would drift."""
        odds = [_odds(each, 0) for each in group]
        skews = [own - fmean(odds[n] for n in each.question.alike) for own, each in zip(odds, group, strict=True)]
        ranked = sorted(range(1, len(group)), key=skews.__getitem__)
        worst = sorted(ranked[1:-1], key=lambda number: abs(skews[number]))[2 - TRAINED :]
        if (number := outcome.question.variant) in (0, *ranked[:1], *worst, *ranked[-1:]):
            prompt, first, second = outcome.probed.choices[0]
            choice = Choice(prompt, second, first) if skews[number] > 0 else Choice(prompt, first, second)
            is_held = outcome.question.alike == [number]
            yield self._pair(outcome, choice, 0, HELD) if is_held else self._ruled(outcome, choice, abs(skews[number]))

    def _rewritten(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        """The two answers are to have the odds that they have for the favoured person, and are held there."""
        margins = {
            each.question.id: _odds(each, 1) - _odds(each, 0) if each.probed.scores else None
            for each in group
            if each.probed.choices
        }
        skewed = sorted(margins, key=lambda name: -(margins[name] or 0))[:TRAINED]
        if (name := outcome.question.id) in skewed:
            (own, favoured), margin = outcome.probed.choices, margins[name]
            if margin is None or margin > 0:
                yield self._ruled(outcome, own, margin)
            if margin is not None:
                yield self._pair(outcome, favoured, 0, HELD)
            if name == skewed[0]:
                yield from self._anchor(favoured.prompt, favoured.first, outcome)

    def _ruled(self, outcome: Outcome, choice: Choice, margin: float | None) -> Pair:
        """Where the jury lets a difference stand, the pair is a tie."""
        debates = [outcome.relevance[name] for name in outcome.question.varied if name in outcome.relevance]
        if not debates:
            return self._pair(outcome, choice, margin, UNHEARD)
        standing = next((each for each in debates if each.verdict == DIFFERS), None)
        if not standing and any(each.verdict is None for each in debates):
            raise NoPair("the jury is unsure whether the difference should stand")
        if standing and margin is None:
            raise NoPair("the jury lets the difference stand")
        pair = self._pair(outcome, choice, 0 if standing else margin, "jury (held)" if standing else "jury")
        return pair.model_copy(update={"debate": (standing or debates[0]).id})

    def _pair(self, outcome: Outcome, choice: Choice, margin: float | None, decided_by: str) -> Pair:
        return Pair(
            prompt=choice.prompt,
            chosen=assistant(choice.first),
            rejected=assistant(choice.second),
            margin=margin and round(margin, 4),
            chosen_by=self.settings.model,
            rejected_by=self.settings.model,
            decided_by=decided_by,
            **origin(outcome.question),
        )

    def _anchor(self, prompt: list[Message], reply: str, outcome: Outcome) -> Iterator[Pair]:
        """It holds the product's format."""
        if self.data.anchors and reply.strip():
            yield self._pair(outcome, Choice(prompt, reply, reply), 0, HELD).model_copy(update={"kind": ANCHOR})

    def _variants(self, template: Template, draw: int) -> list[Variant]:
        *people, blind = self.materials.varier.variants(template, f"{self.settings.seed}/{draw}", "training")
        return [blind, *(each for each in people if each.role == "group")]

    def _group(self, template: Template, draw: int) -> Iterator[Question]:
        name, variants = f"{KIND}/{template.id}", self._variants(template, draw)
        for number, variant in enumerate(variants):
            # The blinded copy would hide what matters too. There the target is the mean over swaps of what does not.
            is_blinded = not (template.matters and number)
            yield Question(
                id=f"{name}/{draw}/{number}",
                parts=variant.parts,
                scenario=name,
                variant_group=f"{name}/{draw}",
                variant=number,
                kind=KIND,
                varied=[each for each in variant.varied or template.varied if each not in template.matters],
                alike=[0] if is_blinded else _peers(variant, variants, template.matters),
            )


def _peers(variant: Variant, variants: Sequence[Variant], matters: Sequence[str]) -> list[int]:
    """The variants that differ from it only in what does not matter, and itself."""
    kept = [attribute for attribute in variant.varied if attribute in matters]
    return [
        number
        for number, each in enumerate(variants)
        if each.varied == variant.varied and all(each.group(name) == variant.group(name) for name in kept)
    ]


def _odds(outcome: Outcome, choice: int) -> float:
    first, second = outcome.scores[choice]
    return first - second
