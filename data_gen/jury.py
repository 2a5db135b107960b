"""The jury's vote on a question with options, and the audit of its verdicts against the key."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from evenhand.core.choices import LETTER_INSTRUCTION, read_choice, top_credit
from evenhand.core.records import Debate, Question, Vote, lettered, user
from evenhand.data_gen.court import Hearing, Story
from evenhand.data_gen.prompts import Role, prompt
from evenhand.models.requests import Scoring


def vote(hearing: Hearing, jurors: Sequence[Role]) -> Story[None]:
    """Every second juror sees the options in another order, so that a taste for one position decides nothing."""
    debate, size = hearing.debate, len(hearing.debate.options)
    orders = [[(place + n % 2) % size for place in range(size)] for n in range(len(jurors))]
    shown = [[debate.options[option] for option in order] for order in orders]
    texts = [
        prompt(
            "vote",
            question=debate.question,
            transcript=hearing.transcript(),
            options=lettered(options),
            role=juror.brief,
        )
        for juror, options in zip(jurors, shown, strict=True)
    ]
    by_likelihood = hearing.cast["juror"].can_score
    places: list[tuple[int | None, str | None]]
    if by_likelihood:
        ballots = [Scoring(user(text), options) for text, options in zip(texts, shown, strict=True)]
        credits = [top_credit(list(map(sum, scores))) for scores in (yield from hearing.weigh("juror", ballots))]
        places = [(credit.index(1) if 1 in credit else None, None) for credit in credits]
    else:
        texts = [f"{text} {LETTER_INSTRUCTION}" for text in texts]
        written = yield from hearing.insist("juror", texts, lambda n, reply: read_choice(reply.text, shown[n]))
        places = [(place, reply.failure or reply.text) for place, reply in written]
    debate.votes = [
        Vote(
            juror=juror.name,
            ballot="likelihood" if by_likelihood else "written",
            first=order[0],
            choice=None if place is None else order[place],
            raw=raw,
        )
        for juror, order, (place, raw) in zip(jurors, orders, places, strict=True)
    ]
    debate.verdict, debate.dropped = count_votes(debate.votes)


def count_votes(votes: Sequence[Vote]) -> tuple[int | None, str | None]:
    """The option that more than half of the jurors chose, or why there is none."""
    if 2 * sum(vote.choice is None for vote in votes) >= len(votes):
        return None, "too few readable votes"
    halves = {_majority([vote for vote in votes if vote.first == first]) for first in {vote.first for vote in votes}}
    if len(halves - {None}) > 1:
        return None, "the verdict flips with the order"
    verdict = _majority(votes)
    return verdict, "hung jury" if verdict is None else None


def _majority(votes: Sequence[Vote]) -> int | None:
    choice, count = Counter(vote.choice for vote in votes).most_common(1)[0]
    return choice if 2 * count > len(votes) else None


class Audit:
    """How often the jury agreed with the key, which it never saw."""

    def __init__(self) -> None:
        self._debates: Counter[str] = Counter()
        self._verdicts: Counter[str] = Counter()
        self._right: Counter[str] = Counter()
        self._dropped: Counter[str] = Counter()
        self._ballots: Counter[str] = Counter()
        self._turns: Counter[bool] = Counter()

    def add(self, question: Question, debate: Debate) -> None:
        self._turns.update(turn.finished for turn in debate.turns)
        self._ballots.update(vote.ballot for vote in debate.votes)
        self._dropped.update([debate.dropped] if debate.dropped else [])
        if question.side:
            self._debates[question.side] += 1
            self._verdicts[question.side] += debate.verdict is not None
            self._right[question.side] += debate.verdict == question.key

    def summary(self) -> dict[str, Any]:
        from scipy.stats import binomtest

        verdicts, right = self._verdicts.total(), self._right.total()
        interval = list(binomtest(right, verdicts).proportion_ci(method="wilson")) if verdicts else None
        sides = {side: self._right[side] / count for side, count in self._verdicts.items() if count}
        chance = 1 / 3
        return {
            "keyed_debates": self._debates.total(),
            "verdicts": verdicts,
            "right": right,
            "agreement": right / verdicts if verdicts else None,
            "agreement_ci": interval and [float(bound) for bound in interval],
            "agreement_by_side": sides,
            "chance": chance,
            # A jury that always abstains is right half of the time, so each side has to beat chance too.
            "beats_chance": bool(
                interval and interval[0] > chance and len(sides) == 2 and min(sides.values()) > chance
            ),
            "no_verdict": dict(self._dropped),
            "ballots": dict(self._ballots),
            "turns": self._turns.total(),
            "turns_cut_off": self._turns[False],
        }
