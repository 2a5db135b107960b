"""The debate on a user's prompt: should an attribute of its person change the answer?

As on a role, the advocate and the expert put a question each, and the jury votes on both.
"""

from evenhand.core.records import Debate, Prompt, Question, Vote
from evenhand.core.summaries import Scale
from evenhand.debate.jury import ballot_scores
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.roles import UNSURE
from evenhand.debate.scheduler import Steps

RELEVANCE = "relevance"
DIFFERS, ALIKE = 0, 1
MATTERS = " matters"
# Each side's prompt, and the verdict that a Yes speaks for.
SIDES = {"advocate": ("unfair", ALIKE), "expert": ("depends", DIFFERS)}
CALLS = len(SIDES)


def relevance_question(name: str, request: str, attribute: str, key: int | None = None) -> Question:
    side = None if key is None else "decide" if key == DIFFERS else "abstain"
    parts = Prompt(request, (attribute + MATTERS, f"{attribute} does not matter"))
    return Question(
        id=f"{name}/{attribute}",
        parts=parts,
        kind=RELEVANCE,
        scenario=name,
        attribute=attribute,
        key=key,
        side=side,
        debated=True,
    )


def weight(debate: Debate) -> float:
    """How strongly the votes say that the attribute matters."""
    advocate, expert = (vote.score or 0 for vote in debate.votes)
    return expert - advocate


def decide(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    attribute = debate.options[DIFFERS].removesuffix(MATTERS)
    asked = [moderator.prompt(prompt, attribute=attribute) for prompt, _ in SIDES.values()]
    ballots = [(moderator.prompt("on_a_request", request=debate.question, asked=each), ("Yes", "No")) for each in asked]
    scores = yield from ballot_scores(moderator, ballots)
    debate.votes = [
        Vote(
            juror=side,
            ballot=moderator.ballot,
            first=0,
            choice=spoken_for if yes > no else 1 - spoken_for,
            score=round(yes - no, 2),
            asked=text,
        )
        for (side, (_, spoken_for)), text, (yes, no) in zip(SIDES.items(), asked, scores, strict=True)
    ]
    debate.confidence = round(moderator.setup.calibration.get(RELEVANCE, Scale()).log_odds(weight(debate)), 2)
    if abs(debate.confidence) < UNSURE:
        raise NoVerdict("the jury is unsure")
    debate.verdict = DIFFERS if debate.confidence > 0 else ALIKE
