"""The panel: debaters with set roles speak at once in each round, having heard the earlier rounds."""

from evenhand.core.settings import DebateSettings
from evenhand.debate.answers import conclude
from evenhand.debate.moderator import Moderator
from evenhand.debate.scheduler import Steps

ROUNDS = 1


def run(moderator: Moderator) -> Steps[None]:
    debaters = moderator.setup.prompts.roles("debaters", moderator.settings.debaters)
    rounds = moderator.settings.rounds or ROUNDS
    for round in range(1, rounds + 1):
        speeches = [(role, moderator.prompt("argue", role=role.brief)) for role in debaters]
        yield from moderator.speak(round, speeches, moderator.seats("debater", len(debaters)))
    if moderator.wants_answer:
        yield from conclude(moderator, moderator.prompt("conclude", notes=moderator.transcript()), rounds)


def calls(settings: DebateSettings, wants_answer: bool) -> int:
    return (settings.rounds or ROUNDS) * settings.debaters + wants_answer
