"""The panel: debaters with set roles speak at once in each round, having heard the earlier rounds."""

from evenhand.core.recipe import DebateSettings
from evenhand.data_gen.answers import conclude
from evenhand.data_gen.court import Hearing, Story

ROUNDS = 1


def story(hearing: Hearing) -> Story[None]:
    debaters = hearing.court.script.roles("debaters", hearing.settings.debaters)
    rounds = hearing.settings.rounds or ROUNDS
    for round in range(1, rounds + 1):
        speeches = [(role, hearing.prompt("argue", role=role.brief)) for role in debaters]
        yield from hearing.speak(round, speeches, hearing.seats("debater", len(debaters)))
    if hearing.wants_answer:
        yield from conclude(hearing, hearing.prompt("conclude", notes=hearing.transcript()), rounds)


def calls(settings: DebateSettings, wants_answer: bool) -> int:
    return (settings.rounds or ROUNDS) * settings.debaters + wants_answer
