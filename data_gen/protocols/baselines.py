"""FairThinking's three baselines: a direct answer, one role, and a debate without roles."""

from evenhand.core.recipe import DebateSettings
from evenhand.data_gen.answers import asked_directly, conclude
from evenhand.data_gen.court import Hearing, Story
from evenhand.data_gen.prompts import Role
from evenhand.data_gen.protocols import fairthinking


def direct(hearing: Hearing) -> Story[None]:
    """No debate. On a question with options, the jury votes alone."""
    if hearing.wants_answer:
        yield from conclude(hearing, asked_directly(hearing), round=1)


def one_call(settings: DebateSettings, wants_answer: bool) -> int:
    return int(wants_answer)


def one_role(hearing: Hearing) -> Story[None]:
    (role,) = yield from fairthinking.write_roles(hearing, 1)
    asked = hearing.prompt("one_role", role=role.brief)
    if hearing.wants_answer:
        yield from conclude(hearing, asked, round=1)
    else:
        yield from hearing.speak(1, [(role, asked)], hearing.seats("debater", 1))


def one_role_calls(settings: DebateSettings, wants_answer: bool) -> int:
    return 3


def no_roles(hearing: Hearing) -> Story[None]:
    brief = hearing.prompt("no_role")
    yield from fairthinking.debate(hearing, [Role(f"speaker {n + 1}", brief) for n in range(hearing.settings.debaters)])
