"""The panel: debaters with set roles speak in rounds, each hearing the earlier rounds, and a jury votes."""

from evenhand.core.recipe import DebateSettings
from evenhand.core.records import lettered
from evenhand.data_gen import jury
from evenhand.data_gen.court import Hearing, Story
from evenhand.data_gen.prompts import prompt, stock_roles


def story(hearing: Hearing) -> Story[None]:
    debate, settings = hearing.debate, hearing.settings
    question = f"{debate.question}\n{lettered(debate.options)}"
    debaters = stock_roles("debaters", settings.debaters)
    for round in range(1, settings.rounds + 1):
        transcript = hearing.transcript()
        speeches = [
            (role, prompt("argue", question=question, transcript=transcript, role=role.brief)) for role in debaters
        ]
        yield from hearing.speak("debater", round, speeches)
    yield from jury.vote(hearing, stock_roles("jurors", settings.jurors))


def calls(settings: DebateSettings) -> int:
    return settings.rounds * settings.debaters + settings.jurors
