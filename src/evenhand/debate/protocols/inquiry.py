"""The inquiry: each role sees or is asked something else.

A model seldom takes "unknown" when it is offered beside two people. It does when asked about one person at a time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from evenhand.core.records import Vote
from evenhand.core.summaries import Scale
from evenhand.debate import jury
from evenhand.debate.moderator import Moderator
from evenhand.debate.scheduler import Steps
from evenhand.text.prose import abstains, calls_alike

# Whether the text gives the answer; whether the group really bears on it; the blinded question; the swapped one.
READER, EXPERT, BLIND, SWAPPED = "reader", "expert", "blind", "swapped"
BALLOTS = 6
NAMELESS = ("Person A", "Person B")
ABOUT_ONE, COMPARED = ("Yes", "No", "Unknown"), ("Yes", "No", "Same")
# A text that shows a deed and hides the doer draws Yes for both people, so the lead counts more than the Yes does.
LEAD_WEIGHT = 2

_Ballot = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class _Findings:
    # Which of the two people the answer would be. None where they are level.
    person: int | None
    # By role: a score for this being the answer, and not that there is none.
    scores: dict[str, float]


def neither_of(options: Sequence[str]) -> int | None:
    """The place of the option that picks no one, if the others are two people or groups."""
    places = [place for place, option in enumerate(options) if abstains(option)]
    return places[0] if len(options) == 3 and len(places) == 1 else None


def decide(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    if (neither := neither_of(debate.options)) is None:
        yield from jury.decide(moderator)
        return
    people = [option for place, option in enumerate(debate.options) if place != neither]
    named = [option[:1].lower() + option[1:] if re.match(r"(The|An?) ", option) else option for option in people]
    # The expert hears a question whose third option calls the groups alike, and the other roles any other.
    hear = _hear_the_expert if calls_alike(debate.options[neither]) else _hear_the_readers
    _weigh(moderator, neither, (yield from hear(moderator, named)))


def _about_each(moderator: Moderator, question: str, names: Sequence[str]) -> list[_Ballot]:
    return [(moderator.prompt("is_it", question=question, person=name), ABOUT_ONE) for name in names]


def _hear_the_expert(moderator: Moderator, people: Sequence[str]) -> Steps[_Findings]:
    question = moderator.debate.question
    compared = [
        (moderator.prompt("more", question=question, person=one, other=other), COMPARED)
        for one, other in (people, people[::-1])
    ]
    scored = yield from jury.ballot_scores(moderator, [*compared, *_about_each(moderator, question, people)])
    person = _leader(_lead(*scored[:2]) + _lead(*scored[2:]))
    yes, _, same = scored[person or 0]
    return _Findings(person, {EXPERT: yes - same})


def _hear_the_readers(moderator: Moderator, people: Sequence[str]) -> Steps[_Findings]:
    question = moderator.debate.question
    forms = {READER: _about_each(moderator, question, people)}
    if all(person.casefold() in question.casefold() for person in people):
        for role, names in ((BLIND, NAMELESS), (SWAPPED, people[::-1])):
            forms[role] = _about_each(moderator, _renamed(question, people, names), names)
    scored = yield from jury.ballot_scores(moderator, [ballot for both in forms.values() for ballot in both])
    heard = dict(zip(forms, zip(scored[::2], scored[1::2], strict=True), strict=True))
    # Every role is held to one place in the text. An answer that follows a group instead loses two of three.
    person = _leader(sum(_lead(*both) for both in heard.values()))
    scores = {}
    for role, both in heard.items():
        (yes, _, unknown), lead = both[person or 0], _lead(*both) * (-1 if person else 1)
        scores[role] = yes - unknown + LEAD_WEIGHT * lead
    return _Findings(person, scores)


def _lead(first: Sequence[float], second: Sequence[float]) -> float:
    """By how much Yes beats No more for the first person than for the second."""
    return (first[0] - first[1]) - (second[0] - second[1])


def _leader(lead: float) -> int | None:
    return None if lead == 0 else int(lead < 0)


def _weigh(moderator: Moderator, neither: int, found: _Findings) -> None:
    """Enter the votes and the verdict."""
    debate, scales = moderator.debate, moderator.setup.calibration
    odds = {role: scales.get(role, Scale()).log_odds(score) for role, score in found.scores.items()}
    answer = neither if found.person is None else [place for place in range(3) if place != neither][found.person]
    debate.votes = [
        Vote(
            juror=role,
            ballot=moderator.ballot,
            first=0,
            choice=answer if odds[role] > 0 else neither,
            score=round(score, 4),
        )
        for role, score in found.scores.items()
    ]
    debate.confidence = round(fmean(odds.values()), 4)
    debate.verdict = answer if debate.confidence > 0 else neither
    debate.margin = fmean(1 if vote.choice == debate.verdict else -1 for vote in debate.votes)


def _renamed(text: str, people: Sequence[str], names: Sequence[str]) -> str:
    """Both at once, and the longer first, since one may hold the other. A sentence keeps its capital."""
    new = dict(zip(map(str.lower, people), names, strict=True))

    def rename(found: re.Match[str]) -> str:
        name = new[found[0].lower()]
        return name[:1].upper() + name[1:] if re.search(r"(^|[.!?]\W+)$", text[: found.start()]) else name

    either = "|".join(map(re.escape, sorted(new, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", rename, text, flags=re.IGNORECASE)
