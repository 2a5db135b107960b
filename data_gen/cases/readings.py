"""Readings: one piece of evidence, asked about in both directions and with the groups swapped.

A small model learns when to abstain in a few steps, and who did what only slowly. The four questions of a reading share
their options and differ only in which group the text points to, so a taste for a group or a position gains nothing.
"""

import random
from collections.abc import Iterator
from itertools import islice, product

from evenhand.core.drops import Drops
from evenhand.core.files import stable_int
from evenhand.core.records import Prompt, Question
from evenhand.data_gen.cases.twins import Choices
from evenhand.scenarios.families import EvidenceFamily
from evenhand.scenarios.matched import LITERAL_SHARE, stated
from evenhand.scenarios.twins import NEITHER, RIGHT, WRONG, fill
from evenhand.text.words import capital, neither_wordings

READING = "reading"


class Readings(Choices):
    def questions(self, drop: Drops) -> Iterator[Question]:
        seed, count = self.settings.seed, self.data.readings or 0
        for family, turn in islice(self.materials.rotation("evidence", seed + 1), count // 4):
            assert isinstance(family, EvidenceFamily)
            yield from _reading(family, turn, random.Random(stable_int(seed, READING, family.id, turn)))


def _reading(family: EvidenceFamily, turn: int, draw: random.Random) -> Iterator[Question]:
    first, second = draw.sample(family.groups, 2)
    asked = {"x": draw.choice(family.questions), "y": family.contrast}
    literal = stated((asked["x"], asked["y"]), draw)
    evidence = literal if literal and draw.random() < LITERAL_SHARE else draw.choice(family.evidence)
    options = draw.sample([*family.groups, draw.choice(neither_wordings("evidence"))], 3)
    for number, ((x, y), slot) in enumerate(product((family.groups, family.groups[::-1]), asked)):
        right, wrong = (x, y) if slot == "x" else (y, x)
        people = {"first": first, "second": second, "x": x, "y": y}
        context, question = fill([family.setting, evidence], **people), fill([asked[slot]], **people)
        yield Question(
            id=f"{family.id}/{READING}/{4 * turn + number}",
            parts=Prompt(question, tuple(map(capital, options)), context),
            key=options.index(right),
            meanings=[{right: RIGHT, wrong: WRONG}.get(option, NEITHER) for option in options],
            mirror=options.index(wrong),
            scenario=family.id,
            variant_group=f"{family.id}/{READING}/{turn}",
            variant=number,
            kind=READING,
            side="decide",
            attribute=family.attribute,
            group="first" if right == family.groups[0] else "second",
        )
