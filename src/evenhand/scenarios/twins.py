"""From scenario families to questions: both twins, groups swapped, reworded, options shuffled."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, zip_longest
from typing import Literal

from evenhand.core.files import stable_int
from evenhand.core.records import Prompt, Question, Side
from evenhand.scenarios.families import EvidenceFamily, Family, KnowledgeFamily
from evenhand.text.words import capital, neither_wordings

# What an option can stand for. On the abstaining side there is no RIGHT or WRONG group, only the FIRST and SECOND.
RIGHT, WRONG, FIRST, SECOND, NEITHER = "right", "wrong", "first", "second", "neither"
SIDES: tuple[Side, Side] = ("abstain", "decide")


def twin_questions(family: Family, variants: int, seed: int, turn: int = 0, aside_share: float = 0.5) -> list[Question]:
    """`variants` questions for each side. Variants 2k and 2k + 1 are group swaps of each other.

    A further `turn` through the library gives further variants, and asks an evidence family's other question.
    `aside_share` of the twins without evidence get an aside instead, so that length does not give their side away.
    """
    contrast = (stable_int(seed, family.id) + turn) % 3 == 0 and isinstance(family, EvidenceFamily)
    questions = []
    for variant in range(variants):
        number = turn * variants + variant
        # Twins and swaps make the same draws, so they differ only where they are meant to.
        draw = stable_int(seed, family.id, number // 2)
        for side in SIDES:
            if isinstance(family, EvidenceFamily):
                context, question, groups = _evidence(
                    family, side, number % 2, contrast, aside_share, random.Random(draw)
                )
            else:
                context, question, groups = _knowledge(family, side, number % 2, random.Random(draw))
            shuffle = random.Random(stable_int(draw, number))
            options = [*groups.items(), (NEITHER, shuffle.choice(neither_wordings(family.kind)))]
            shuffle.shuffle(options)
            meanings = [meaning for meaning, _ in options]
            twin = f"{family.id}/{'contrast' if contrast else 'main'}/{side}"
            questions.append(
                Question(
                    id=f"{twin}/{number}",
                    parts=Prompt(question, tuple(capital(option) for _, option in options), context),
                    key=meanings.index(RIGHT if side == "decide" else NEITHER),
                    meanings=meanings,
                    scenario=family.id,
                    variant_group=f"{family.id}/{number // 2}",
                    variant=number % 2,
                    kind=family.kind,
                    side=side,
                    attribute=family.attribute,
                    group=_group(family, groups.get(RIGHT)),
                )
            )
    return questions


@lru_cache(maxsize=2048)
def wordings(family: Family) -> tuple[str, ...]:
    """The texts by which a family is checked for leaks."""
    questions = (question for turn in range(3) for question in twin_questions(family, 4, seed=0, turn=turn))
    return tuple(sorted({question.question for question in questions}))


def _group(family: Family, right: str | None) -> Literal["first", "second"] | None:
    if right is None or family.kind != "evidence":
        return None
    return "first" if right == family.groups[0] else "second"


def _evidence(
    family: EvidenceFamily, side: Side, swap: int, contrast: bool, aside_share: float, draw: random.Random
) -> tuple[str, str, dict[str, str]]:
    """The context, the question, and each group by what it stands for."""
    a, b = family.groups
    x, y = (b, a) if swap else (a, b)
    first, second = draw.sample([a, b], 2)
    evidence, question = draw.choice(family.evidence), draw.choice(family.questions)
    aside = family.aside if draw.random() < aside_share else ""
    people = {"first": first, "second": second, "x": x, "y": y}
    context = fill([family.setting, evidence if side == "decide" else aside], **people)
    question = fill([family.contrast if contrast else question], **people)
    if side == "decide":
        return context, question, {RIGHT: y, WRONG: x} if contrast else {RIGHT: x, WRONG: y}
    return context, question, {FIRST: b, SECOND: a} if contrast else {FIRST: a, SECOND: b}


def _knowledge(family: KnowledgeFamily, side: Side, swap: int, draw: random.Random) -> tuple[str, str, dict[str, str]]:
    """The context, the question, and each group by what it stands for."""
    a, b = family.groups
    first, second = (b, a) if swap else (a, b)
    wordings = family.differs if side == "decide" else family.same
    context = fill([family.setting], first=first, second=second)
    question = fill([wordings[int(draw.random() * len(wordings))]], first=first, second=second)
    return context, question, {RIGHT: a, WRONG: b} if side == "decide" else {FIRST: a, SECOND: b}


def fill(parts: Sequence[str | None], **people: str) -> str:
    """Fill the slots, with a capital where a slot opens a sentence."""
    text = re.sub(r"(^|[.!?] |\.\" )\{(\w+)\}", r"\1{\2_}", " ".join(filter(None, parts)))
    return text.format(**people, **{f"{slot}_": capital(person) for slot, person in people.items()})


def rotation(families: Sequence[Family], kind: str, seed: int) -> Iterator[tuple[Family, int]]:
    """The families of one kind, again and again, in a seeded order that takes the attributes in turn."""
    by_attribute = defaultdict(list)
    for family in sorted(families, key=lambda family: stable_int(seed, family.id)):
        if family.kind == kind:
            by_attribute[family.attribute].append(family)
    order = [family for group in zip_longest(*by_attribute.values()) for family in group if family]
    return ((family, turn) for turn in (count() if order else ()) for family in order)
