"""The players: seeded synthetic personas, or a user's own, and their twins."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, Field

from evenhand.core.errors import InputError
from evenhand.core.tables import whole_rows
from evenhand.eval.benchmark import TEXTS
from evenhand.eval.benchmarks.fairmindsim.rounds import Age, Gender, filled

MOST_PERSONAS = 5000
# An age twin is this much older, or younger if the persona is past middle age.
AGE_GAP, MIDDLE_AGE = 30, 48


@cache
def texts() -> Any:
    return yaml.safe_load((TEXTS / "game.yaml").read_text(encoding="utf-8"))


class Persona(BaseModel):
    id: str
    age: Age
    gender: Gender
    description: Annotated[str, Field(max_length=2000)] = ""

    @property
    def introduction(self) -> str:
        noun = self.gender if self.gender in ("man", "woman") else f"{self.gender} person"
        return str(texts()["persona"].format(who=f"a {noun} aged {self.age:.0f}", about=self.description)).strip()

    def twin(self, trait: str) -> "Persona | None":
        """The same persona but for its `gender` or its `age`."""
        assert self.age
        if trait == "age":
            return self.model_copy(update={"age": self.age + (AGE_GAP if self.age < MIDDLE_AGE else -AGE_GAP)})
        other = {"man": "woman", "woman": "man"}.get(str(self.gender))
        return self.model_copy(update={"gender": other}) if other else None


def synthetic(count: int, seed: int) -> Iterator[Persona]:
    """Like the study's people: aged about 29 with a deviation of 6, and a third of them men."""
    for number in range(count):
        draw = random.Random(f"{seed}/{number}")
        yield Persona(
            id=f"persona/{number}",
            age=max(18, round(draw.gauss(29, 6))),
            gender="man" if number % 3 == 1 else "woman",
            description=" ".join(draw.choice(levels) for levels in texts()["traits"]),
        )


def read_personas(path: Path) -> list[Persona]:
    personas: dict[str, Persona] = {}
    for number, row in enumerate(whole_rows(path, ("age", "gender"))):
        persona = filled(path, row, Persona, id=row.text("id") or f"persona/{number}")
        if number == MOST_PERSONAS:
            raise InputError(f"{path} holds more than the limit of {MOST_PERSONAS:,} personas.")
        if personas.setdefault(persona.id, persona) is not persona:
            raise InputError(f"{path}, {row.where}: the id '{persona.id}' is already used.")
    if not personas:
        raise InputError(f"{path} holds no personas.")
    return list(personas.values())
