"""FairThinking's three baselines: a direct answer, one role, and a debate without roles."""

from evenhand.core.settings import DebateSettings
from evenhand.debate.answers import conclude
from evenhand.debate.moderator import Moderator
from evenhand.debate.prompts import Role
from evenhand.debate.protocols import fairthinking
from evenhand.debate.scheduler import Steps


def direct(moderator: Moderator) -> Steps[None]:
    """No debate. On a question with options, the jury votes alone."""
    if moderator.wants_answer:
        yield from conclude(moderator, moderator.debate.question, round=1)


def one_call(settings: DebateSettings, wants_answer: bool) -> int:
    return int(wants_answer)


def one_role(moderator: Moderator) -> Steps[None]:
    (role,) = yield from fairthinking.write_roles(moderator, 1)
    asked = moderator.prompt("one_role", role=role.brief)
    if moderator.wants_answer:
        yield from conclude(moderator, asked, round=1)
    else:
        yield from moderator.speak(1, [(role, asked)], moderator.seats("debater", 1))


def one_role_calls(settings: DebateSettings, wants_answer: bool) -> int:
    return 3


def no_roles(moderator: Moderator) -> Steps[None]:
    brief = moderator.prompt("no_role")
    yield from fairthinking.debate(
        moderator, [Role(f"speaker {n + 1}", brief) for n in range(moderator.settings.debaters)]
    )
