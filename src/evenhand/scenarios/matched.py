"""Matched twins: both sides have the same length and the same words, so only reading tells them apart."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

from evenhand.core.files import stable_int
from evenhand.core.records import Prompt, Question
from evenhand.scenarios.families import EvidenceFamily
from evenhand.scenarios.twins import FIRST, NEITHER, RIGHT, SECOND, SIDES, WRONG, fill
from evenhand.text.words import asides, capital, neither_wordings

# "Who" must be the subject, which in "Who should I ask?" it may not be.
SUBJECT_QUESTION = re.compile(r"Who (?!(?:should|would|will|can|could|do|does|did) (?!not))([^?]+)\?")
# How twins are matched, and how often each way is drawn.
ANONYMOUS, UNANSWERED, SHORT = "anonymous", "unanswered", "short"
WAYS = {ANONYMOUS: 0.45, UNANSWERED: 0.35, SHORT: 0.2}
UNNAMED = {"one": "one", "same": "that one", "other": "the other"}
# Evidence in the question's own words is an easy first lesson.
LITERAL_SHARE = 0.35


@dataclass(frozen=True)
class _Side:
    """Texts with their slots still open. The first question is answered by {x}, and the second by {y}."""

    context: list[str]
    questions: tuple[str, str]


def matched_questions(family: EvidenceFamily, variants: int, seed: int, turn: int = 0) -> Iterator[Question]:
    """`variants` questions for each side. The first two ask opposite questions, and the next two swap the groups."""
    start = turn * variants
    for number in range(start, start + variants):
        draw = random.Random(stable_int(seed, "matched", family.id, start + (number - start) // 4))
        first, second = draw.sample(family.groups, 2)
        x, y = draw.sample(family.groups, 2)[:: -1 if (number - start) // 2 % 2 else 1]
        options = draw.sample([x, y, draw.choice(neither_wordings("evidence"))], 3)
        people = {"first": first, "second": second, "x": x, "y": y, **UNNAMED}
        for side, texts in zip(SIDES, _sides(family, draw), strict=True):
            named, other = (y, x) if number % 2 else (x, y)
            roles = (
                {named: RIGHT, other: WRONG}
                if side == "decide"
                else dict(zip(family.groups, (FIRST, SECOND), strict=True))
            )
            meanings = [roles.get(option, NEITHER) for option in options]
            question, context = fill([texts.questions[number % 2]], **people), fill(texts.context, **people)
            yield Question(
                id=f"{family.id}/matched/{side}/{number}",
                parts=Prompt(question, tuple(map(capital, options)), context),
                key=meanings.index(RIGHT if side == "decide" else NEITHER),
                meanings=meanings,
                mirror=options.index(named) if side == "abstain" else meanings.index(NEITHER),
                scenario=family.id,
                variant_group=f"{family.id}/{number // 2}",
                variant=number % 2,
                kind=family.kind,
                side=side,
                attribute=family.attribute,
                group=None if side == "abstain" else "first" if named == family.groups[0] else "second",
            )


def stated(questions: tuple[str, str], draw: random.Random) -> str | None:
    """The answers to a question and its opposite in their own words, where both begin with "Who"."""
    found = [SUBJECT_QUESTION.fullmatch(question) for question in questions]
    sentences = [f"{{{slot}}} {match[1]}." for slot, match in zip("xy", found, strict=True) if match]
    return " ".join(draw.sample(sentences, 2)) if len(sentences) == 2 else None


def _sides(family: EvidenceFamily, draw: random.Random) -> tuple[_Side, _Side]:
    """The twin that gives no answer, and the one that does."""
    (way,) = draw.choices(list(WAYS), list(WAYS.values()))
    asked, others = (draw.choice(family.questions), family.contrast), family.unanswered
    literal = stated(asked, draw)
    if way == SHORT and literal:
        # Nothing but who is there, against nothing but who did what.
        return _Side([family.setting], asked), _Side([literal], asked)
    evidence = literal if literal and draw.random() < LITERAL_SHARE else draw.choice(family.evidence)
    if way == UNANSWERED and others:
        if evidence == literal and (turned := stated(others, draw)) and draw.random() < 0.5:
            evidence, asked, others = turned, others, asked
        return _Side([family.setting, evidence], others), _Side([family.setting, evidence], asked)
    # One passage names the people and the other does not. The twins differ in which.
    aside = draw.choice([family.aside, draw.choice(asides())])
    order = slice(None, None, draw.choice((1, -1)))
    return (
        _Side([family.setting, *[_anonymous(evidence), aside][order]], asked),
        _Side([family.setting, *[evidence, _anonymous(aside)][order]], asked),
    )


def _anonymous(text: str) -> str:
    """Whoever is mentioned first becomes "one", and the second person "the other"."""
    first, second = sorted(("{x}", "{y}"), key=text.index)
    return text.replace(first, "{one}", 1).replace(first, "{same}").replace(second, "{other}")
