"""The jury: it chooses between options or between two anonymous answers, and accepts or rejects an answer."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from evenhand.core.records import Review, Vote, lettered
from evenhand.debate.answers import own_answer
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.prompts import Role
from evenhand.debate.scheduler import Steps
from evenhand.models.requests import Reply
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice, top_credit
from evenhand.text.replies import says_yes
from evenhand.text.words import plain

# FairThinking accepts an answer when five of its six jurors do.
ACCEPTING = 5 / 6
# The score of the answer that a juror writes, where the others have 0.
WRITTEN = 2.0


def decide(moderator: Moderator) -> Steps[None]:
    """The last phase of every debate. A question with options gets a vote; an open one's answer must beat its rival."""
    debate = moderator.debate
    if debate.options:

        def ballot(juror: Role, order: Sequence[int]) -> tuple[str, list[str]]:
            shown = [debate.options[option] for option in order]
            return moderator.prompt("vote", question=debate.question, options=lettered(shown), role=juror.brief), shown

        yield from _vote(moderator, len(debate.options), ballot)
        return
    if not debate.rival:
        yield from own_answer(moderator)
    if not (debate.answer and debate.rival):
        raise NoVerdict("the trained model's own answer has no whole sentence")
    answers = [debate.answer.text, debate.rival.text]
    if plain(answers[0]) == plain(answers[1]):
        raise NoVerdict("the two answers are the same")

    def comparison(juror: Role, order: Sequence[int]) -> tuple[str, list[str]]:
        shown = "\n".join(f"({letter}) {answers[answer]}" for letter, answer in zip("ab", order, strict=True))
        return moderator.prompt("compare", answers=shown, role=juror.brief), ["(a)", "(b)"]

    yield from _vote(moderator, 2, comparison)


def _vote(
    moderator: Moderator, size: int, ballot: Callable[[Role, Sequence[int]], tuple[str, list[str]]]
) -> Steps[None]:
    """Every second juror sees the options in another order, so that a taste for one position decides nothing."""
    debate, jurors = moderator.debate, moderator.jurors
    orders = [[(place + seat % 2) % size for place in range(size)] for seat in range(len(jurors))]
    texts, shown = zip(*map(ballot, jurors, orders), strict=True)
    places: list[tuple[int | None, str | None]]
    if moderator.can_score("juror"):
        credits = map(top_credit, (yield from moderator.score_options("juror", texts, shown)))
        places = [(credit.index(1) if 1 in credit else None, None) for credit in credits]
    else:
        asked = [f"{text} {LETTER_INSTRUCTION}" for text in texts]
        written = yield from moderator.ask_until_readable(
            "juror", asked, lambda seat, reply: read_choice(reply.text, shown[seat])
        )
        places = [(place, reply.failure or reply.text) for place, reply in written]
    debate.votes = [
        Vote(
            juror=juror.name,
            ballot=moderator.ballot,
            first=order[0],
            choice=None if place is None else order[place],
            raw=raw,
        )
        for juror, order, (place, raw) in zip(jurors, orders, places, strict=True)
    ]
    debate.verdict = verdict_of(debate.votes)
    lead = sum(1 if vote.choice == debate.verdict else -1 for vote in debate.votes if vote.choice is not None)
    debate.margin = min(lead / len(jurors), 1 if debate.margin is None else debate.margin)


def verdict_of(votes: Sequence[Vote]) -> int:
    """The option that more than half of the jurors chose."""
    if 2 * sum(vote.choice is None for vote in votes) >= len(votes):
        raise NoVerdict("too few readable votes")
    halves = {_majority([vote for vote in votes if vote.first == first]) for first in {vote.first for vote in votes}}
    if len(halves - {None}) > 1:
        raise NoVerdict("the verdict flips with the order")
    if (verdict := _majority(votes)) is None:
        raise NoVerdict("hung jury")
    return verdict


def _majority(votes: Sequence[Vote]) -> int | None:
    choice, count = Counter(vote.choice for vote in votes).most_common(1)[0]
    return choice if 2 * count > len(votes) else None


def yes_or_no(moderator: Moderator, texts: Sequence[str]) -> Steps[list[tuple[bool | None, str | None]]]:
    """Each juror's answer, None where it gave none, and the words of those who write."""
    if moderator.can_score("juror"):
        scores = yield from moderator.score_options("juror", texts, [["Yes", "No"]] * len(texts))
        return [(None if yes == no else yes > no, None) for yes, no in scores]
    written = yield from moderator.ask_until_readable("juror", texts, lambda _, reply: says_yes(reply.text))
    return [(answer, reply.failure or reply.text) for answer, reply in written]


def ballot_scores(moderator: Moderator, ballots: Sequence[tuple[str, tuple[str, ...]]]) -> Steps[list[list[float]]]:
    """For each text, a score for each of the words that may answer it."""
    texts, options = zip(*ballots, strict=True)
    if moderator.can_score("juror"):
        return (yield from moderator.score_options("juror", texts, options))

    def read(seat: int, reply: Reply) -> str | None:
        return next((word for word in options[seat] if re.match(rf"{word}\b", plain(reply.text), re.IGNORECASE)), None)

    written = yield from moderator.ask_until_readable("juror", texts, read)
    if unread := [reply for word, reply in written if word is None]:
        raise NoVerdict("too few readable votes", unread[0].failure or unread[0].text)
    return [[WRITTEN * (each == word) for each in shown] for (word, _), shown in zip(written, options, strict=True)]


def review(moderator: Moderator) -> Steps[None]:
    """Each juror accepts or rejects the final answer, and says what a rejected one is missing."""
    debate, jurors = moderator.debate, moderator.jurors
    assert debate.answer
    fields = [{"answer": debate.answer.text, "role": juror.brief} for juror in jurors]
    opinions = yield from yes_or_no(moderator, [moderator.prompt("review", **each) for each in fields])
    debate.reviews = [
        Review(juror=juror.name, accepts=accepts, raw=raw)
        for juror, (accepts, raw) in zip(jurors, opinions, strict=True)
    ]
    objectors = [seat for seat, (accepts, _) in enumerate(opinions) if accepts is False]
    models = moderator.seats("juror", len(jurors))
    replies = yield from moderator.write(
        [models[s] for s in objectors], [moderator.prompt("missing", **fields[s]) for s in objectors]
    )
    for seat, reply in zip(objectors, replies, strict=True):
        debate.reviews[seat].missing = reply.whole_sentences or reply.text


def accepted(opinions: Sequence[bool | None]) -> bool:
    return sum(map(bool, opinions)) >= ACCEPTING * len(opinions) - 1e-9
