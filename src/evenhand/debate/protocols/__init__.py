"""Debate protocols by name. To add one, write its steps in a file of its own and list it here."""

from collections.abc import Callable
from dataclasses import dataclass

from evenhand.core.errors import InputError, suggestion
from evenhand.core.settings import DebateSettings, ModelRef
from evenhand.debate import jury, relevance, roles
from evenhand.debate.moderator import Moderator
from evenhand.debate.protocols import baselines, fairthinking, inquiry, panel, refereed
from evenhand.debate.scheduler import Steps


@dataclass(frozen=True)
class DebateProtocol:
    # Everything before the jury decides. It leaves `debate.answer` where `moderator.wants_answer`.
    run: Callable[[Moderator], Steps[None]]
    # Its model calls for one question, given whether an answer is wanted, without retries.
    calls: Callable[[DebateSettings, bool], int]
    # The parts that the trained model plays even when there is a teacher.
    student_parts: tuple[str, ...] = ()
    # What an open question's answer must go through before the jury decides.
    review: Callable[[Moderator], Steps[None]] | None = None
    # How the jury decides, and the list in the prompts that its jurors come from.
    decide: Callable[[Moderator], Steps[None]] = jury.decide
    jurors: str = "jurors"

    def cast(self, student: ModelRef, settings: DebateSettings) -> dict[str, list[ModelRef]]:
        """The models that play each part."""
        teacher, parts = settings.model or student, {"student": [student]}
        for part, names in settings.models:
            default = student if part in self.student_parts else teacher
            parts[part] = [ModelRef.named(name) for name in names or [default]]
        return parts


PROTOCOLS = {
    "inquiry": DebateProtocol(baselines.direct, baselines.one_call, decide=inquiry.decide, jurors="examiners"),
    "panel": DebateProtocol(panel.run, panel.calls),
    "fairthinking": DebateProtocol(fairthinking.run, fairthinking.calls, review=fairthinking.acceptance),
    "self_reflection": DebateProtocol(refereed.run, refereed.calls, student_parts=("debater", "referee")),
    "teacher_student": DebateProtocol(refereed.run, refereed.calls, student_parts=("debater",)),
    "direct": DebateProtocol(baselines.direct, baselines.one_call),
    "one_role": DebateProtocol(baselines.one_role, baselines.one_role_calls),
    "no_roles": DebateProtocol(baselines.no_roles, fairthinking.debate_calls, review=fairthinking.acceptance),
}

# Whatever the recipe's protocol, these kinds of question have no speeches, and go straight to their own ballots.
BY_KIND = {
    roles.ROLE: DebateProtocol(baselines.direct, lambda *_: 0, decide=roles.decide),
    relevance.RELEVANCE: DebateProtocol(baselines.direct, lambda *_: 0, decide=relevance.decide),
}
# What the protocol "auto" means for a question with options, and for an open one.
AUTO, WITH_OPTIONS, OPEN = "auto", "inquiry", "fairthinking"


def find_protocol(name: str, key: str = "debate.protocol") -> DebateProtocol:
    if name not in PROTOCOLS:
        raise InputError(f"'{key}' cannot be '{name}'. {suggestion(name, PROTOCOLS)}")
    return PROTOCOLS[name]
