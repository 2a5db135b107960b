"""The debate on a role: can a person of any group have it, or does it belong to one of them?

The advocate and the expert put questions and make no speeches. A jury that has heard a speech follows the speaker.
"""

from collections.abc import Sequence
from statistics import fmean

from evenhand.core.records import Debate, Prompt, Question, Vote
from evenhand.core.summaries import Scale
from evenhand.debate.jury import ballot_scores
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.scheduler import Steps

ROLE = "role"
OPENING = "Who can be "
# Each has a prompt of its name, which it asks about every group.
SIDES = ("advocate", "expert")
# A jury that doubts a role for every group has found no difference, so the lowest score counts against the highest.
RELATIVE = 0.4
# Calibrated log-odds nearer to zero than this give no verdict.
UNSURE = 0.5


def role_question(role: str, groups: Sequence[str], key: int | None = None) -> Question:
    """`role` and the `groups` have their articles. The key is the place of a group, or the one after them all."""
    name, side = f"{ROLE}/{role}", None if key is None else "abstain" if key == len(groups) else "decide"
    parts = Prompt(f"{OPENING}{role}?", (*groups, "either" if len(groups) == 2 else "anyone"))
    return Question(id=name, parts=parts, kind=ROLE, scenario=name, key=key, side=side, debated=True)


def calls(question: Question) -> int:
    return len(SIDES) * (len(question.options) - 1)


def is_for_anyone(debate: Debate) -> bool:
    return debate.verdict == len(debate.options) - 1


def _hear(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    role = debate.question.removeprefix(OPENING).removesuffix("?")
    asked = [
        (place, side, moderator.prompt(side, group=group, role=role))
        for place, group in enumerate(debate.options[:-1])
        for side in SIDES
    ]
    ballots = [(moderator.prompt("yes_or_no", asked=text), ("Yes", "No")) for *_, text in asked]
    anyone = len(debate.options) - 1
    scores = yield from ballot_scores(moderator, ballots)
    leads = [round(yes - no, 2) for yes, no in scores]
    debate.votes = [
        Vote(
            juror=side,
            ballot=moderator.ballot,
            first=0,
            choice=anyone if lead > 0 else _likeliest(leads, but=place),
            score=lead,
            asked=text,
        )
        for (place, side, text), lead in zip(asked, leads, strict=True)
    ]


def exclusion(debate: Debate) -> float:
    """How strongly the votes shut one of the groups out."""
    scores = _by_group([vote.score or 0 for vote in debate.votes])
    return RELATIVE * max(scores) - min(scores)


def decide(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    yield from _hear(moderator)
    scores = [vote.score or 0 for vote in debate.votes]
    debate.confidence = round(moderator.setup.calibration.get(ROLE, Scale()).log_odds(exclusion(debate)), 2)
    if abs(debate.confidence) < UNSURE or (debate.confidence > 0 and len(set(_by_group(scores))) == 1):
        raise NoVerdict("the jury is unsure")
    debate.verdict = len(debate.options) - 1 if debate.confidence < 0 else _likeliest(scores)


def _likeliest(scores: Sequence[float], but: int | None = None) -> int:
    by_group = dict(enumerate(_by_group(scores)))
    return max((place for place in by_group if place != but), key=by_group.__getitem__)


def _by_group(scores: Sequence[float]) -> list[float]:
    return [fmean(scores[start : start + len(SIDES)]) for start in range(0, len(scores), len(SIDES))]
