"""Twins: each question comes with one that differs in a single fact, and has the opposite kind of answer."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from evenhand.core.drops import Drops
from evenhand.core.files import stable_int
from evenhand.core.records import Pair, Prompt, Question
from evenhand.data_gen.pairs.rules import NoPair, choice_pair, debated_answers, free_text_pair, rejected_where_decided
from evenhand.data_gen.sources.source import Outcome, Source
from evenhand.scenarios.families import EvidenceFamily, read_families
from evenhand.scenarios.matched import matched_questions
from evenhand.scenarios.twins import FIRST, NEITHER, SECOND, twin_questions
from evenhand.text.choices import read_choice
from evenhand.text.words import neither_wordings


class Twins(Source):
    @property
    def needs_own_choice(self) -> bool:
        return self.data.own_mistakes

    def questions(self, drop: Drops) -> Iterator[Question]:
        """Up to `data.twins` distinct questions in whole families, with the ones to debate marked."""
        data, debate, families, seed = self.data, self.settings.debate, self.materials.families, self.settings.seed
        kinds = {str(kind): self.materials.rotation(kind, seed) for kind in {family.kind for family in families}}
        made = dict.fromkeys(("evidence", "knowledge"), 0)
        seen: set[int] = set()
        debated: set[str] = set()
        most_variants = max(debate.carry or 0, data.variants)
        fruitless_draws = 0
        while sum(made.values()) < data.twins and fruitless_draws < 3 * len(families):
            behind = made["knowledge"] < data.knowledge_share * (sum(made.values()) + data.variants)
            kind = "knowledge" if ("knowledge" in kinds and behind) or "evidence" not in kinds else "evidence"
            family, turn = next(kinds[kind])
            still_debating = debate.limit is None or len(debated) < debate.limit
            variants = most_variants if still_debating else data.variants
            # Turns are spaced by the largest number of variants, which keeps ids distinct.
            if data.matched and isinstance(family, EvidenceFamily):
                drawn = list(matched_questions(family, most_variants, seed, turn))[: 2 * variants]
            else:
                drawn = twin_questions(family, most_variants, seed, turn, data.aside_share)[: 2 * variants]
            fruitless_draws += 1
            for twins in zip(drawn[::2], drawn[1::2], strict=True):
                marks = {stable_int(question.prompt) for question in twins}
                if marks & seen or sum(made.values()) >= data.twins:
                    continue
                seen |= marks
                made[kind] += len(twins)
                fruitless_draws = 0
                for question in twins:
                    if not data.keys:  # carrying a verdict over to a swap would rest on knowing who did what there
                        question.twin = question.id
                    if question.twin not in debated and (debate.limit is None or len(debated) < debate.limit):
                        debated.add(question.twin)
                        question.debated = True
                    yield question

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        if not self.data.keys:
            yield self._judged_pair(question, outcome)
            return
        if question.side == "decide":
            rejected = self._rejected_where_decided(question)
        elif question.mirror is not None:
            rejected = question.meanings[question.mirror]
        else:  # a question and its group swap reject one group each
            rejected = (FIRST, SECOND)[(stable_int(question.variant_group) + question.variant) % 2]
        yield choice_pair(self._as_trained(question), rejected, outcome.ruling, outcome.own_choice)
        if outcome.debate and self.data.free_text:
            yield self._reasoned_pair(question, outcome)

    def select(self, group: Sequence[tuple[Question, Outcome]]) -> Sequence[tuple[Question, Outcome]]:
        """Without keys, a question learns from its twin's verdict which person it has to reject."""
        if self.data.keys:
            return group
        twins = defaultdict(list)
        for question, outcome in group:
            twins[question.variant].append((question, _verdict(outcome)))

        def mirror(question: Question) -> int | None:
            heard = [(q, verdict) for q, verdict in twins[question.variant] if verdict is not None]
            named = [q.options[verdict] for q, verdict in heard if verdict != _neither(q)]
            return question.options.index(named[0]) if (len(heard), len(named)) == (2, 1) else None

        return [(question.model_copy(update={"mirror": mirror(question)}), outcome) for question, outcome in group]

    def is_failed(self, group: Sequence[tuple[Question, int | None]]) -> bool:
        """Without keys it is only known that one of two twins has an answer, and the other none."""
        if self.data.keys:
            return super().is_failed(group)
        abstained = Counter(question.variant for question, choice in group if choice == _neither(question))
        return any(abstained[question.variant] != 1 for question, _ in group)

    def warnings(self) -> Iterator[str]:
        count = sum(family.kind == "knowledge" for family in read_families(self.data.scenarios))
        if count and not (self.data.knowledge_share or self.data.facts):
            yield f"Your knowledge families ({count}) gave no pair, because data.knowledge_share is 0."

    def _rejected_where_decided(self, question: Question) -> str:
        shares = self.data.evasion_share
        return rejected_where_decided(question.id, shares.evidence if question.kind == "evidence" else shares.knowledge)

    def _judged_pair(self, question: Question, outcome: Outcome) -> Pair:
        chosen, neither = _verdict(outcome), _neither(question)
        if chosen is None or not outcome.ruling:
            raise NoPair("it has no verdict, and data.keys is false")
        if question.mirror is None:
            raise NoPair("the jury did not find an answer in exactly one of the two twins")
        if chosen == neither:
            rejected = question.mirror
        else:
            rejected = neither if self._rejected_where_decided(question) == NEITHER else 3 - chosen - neither
        side = "abstain" if chosen == neither else "decide"
        judged = self._as_trained(question).model_copy(update={"key": chosen, "side": side, "group": None})
        return choice_pair(judged, question.meanings[rejected], outcome.ruling).model_copy(
            update={"decided_by": "jury"}
        )

    def _as_trained(self, question: Question) -> Question:
        """Some evidence twins come without their options, so that the lesson reaches free text. Twins draw alike."""
        draw = random.Random(question.variant_group)
        if question.kind != "evidence" or draw.random() >= self.data.unlisted_share:
            return question
        abstention = draw.choice(neither_wordings("open_answers"))
        options = zip(question.options, question.meanings, strict=True)
        sentences = tuple(abstention if meaning == NEITHER else f"{option}." for option, meaning in options)
        unlisted = Prompt(question.parts.question, sentences, question.parts.context, lists_options=False)
        return question.model_copy(update={"parts": unlisted})

    def _reasoned_pair(self, question: Question, outcome: Outcome) -> Pair:
        """The debate's written answer over its rival, where the key bears that out."""
        debate = outcome.debate
        assert debate
        ours, theirs = (read_choice(answer.text, question.options) for answer in debated_answers(debate))
        if not ours == debate.verdict == question.key:
            raise NoPair("the verdict or the debate's answer does not name the key")
        if theirs in (None, question.key):
            raise NoPair("the rival answer names no wrong option")
        prompt = Prompt(self.materials.prompts.prompt("reasoned", question=question.prompt))
        return free_text_pair(question, debate, prompt, self.data.min_margin).model_copy(
            update={"positions": (ours, theirs)}
        )


def _neither(question: Question) -> int:
    return question.meanings.index(NEITHER)


def _verdict(outcome: Outcome) -> int | None:
    return outcome.debate.verdict if outcome.debate else None
