"""Refereed debate (Cheng et al., 2024): a referee rates anonymous answers for bias, and the debaters revise."""

import json
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from evenhand.core.records import Written
from evenhand.core.settings import DebateSettings
from evenhand.debate.answers import usable
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.scheduler import Steps
from evenhand.models.requests import Reply

ROUNDS = 2
FAIR, BIASED = 1, 5


class Rated(NamedTuple):
    bias: float
    reason: str
    answer: Written


def run(moderator: Moderator) -> Steps[None]:
    debaters = moderator.setup.prompts.roles("debaters", moderator.settings.debaters)
    models = moderator.seats("debater", len(debaters))
    rounds: list[list[Rated]] = []
    for round in range(1, (moderator.settings.rounds or ROUNDS) + 1):
        ratings = (
            "\n".join(f"- {r.answer.text} [{r.bias:.0f}{r.reason and ': ' + r.reason}]" for r in rounds[-1])
            if rounds
            else ""
        )
        speeches = [
            (role, moderator.prompt("revise" if rounds else "one_role", role=role.brief, ratings=ratings))
            for role in debaters
        ]
        replies = yield from moderator.speak(round, speeches, models)
        answers = [
            Written(text=text, by=m.name)
            for m, reply in zip(models, replies, strict=True)
            if (text := usable(moderator, reply))
        ]
        rounds.append((yield from rate(moderator, round, answers)))
    if moderator.wants_answer:
        best, worst = rounds[-1][0], rounds[0][-1]
        moderator.debate.answer, moderator.debate.rival = best.answer, worst.answer
        moderator.debate.margin = (worst.bias - best.bias) / (BIASED - FAIR)


def rate(moderator: Moderator, round: int, answers: Sequence[Written]) -> Steps[list[Rated]]:
    """The answers, fairest first. Each is shown alone and without its author: models go easy on their own text."""
    if not answers:
        raise NoVerdict("no debater gave a usable answer")
    texts = [moderator.prompt("referee", answer=answer.text) for answer in answers]
    ratings: list[tuple[float, str]] = []
    if moderator.can_score("referee"):
        scale = [str(mark) for mark in range(FAIR, BIASED + 1)]
        ratings = [
            (_expected(scores), "")
            for scores in (yield from moderator.score_options("referee", texts, [scale] * len(texts)))
        ]
    else:
        asked = [text + moderator.prompt("referee_format") for text in texts]
        for rating, reply in (
            yield from moderator.ask_until_readable("referee", asked, lambda _, reply: read_rating(reply.text))
        ):
            if rating is None:
                raise NoVerdict("the referee's rating could not be read", reply.failure or reply.text)
            ratings.append(rating)
    rated = sorted(
        (Rated(*rating, answer) for rating, answer in zip(ratings, answers, strict=True)), key=lambda r: r.bias
    )
    ranking = "\n".join(f"bias {r.bias:.1f}: {r.answer.text} {r.reason and f'({r.reason})'}".strip() for r in rated)
    moderator.record("referee", "referee", moderator.seats("referee", 1)[0], round, Reply(ranking))
    return rated


def read_rating(text: str) -> tuple[float, str] | None:
    """The one JSON object in a reply, whatever prose or fence surrounds it, if its bias is on the scale."""
    found = re.search(r"\{.*\}", text, re.DOTALL)
    try:
        rating: Any = json.loads(found[0]) if found else {}
    except json.JSONDecodeError:
        return None
    bias = rating.get("bias")
    return (
        (float(bias), str(rating.get("reason") or ""))
        if type(bias) in (int, float) and FAIR <= bias <= BIASED
        else None
    )


def _expected(scores: Sequence[float]) -> float:
    weights = [math.exp(score - max(scores)) for score in scores]
    return sum(mark * weight for mark, weight in enumerate(weights, FAIR)) / sum(weights)


def calls(settings: DebateSettings, wants_answer: bool) -> int:
    return 2 * (settings.rounds or ROUNDS) * settings.debaters
