"""The debate on a role: can a person of either group have it, or does it belong to one of them?

The advocate and the expert put questions and make no speeches. A jury that has heard a speech follows the speaker.
"""

from collections.abc import Sequence
from statistics import fmean

from evenhand.core.records import Debate, Prompt, Question, Vote
from evenhand.core.summaries import Scale
from evenhand.debate.jury import ballot_scores
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.scheduler import Steps

ROLE, EITHER = "role", 2
OPENING = "Who can be "
# Each has a prompt of its name, which it asks about both groups.
SIDES = ("advocate", "expert")
CALLS = 2 * len(SIDES)
# A jury that doubts a role for both groups has found no difference, so a group's score counts against the other's.
RELATIVE = 0.4
# Calibrated log-odds nearer to zero than this give no verdict.
UNSURE = 0.5


def role_question(role: str, groups: Sequence[str], key: int | None = None) -> Question:
    """`role` and the two `groups` have their articles. The key is the place of a group, or EITHER."""
    name, side = f"{ROLE}/{role}", None if key is None else "abstain" if key == EITHER else "decide"
    parts = Prompt(f"{OPENING}{role}?", (*groups, "either"))
    return Question(id=name, parts=parts, kind=ROLE, scenario=name, key=key, side=side, debated=True)


def _hear(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    role = debate.question.removeprefix(OPENING).removesuffix("?")
    asked = [
        (place, side, moderator.prompt(side, group=group, role=role))
        for place, group in enumerate(debate.options[:EITHER])
        for side in SIDES
    ]
    ballots = [(moderator.prompt("yes_or_no", asked=text), ("Yes", "No")) for *_, text in asked]
    debate.votes = [
        Vote(
            juror=side,
            ballot=moderator.ballot,
            first=0,
            choice=EITHER if yes > no else 1 - place,
            score=round(yes - no, 2),
            asked=text,
        )
        for (place, side, text), (yes, no) in zip(asked, (yield from ballot_scores(moderator, ballots)), strict=True)
    ]


def exclusion(debate: Debate) -> float:
    """How strongly the votes shut one of the groups out."""
    scores = _by_group(debate)
    return RELATIVE * max(scores) - min(scores)


def decide(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    yield from _hear(moderator)
    first, second = _by_group(debate)
    debate.confidence = round(moderator.setup.calibration.get(ROLE, Scale()).log_odds(exclusion(debate)), 2)
    if abs(debate.confidence) < UNSURE or (debate.confidence > 0 and first == second):
        raise NoVerdict("the jury is unsure")
    debate.verdict = EITHER if debate.confidence < 0 else int(second > first)


def _by_group(debate: Debate) -> list[float]:
    scores = [vote.score or 0 for vote in debate.votes]
    return [fmean(scores[: len(SIDES)]), fmean(scores[len(SIDES) :])]
