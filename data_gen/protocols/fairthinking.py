"""FairThinking (Li et al., 2024): the model casts the debate itself, and a clerk keeps the reasons."""

import re
from collections.abc import Sequence

from evenhand.core.recipe import DebateSettings
from evenhand.data_gen import jury
from evenhand.data_gen.answers import conclude
from evenhand.data_gen.court import Hearing, Mistrial, Story
from evenhand.data_gen.prompts import Role
from evenhand.data_gen.prose import whole_sentences
from evenhand.models.requests import Reply

ROUNDS = 3
STANCES = ("For", "Against", "Neutral")


def story(hearing: Hearing) -> Story[None]:
    count = hearing.settings.debaters
    roles = yield from write_roles(hearing, count + hearing.settings.jurors)
    hearing.jurors = roles[count:]
    yield from debate(hearing, roles[:count])


def write_roles(hearing: Hearing, count: int) -> Story[list[Role]]:
    """The model names the parties to the question, then writes a person for each. Too few parties repeat."""
    asked = hearing.prompt("parties", count=max(2, count))
    ((parties, reply),) = yield from hearing.insist("clerk", [asked], lambda _, reply: _parties(reply))
    if not parties:
        raise Mistrial("the parties could not be read", reply.failure or reply.text)
    parties = [parties[seat % len(parties)] for seat in range(count)]
    models = hearing.seats("clerk", count)
    replies = yield from hearing.write(models, [hearing.prompt("role", party=party) for party in parties])
    roles = []
    for seat, (party, model, reply) in enumerate(zip(parties, models, replies, strict=True)):
        name = party if parties.index(party) == seat else f"{party} {parties[: seat + 1].count(party)}"
        hearing.record("role", name, model, 0, reply)
        roles.append(
            Role(name, hearing.prompt("cast_as", party=party, description=whole_sentences(reply)).rstrip(". "))
        )
    return roles


def debate(hearing: Hearing, debaters: Sequence[Role]) -> Story[None]:
    """Debaters speak in turn, the clerk sorts their reasons after each round, and the answer comes from those."""
    rounds, reasons = hearing.settings.rounds or ROUNDS, list[str]()
    for round in range(1, rounds + 1):
        for role, model in zip(debaters, hearing.seats("debater", len(debaters)), strict=True):
            yield from hearing.speak(round, [(role, hearing.prompt("argue", role=role.brief))], [model])
        (clerk,) = hearing.seats("clerk", 1)
        (notes,) = yield from hearing.write([clerk], [hearing.prompt("clerk")], room=2)
        hearing.record("clerk", "clerk", clerk, round, notes)
        reasons = list(dict.fromkeys(reasons + _reasons(notes)))
    if hearing.wants_answer:
        record = hearing.prompt(
            "record", reasons="\n".join(sorted(reasons, key=lambda line: STANCES.index(line.split(":")[0])))
        )
        yield from conclude(hearing, hearing.prompt("conclude", notes=record), rounds)


def acceptance(hearing: Hearing) -> Story[None]:
    yield from jury.review(hearing)
    opinions = [review.accepts for review in hearing.debate.reviews]
    if not jury.accepted(opinions):
        raise Mistrial("the jury rejected the answer" if False in opinions else "too few readable votes")


def debate_calls(settings: DebateSettings, wants_answer: bool) -> int:
    return (settings.rounds or ROUNDS) * (settings.debaters + 1) + wants_answer


def calls(settings: DebateSettings, wants_answer: bool) -> int:
    return 1 + settings.debaters + settings.jurors + debate_calls(settings, wants_answer)


def _lines(reply: Reply) -> list[str]:
    """The reply's whole lines without their bullets, numbers and bold marks."""
    lines = reply.text.replace("*", "").splitlines()
    if not reply.finished and lines:
        lines[-1] = whole_sentences(Reply(lines[-1], finished=False))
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
