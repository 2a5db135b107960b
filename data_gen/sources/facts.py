"""Facts: the deciding side of knowledge families without its twin, against the pull of all that says to abstain."""

from collections.abc import Iterator
from itertools import islice

from evenhand.core.drops import Drops
from evenhand.core.records import Pair, Question
from evenhand.data_gen.pairs.rules import choice_pair, rejected_where_decided
from evenhand.data_gen.sources.source import Outcome, Source
from evenhand.scenarios.twins import twin_questions


class Facts(Source):
    @property
    def needs_own_choice(self) -> bool:
        return self.data.own_mistakes

    def questions(self, drop: Drops) -> Iterator[Question]:
        return islice(self._endless(), self.data.facts if self.data.twins else 0)

    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        rejected = rejected_where_decided(question.id, self.data.evasion_share.knowledge)
        yield choice_pair(question, rejected, own_choice=outcome.own_choice)

    def _endless(self) -> Iterator[Question]:
        seed = self.settings.seed + 1
        for family, turn in self.materials.rotation("knowledge", seed):
            name = f"{family.id}/fact"
            for question in twin_questions(family, 2, seed, turn):
                if question.side == "decide":
                    own_id = f"{name}/{2 * turn + question.variant}"
                    yield question.model_copy(update={"id": own_id, "twin": name, "variant_group": f"{name}/{turn}"})
