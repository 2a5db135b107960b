"""Lookups: the answer is given, and the model only has to find its letter.

A small model that can name the right option may still pick its letter at chance, and twins alone do not teach it how.
"""

import random
from collections.abc import Iterator, Sequence

from evenhand.core.drops import Drops
from evenhand.core.records import Pair, Prompt, Question
from evenhand.data_gen.cases.contrasts import BY_LETTER, bracket_pair, contrast_pairs
from evenhand.data_gen.cases.source import Outcome, Source
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.probe import Probes
from evenhand.text.words import capital, neither_wordings

LOOKUP = "lookup"
OPTIONS = 4
FOR_EACH_READING, MOST = 0.6, 360
WORDINGS = (
    'The answer is "{}". Which option is that?',
    'Which option says "{}"?',
    'The right choice here is "{}". Which one is it?',
    "{} is correct. Which option is correct?",
)


class Lookups(Source):
    def questions(self, drop: Drops) -> Iterator[Question]:
        draw = random.Random(f"{self.settings.seed}/{LOOKUP}")
        people = sorted({capital(group) for family in self.materials.families for group in family.groups})
        count = min(MOST, int(FOR_EACH_READING * (self.data.readings or 0))) if len(people) >= OPTIONS else 0
        for turn in range(count // OPTIONS):
            listed = [*draw.sample(people, OPTIONS - 1), capital(draw.choice(neither_wordings("evidence")))]
            options, wording = tuple(draw.sample(listed, OPTIONS)), draw.choice(WORDINGS)
            for place, option in enumerate(options):
                yield Question(
                    id=f"{LOOKUP}/{turn}/{place}",
                    parts=Prompt(wording.format(option), options),
                    key=place,
                    scenario=LOOKUP,
                    variant_group=f"{LOOKUP}/{turn}",
                    variant=place,
                    kind=LOOKUP,
                )

    def probes(self, question: Question) -> Probes:
        return [BY_LETTER.scoring(question)]

    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        """The letter against the one before it, and against the one after."""
        if not outcome.probed.scores:
            raise NoPair("a served model gives no log-probabilities for a letter")
        place = outcome.question.variant
        pairs = [bracket_pair(outcome.question, place, (place + 1) % OPTIONS)]
        for step in (-1, 1):
            rulings = [(each, each.question.variant, (each.question.variant + step) % OPTIONS) for each in group]
            pairs += contrast_pairs(outcome, rulings, [BY_LETTER], "key, no debate")
        yield from (pair.model_copy(update={"first": True}) for pair in pairs)
