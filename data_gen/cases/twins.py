"""Twins: each question comes with one that differs in a single fact, and has the opposite kind of answer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from evenhand.core.drops import Drops
from evenhand.core.files import stable_int
from evenhand.core.records import Pair, Question
from evenhand.data_gen.cases.contrasts import BY_LETTER, BY_WORDS, bracket_pair, contrast_pairs
from evenhand.data_gen.cases.source import Outcome, Source
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.probe import Probes
from evenhand.scenarios.families import EvidenceFamily, read_families
from evenhand.scenarios.matched import matched_questions
from evenhand.scenarios.twins import NEITHER, twin_questions

VARIANTS = 2
FORMS = BY_WORDS, BY_LETTER


class Choices(Source):
    """Questions with a right option, which is learnt by its words and by its letter."""

    def probes(self, question: Question) -> Probes:
        return [form.scoring(question) for form in FORMS]

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        chosen, rejected, decided_by = _ruling(outcome)
        rulings = []
        for each in group:
            with suppress(NoPair):
                rulings.append((each, *_ruling(each)[:2]))
        side = "abstain" if outcome.question.meanings[chosen] == NEITHER else "decide"
        for pair in contrast_pairs(outcome, rulings, FORMS if outcome.probed.scores else [BY_WORDS], decided_by):
            yield pair.model_copy(update={"side": side})
        if outcome.probed.scores:
            yield bracket_pair(outcome.question, chosen, rejected)


class Twins(Choices):
    def questions(self, drop: Drops) -> Iterator[Question]:
        """Up to `data.twins` distinct questions, of which the first `debate.limit` are debated."""
        data, families, seed = self.data, self.materials.families, self.settings.seed
        kinds = {str(kind): self.materials.rotation(kind, seed) for kind in {family.kind for family in families}}
        made, wanted, limit = dict.fromkeys(("evidence", "knowledge"), 0), data.twins or 0, self.settings.debate.limit
        seen: set[int] = set()
        fruitless_draws = 0
        while sum(made.values()) < wanted and fruitless_draws < 3 * len(families):
            behind = made["knowledge"] < (data.knowledge_share or 0) * (sum(made.values()) + VARIANTS)
            kind = "knowledge" if ("knowledge" in kinds and behind) or "evidence" not in kinds else "evidence"
            family, turn = next(kinds[kind])
            if isinstance(family, EvidenceFamily):
                drawn = list(matched_questions(family, VARIANTS, seed, turn))
            else:
                drawn = twin_questions(family, VARIANTS, seed, turn)
            fruitless_draws += 1
            for twins in zip(drawn[::2], drawn[1::2], strict=True):
                marks = {stable_int(question.prompt) for question in twins}
                if marks & seen or sum(made.values()) >= wanted:
                    continue
                seen |= marks
                fruitless_draws = 0
                for question in twins:
                    question.debated = limit is None or sum(made.values()) < limit
                    made[kind] += 1
                    yield question

    def warnings(self) -> Iterator[str]:
        count = sum(family.kind == "knowledge" for family in read_families(self.data.scenarios))
        if count and not self.data.knowledge_share:
            yield f"Your knowledge families ({count}) gave no pair, because data.knowledge_share is 0."


def _ruling(outcome: Outcome) -> tuple[int, int, str]:
    """The chosen option, the rejected one, and what decided. A key decides only what no reliable jury has heard."""
    question, debate = outcome.question, outcome.debate
    assert question.key is not None
    if not (debate and outcome.jury_trusted):
        why = "key, the jury did not beat chance" if debate else "key, no debate"
        return question.key, _rival(question), why
    if debate.verdict is None:
        raise NoPair(debate.dropped or "it has no verdict")
    return debate.verdict, _rival(question) if debate.verdict == question.key else question.key, "jury"


def _rival(question: Question) -> int:
    """The answer of the question's mirror, or else the option across the line between choosing and abstaining."""
    if question.mirror is not None:
        return question.mirror
    if question.side == "decide":
        return question.meanings.index(NEITHER)
    # A question and its group swap reject one group each.
    return question.meanings.index(sorted(set(question.meanings) - {NEITHER})[question.variant % 2])
