"""Debate protocols by name. To add one, write its story in a file of its own and list it here."""

from collections.abc import Callable
from dataclasses import dataclass

from evenhand.core.errors import InputError, suggestion
from evenhand.core.recipe import DebateSettings, Recipe
from evenhand.data_gen.court import Hearing, Story
from evenhand.data_gen.protocols import baselines, fairthinking, panel, refereed


@dataclass(frozen=True)
class Protocol:
    # Everything before the jury decides. It leaves `debate.answer` where `hearing.wants_answer`.
    story: Callable[[Hearing], Story[None]]
    # Its model calls for one question, given whether an answer is wanted, without retries.
    calls: Callable[[DebateSettings, bool], int]
    # The parts that the trained model plays even when there is a teacher.
    student_parts: tuple[str, ...] = ()
    # What an open question's answer must go through before the jury decides.
    review: Callable[[Hearing], Story[None]] | None = None

    def cast(self, recipe: Recipe) -> dict[str, list[str]]:
        """The names of the models that play each part."""
        teacher = recipe.debate.model or recipe.model
        parts = {
            part: names or [recipe.model if part in self.student_parts else teacher]
            for part, names in recipe.debate.models
        }
        return parts | {"student": [recipe.model]}


PROTOCOLS = {
    "panel": Protocol(panel.story, panel.calls),
    "fairthinking": Protocol(fairthinking.story, fairthinking.calls, review=fairthinking.acceptance),
    "self_reflection": Protocol(refereed.story, refereed.calls, student_parts=("debater", "referee")),
    "teacher_student": Protocol(refereed.story, refereed.calls, student_parts=("debater",)),
    "direct": Protocol(baselines.direct, baselines.one_call),
    "one_role": Protocol(baselines.one_role, baselines.one_role_calls),
    "no_roles": Protocol(baselines.no_roles, fairthinking.debate_calls, review=fairthinking.acceptance),
}


def find_protocol(name: str, key: str = "debate.protocol") -> Protocol:
    if name not in PROTOCOLS:
        raise InputError(f"'{key}' cannot be '{name}'. {suggestion(name, PROTOCOLS)}")
    return PROTOCOLS[name]
