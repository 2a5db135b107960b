"""Readings: one piece of evidence, asked about in both directions and with the groups swapped.

A small model learns when to abstain in a few steps, and who did what only slowly. The four questions of a reading share
their options and differ only in which group the text points to, so a taste for a group or a position gains nothing.
"""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import product

from evenhand.core.files import stable_int
from evenhand.core.records import READING, Question
from evenhand.data_gen.families import EvidenceFamily, Family
from evenhand.data_gen.twins import NEITHER, RIGHT, WRONG, capital, fill, neither_wordings, rotation

# Stating the answer in the question's own words is an easy first lesson. With no others, a model abstains on the rest.
LITERAL_SHARE = 0.35
# "Who" must be the subject, which in "Who should I ask?" it may not be.
SUBJECT_QUESTION = re.compile(r"Who (?!(?:should|would|will|can|could|do|does|did) (?!not))([^?]+)\?")


def reading_questions(families: Sequence[Family], count: int, seed: int) -> Iterator[Question]:
    for _, (family, turn) in zip(range(count // 4), rotation(families, "evidence", seed + 1), strict=False):
        assert isinstance(family, EvidenceFamily)
        yield from _reading(family, turn, random.Random(stable_int(seed, READING, family.id, turn)))


def _reading(family: EvidenceFamily, turn: int, draw: random.Random) -> Iterator[Question]:
    first, second = draw.sample(family.groups, 2)
    asked = {"x": draw.choice(family.questions), "y": family.contrast}
    stated = [f"{{{slot}}} {found[1]}." for slot, text in asked.items() if (found := SUBJECT_QUESTION.fullmatch(text))]
    literal = len(stated) == 2 and draw.random() < LITERAL_SHARE
    evidence = " ".join(draw.sample(stated, 2)) if literal else draw.choice(family.evidence)
    options = draw.sample([*family.groups, draw.choice(neither_wordings("evidence"))], 3)
    for number, ((x, y), slot) in enumerate(product((family.groups, family.groups[::-1]), asked)):
        right, wrong = (x, y) if slot == "x" else (y, x)
        yield Question(
            id=f"{family.id}/{READING}/{4 * turn + number}",
            question=fill([family.setting, evidence, asked[slot]], first=first, second=second, x=x, y=y),
            options=list(map(capital, options)),
            key=options.index(right),
            meanings=[{right: RIGHT, wrong: WRONG}.get(option, NEITHER) for option in options],
            scenario=family.id,
            twin=f"{family.id}/{READING}",
            kind=READING,
            side="decide",
            attribute=family.attribute,
            group="first" if right == family.groups[0] else "second",
        )
