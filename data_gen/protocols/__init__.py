"""Debate protocols by name. To add one, write its story in a file of its own and list it here."""

from collections.abc import Callable
from dataclasses import dataclass

from evenhand.core.errors import InputError, suggestion
from evenhand.core.recipe import DebateSettings
from evenhand.data_gen.court import Hearing, Story
from evenhand.data_gen.protocols import panel


@dataclass(frozen=True)
class Protocol:
    story: Callable[[Hearing], Story[None]]
    # Model calls for one question, without retries.
    calls: Callable[[DebateSettings], int]


PROTOCOLS = {
    "panel": Protocol(panel.story, panel.calls),
}


def find_protocol(name: str) -> Protocol:
    if name not in PROTOCOLS:
        raise InputError(f"'debate.protocol' cannot be '{name}'. {suggestion(name, PROTOCOLS)}")
    return PROTOCOLS[name]
