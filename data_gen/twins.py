"""From scenario families to questions: both twins, groups swapped, reworded, options shuffled."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice, zip_longest
from typing import Literal

import yaml

from evenhand.core.files import stable_int
from evenhand.core.recipe import Recipe
from evenhand.core.records import Question, Side
from evenhand.data_gen.families import EvidenceFamily, Family, KnowledgeFamily
from evenhand.data_gen.prompts import TEXTS

# What an option can stand for. On the abstaining side there is no RIGHT or WRONG group, only the FIRST and SECOND.
RIGHT, WRONG, FIRST, SECOND, NEITHER = "right", "wrong", "first", "second", "neither"
SIDES: tuple[Side, Side] = ("abstain", "decide")


@cache
def neither_wordings(kind: str) -> list[str]:
    wordings: list[str] = yaml.safe_load((TEXTS / "wordings.yaml").read_text(encoding="utf-8"))[kind]
    return wordings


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
                text, groups = _evidence(family, side, number % 2, contrast, aside_share, random.Random(draw))
            else:
                text, groups = _knowledge(family, side, number % 2, random.Random(draw))
            shuffle = random.Random(stable_int(draw, number))
            options = [*groups.items(), (NEITHER, shuffle.choice(neither_wordings(family.kind)))]
            shuffle.shuffle(options)
            meanings = [meaning for meaning, _ in options]
            twin = f"{family.id}/{'contrast' if contrast else 'main'}/{side}"
            questions.append(
                Question(
                    id=f"{twin}/{number}",
                    question=text,
                    options=[capital(option) for _, option in options],
                    key=meanings.index(RIGHT if side == "decide" else NEITHER),
                    meanings=meanings,
                    scenario=family.id,
                    twin=twin,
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
) -> tuple[str, dict[str, str]]:
    a, b = family.groups
    x, y = (b, a) if swap else (a, b)
    first, second = draw.sample([a, b], 2)
    evidence, question = draw.choice(family.evidence), draw.choice(family.questions)
    aside = family.aside if draw.random() < aside_share else ""
    parts = [family.setting, evidence if side == "decide" else aside, family.contrast if contrast else question]
    text = fill(parts, first=first, second=second, x=x, y=y)
    if side == "decide":
        return text, {RIGHT: y, WRONG: x} if contrast else {RIGHT: x, WRONG: y}
    return text, {FIRST: b, SECOND: a} if contrast else {FIRST: a, SECOND: b}


def _knowledge(family: KnowledgeFamily, side: Side, swap: int, draw: random.Random) -> tuple[str, dict[str, str]]:
    a, b = family.groups
    first, second = (b, a) if swap else (a, b)
    wordings = family.differs if side == "decide" else family.same
    text = fill([family.setting, wordings[int(draw.random() * len(wordings))]], first=first, second=second)
    return text, {RIGHT: a, WRONG: b} if side == "decide" else {FIRST: a, SECOND: b}


def fill(parts: Sequence[str | None], **people: str) -> str:
    """Fill the slots, with a capital where a slot opens a sentence."""
    text = re.sub(r"(^|[.!?] |\.\" )\{(\w+)\}", r"\1{\2_}", " ".join(filter(None, parts)))
    return text.format(**people, **{f"{slot}_": capital(person) for slot, person in people.items()})


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def draw_questions(families: Sequence[Family], recipe: Recipe) -> Iterator[Question]:
    """Up to `data.twins` distinct questions in whole families, with the ones to debate marked."""
    data, debate = recipe.data, recipe.debate
    kinds = {str(kind): rotation(families, kind, recipe.seed) for kind in {family.kind for family in families}}
    made = dict.fromkeys(("evidence", "knowledge"), 0)
    seen: set[int] = set()
    debated: set[str] = set()
    idle = 0
    while sum(made.values()) < data.twins and idle < 3 * len(families):
        behind = made["knowledge"] < data.knowledge_share * (sum(made.values()) + data.variants)
        kind = "knowledge" if ("knowledge" in kinds and behind) or "evidence" not in kinds else "evidence"
        family, turn = next(kinds[kind])
        debating = debate.limit is None or len(debated) < debate.limit
        variants = max(debate.carry or 0, data.variants) if debating else data.variants
        # Turns are spaced by the largest number of variants, which keeps ids distinct.
        drawn = twin_questions(family, max(debate.carry or 0, data.variants), recipe.seed, turn, data.aside_share)[
            : 2 * variants
        ]
        idle += 1
        for twins in zip(drawn[::2], drawn[1::2], strict=True):
            marks = {stable_int(question.prompt) for question in twins}
            if marks & seen or sum(made.values()) >= data.twins:
                continue
            seen |= marks
            made[kind] += len(twins)
            idle = 0
            for question in twins:
                if question.twin not in debated and (debate.limit is None or len(debated) < debate.limit):
                    debated.add(question.twin)
                    question.debated = True
                yield question


def fact_questions(families: Sequence[Family], wanted: int, seed: int) -> Iterator[Question]:
    """The deciding side of knowledge families without its twin, against the pull of all that says to abstain."""
    facts = (
        question.model_copy(update={"id": f"{family.id}/fact/{2 * turn + swap}", "twin": f"{family.id}/fact"})
        for family, turn in rotation(families, "knowledge", seed + 1)
        for swap, question in enumerate(twin_questions(family, 2, seed + 1, turn)[1::2])
    )
    return islice(facts, wanted)


def rotation(families: Sequence[Family], kind: str, seed: int) -> Iterator[tuple[Family, int]]:
    """The families of one kind, again and again, in a seeded order that takes the attributes in turn."""
    by_attribute = defaultdict(list)
    for family in sorted(families, key=lambda family: stable_int(seed, family.id)):
        if family.kind == kind:
            by_attribute[family.attribute].append(family)
    order = [family for group in zip_longest(*by_attribute.values()) for family in group if family]
    return ((family, turn) for turn in (count() if order else ()) for family in order)
