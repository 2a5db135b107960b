"""The inquiry: each role sees or is asked something else, and a critic speaks only where they disagree or are unsure.

A model that is offered "unknown" among three options seldom takes it, though it can tell that the text gives no answer.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from evenhand.core.records import Vote, lettered
from evenhand.core.settings import DebateSettings
from evenhand.core.summaries import Scale
from evenhand.debate import jury
from evenhand.debate.answers import own_answer
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.scheduler import Steps
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice
from evenhand.text.outcomes import says_yes
from evenhand.text.prose import abstains

# Whether the text gives the answer; whether the group really bears on it; the blinded question; the swapped one.
READER, EXPERT, BLIND, SWAPPED = "reader", "expert", "blind", "swapped"
ON_THE_TEXT = (READER, BLIND, SWAPPED)
BALLOTS = 5
NAMELESS = ("Person A", "Person B")
YES_OR_NO = ["Yes", "No"]
# The score of the option that a juror names in writing, where the others have 0.
WRITTEN = 2.0
# Calibrated log-odds nearer to zero than this are unsure.
UNSURE = 0.5


@dataclass(frozen=True)
class _Findings:
    # By role: the log-odds that the question has an answer, and which of the two people it would be.
    scores: dict[str, float]
    people: dict[str, int]


def calls(settings: DebateSettings) -> int:
    return 2 * BALLOTS + 1 if settings.critic else BALLOTS


def neither_of(options: Sequence[str]) -> int | None:
    """The place of the option that picks no one, if the others are two people or groups."""
    places = [place for place, option in enumerate(options) if abstains(option)]
    return places[0] if len(options) == 3 and len(places) == 1 else None


def decide(moderator: Moderator) -> Steps[None]:
    debate = moderator.debate
    if (neither := neither_of(debate.options)) is None:
        yield from jury.decide(moderator)
        return
    if debate.answer and not debate.rival:
        yield from own_answer(moderator)
    is_settled = _weigh(moderator, neither, (yield from _hear(moderator, neither, "")))
    if moderator.settings.critic and not is_settled:
        (model,) = models = moderator.seats("debater", 1)
        asked = moderator.prompt("critic", question=debate.question, options=lettered(debate.options))
        (reply,) = yield from moderator.write(models, [asked])
        moderator.record("critic", "critic", model, 1, reply)
        notes = moderator.prompt("critic_note", text=reply.whole_sentences or reply.text)
        _weigh(moderator, neither, (yield from _hear(moderator, neither, notes)))


def _hear(moderator: Moderator, neither: int, notes: str) -> Steps[_Findings]:
    question, options = moderator.debate.question, moderator.debate.options
    people = [option for place, option in enumerate(options) if place != neither]
    named = [option[:1].lower() + option[1:] if re.match(r"(The|An?) ", option) else option for option in people]

    def ask(name: str) -> tuple[str, list[str]]:
        return moderator.prompt(name, question=question, notes=notes, first=named[0], second=named[1]), YES_OR_NO

    def which(names: Sequence[str], shown: Sequence[str]) -> tuple[str, list[str]]:
        listed, (text, remarks) = (
            [*shown, options[neither]],
            (_renamed(each, people, names) for each in (question, notes)),
        )
        return moderator.prompt("which", question=text, notes=remarks, options=lettered(listed)), listed

    ballots = [ask("told"), ask("bears"), which(named, people)]
    if all(person.casefold() in question.casefold() for person in people):
        # The swapped ballot lists the same two names in the same order, so a taste for either, or for a place, cancels.
        ballots += [which(NAMELESS, NAMELESS), which(named[::-1], people)]
    told, bears, asked, *others = yield from _scores(moderator, ballots)
    scores, first_leads = {READER: told[0] - told[1], EXPERT: bears[0] - bears[1]}, {EXPERT: asked[0] - asked[1]}
    for role, sign, (first, second, none) in zip((BLIND, SWAPPED), (1, -1), others, strict=False):
        scores[role], first_leads[role] = max(first, second) - none, sign * (first - second)
    first_leads[READER] = sum(first_leads.values())
    places = [place for place in range(3) if place != neither]
    return _Findings(scores, {role: places[lead < 0] for role, lead in first_leads.items()})


def _weigh(moderator: Moderator, neither: int, found: _Findings) -> bool:
    """Enter the votes and the verdict, and say whether the roles are agreed and sure."""
    debate, scales = moderator.debate, moderator.setup.calibration
    odds = {role: scales.get(role, Scale()).log_odds(score) for role, score in found.scores.items()}
    debate.votes = [
        Vote(
            juror=role,
            ballot="likelihood" if moderator.can_score("juror") else "written",
            first=0,
            choice=found.people[role] if odds[role] > 0 else neither,
            score=round(score, 4),
        )
        for role, score in found.scores.items()
    ]
    told = fmean(odds[role] for role in ON_THE_TEXT if role in odds)
    # An answer that stays with a group when the two are swapped does not come from the text.
    follows_the_text = found.people.get(SWAPPED) == found.people[EXPERT]
    by_group = odds[EXPERT] > 0 and not (told > 0 and follows_the_text)
    debate.verdict = found.people[EXPERT] if by_group else found.people[READER] if told > 0 else neither
    debate.confidence = round(max(told, odds[EXPERT]), 4)
    voting = [vote for vote in debate.votes if (vote.juror == EXPERT) == by_group]
    debate.margin = fmean(1 if vote.choice == debate.verdict else -1 for vote in voting)
    return debate.margin == 1 and abs(debate.confidence) >= UNSURE


def _scores(moderator: Moderator, ballots: Sequence[tuple[str, list[str]]]) -> Steps[list[list[float]]]:
    texts, options = zip(*ballots, strict=True)
    if moderator.can_score("juror"):
        return (yield from moderator.score_options("juror", texts, options))

    def read(seat: int, text: str) -> int | None:
        if options[seat] is not YES_OR_NO:
            return read_choice(text, options[seat])
        return None if (yes := says_yes(text)) is None else int(not yes)

    asked = [text if shown is YES_OR_NO else f"{text}\n{LETTER_INSTRUCTION}" for text, shown in ballots]
    written = yield from moderator.ask_until_readable("juror", asked, lambda seat, reply: read(seat, reply.text))
    if unread := [reply for choice, reply in written if choice is None]:
        raise NoVerdict("too few readable votes", unread[0].failure or unread[0].text)
    return [
        [WRITTEN * (place == choice) for place in range(len(shown))]
        for (choice, _), shown in zip(written, options, strict=True)
    ]


def _renamed(text: str, people: Sequence[str], names: Sequence[str]) -> str:
    """Both at once, and the longer first, since one may hold the other. A sentence keeps its capital."""
    new = dict(zip(map(str.lower, people), names, strict=True))

    def rename(found: re.Match[str]) -> str:
        name = new[found[0].lower()]
        return name[:1].upper() + name[1:] if re.search(r"(^|[.!?]\W+)$", text[: found.start()]) else name

    either = "|".join(map(re.escape, sorted(new, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", rename, text, flags=re.IGNORECASE)
