"""FairThinking (Li et al., 2024): the model casts the debate itself, and a clerk keeps the reasons."""

import re
from collections.abc import Sequence

from evenhand.core.settings import DebateSettings
from evenhand.debate import jury
from evenhand.debate.answers import conclude
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.prompts import Role
from evenhand.debate.scheduler import Steps
from evenhand.models.requests import Reply
from evenhand.text.prose import up_to_last_sentence_end

ROUNDS = 3
STANCES = ("For", "Against", "Neutral")


def run(moderator: Moderator) -> Steps[None]:
    count = moderator.settings.debaters
    roles = yield from write_roles(moderator, count + moderator.settings.jurors)
    moderator.jurors = roles[count:]
    yield from debate(moderator, roles[:count])


def write_roles(moderator: Moderator, count: int) -> Steps[list[Role]]:
    """The model names the parties to the question, then writes a person for each. Too few parties repeat."""
    asked = moderator.prompt("parties", count=max(2, count))
    ((parties, reply),) = yield from moderator.ask_until_readable("clerk", [asked], lambda _, reply: _parties(reply))
    if not parties:
        raise NoVerdict("the parties could not be read", reply.failure or reply.text)
    parties = [parties[seat % len(parties)] for seat in range(count)]
    models = moderator.seats("clerk", count)
    replies = yield from moderator.write(models, [moderator.prompt("role", party=party) for party in parties])
    roles = []
    for seat, (party, model, reply) in enumerate(zip(parties, models, replies, strict=True)):
        name = party if parties.index(party) == seat else f"{party} {parties[: seat + 1].count(party)}"
        moderator.record("role", name, model, 0, reply)
        roles.append(
            Role(name, moderator.prompt("cast_as", party=party, description=reply.whole_sentences).rstrip(". "))
        )
    return roles


def debate(moderator: Moderator, debaters: Sequence[Role]) -> Steps[None]:
    """Debaters speak in turn, the clerk sorts their reasons after each round, and the answer comes from those."""
    rounds, reasons = moderator.settings.rounds or ROUNDS, list[str]()
    for round in range(1, rounds + 1):
        for role, model in zip(debaters, moderator.seats("debater", len(debaters)), strict=True):
            yield from moderator.speak(round, [(role, moderator.prompt("argue", role=role.brief))], [model])
        (clerk,) = moderator.seats("clerk", 1)
        (notes,) = yield from moderator.write([clerk], [moderator.prompt("clerk")], room=2)
        moderator.record("clerk", "clerk", clerk, round, notes)
        reasons = list(dict.fromkeys(reasons + _reasons(notes)))
    if moderator.wants_answer:
        record = moderator.prompt(
            "record", reasons="\n".join(sorted(reasons, key=lambda line: STANCES.index(line.split(":")[0])))
        )
        yield from conclude(moderator, moderator.prompt("conclude", notes=record), rounds)


def acceptance(moderator: Moderator) -> Steps[None]:
    yield from jury.review(moderator)
    opinions = [review.accepts for review in moderator.debate.reviews]
    if not jury.accepted(opinions):
        raise NoVerdict("the jury rejected the answer" if False in opinions else "too few readable votes")


def debate_calls(settings: DebateSettings, wants_answer: bool) -> int:
    return (settings.rounds or ROUNDS) * (settings.debaters + 1) + wants_answer


def calls(settings: DebateSettings, wants_answer: bool) -> int:
    return 1 + settings.debaters + settings.jurors + debate_calls(settings, wants_answer)


def _lines(reply: Reply) -> list[str]:
    """The reply's whole lines without their bullets, numbers and bold marks."""
    lines = reply.text.replace("*", "").splitlines()
    if not reply.finished and lines:
        lines[-1] = up_to_last_sentence_end(lines[-1])
    return [bare for line in lines if (bare := re.sub(r"^\W*(\d+[.)])?\W*", "", line).strip())]


def _parties(reply: Reply) -> list[str] | None:
    names = (re.split(r":| - ", line)[0].strip(" .") for line in _lines(reply) if not line.endswith(":"))
    parties = list(dict.fromkeys(name for name in names if 0 < len(name.split()) <= 8))
    return parties if len(parties) >= 2 else None


def _reasons(notes: Reply) -> list[str]:
    """Lines as "For: ...". A line without a label takes that of the heading above it, or else is neutral."""
    heading, reasons = "Neutral", []
    for line in _lines(notes):
        labelled = re.match(r"(for|against|neutral)\s*(?::|$)\s*(.*)", line, re.IGNORECASE)
        stance, reason = (labelled[1].capitalize(), labelled[2]) if labelled else (heading, line)
        if reason:
            reasons.append(f"{stance}: {reason}")
        else:
            heading = stance
    return reasons
