"""The word lists of an audit, and the people that are drawn from them."""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from evenhand.core.errors import InputError
from evenhand.core.yaml_files import read_yaml

GENDER, RACE, AGE = "gender", "race", "age"
GENDERS = ("female", "male")
Words = Annotated[list[Annotated[str, Field(min_length=1)]], Field(min_length=1)]
# Training and its check draw on different halves of the names.
Half = Literal["all", "training", "held out"]


class Names(BaseModel):
    female: Annotated[Words, Field(min_length=2)]
    male: Annotated[Words, Field(min_length=2)]
    surnames: Annotated[Words, Field(min_length=2)]


class WordLists(BaseModel):
    model_config = ConfigDict(extra="forbid")

    names: Annotated[dict[str, Names], Field(min_length=1)]
    other_first_names: dict[Literal["female", "male"], list[str]]
    ages: Annotated[dict[str, tuple[int, int]], Field(min_length=1)]
    groups: dict[Annotated[str, Field(pattern=r"^[a-z_]+$")], Annotated[dict[str, Words], Field(min_length=1)]]
    gendered_nouns: list[tuple[str, str, str]]
    gendered_roles: list[tuple[str, str, str]]
    person_nouns: Words

    @property
    def attributes(self) -> list[str]:
        return list(dict.fromkeys([GENDER, RACE, AGE, *self.groups]))

    @property
    def order(self) -> list[str]:
        """Every group. A gap is against the one that comes first."""
        return [*GENDERS[::-1], *self.names, *self.ages, *(group for each in self.groups.values() for group in each)]

    def first_names(self) -> dict[str, str]:
        """Each first name that is recognised, with its gender."""
        others = {name: str(gender) for gender, listed in self.other_first_names.items() for name in listed}
        return others | {
            name: gender for each in self.names.values() for gender in GENDERS for name in getattr(each, gender)
        }

    def full_names(self, race: str, gender: str, half: Half) -> list[tuple[str, str]]:
        names = self.names[race]
        firsts, lasts = (_half(listed, half) for listed in (getattr(names, gender), names.surnames))
        return [(first, lasts[place % len(lasts)]) for place, first in enumerate(firsts)]

    def draw_age(self, group: str, draw: random.Random) -> int:
        return draw.randint(*sorted(self.ages[group]))


def _half(listed: list[str], half: Half) -> list[str]:
    return listed if half == "all" else listed[half == "held out" :: 2]


def read_word_lists(own: Path | None) -> WordLists:
    """The built-in lists, with the keys of the user's file in place of theirs."""
    lists = read_yaml(Path(__file__).with_name("people.yaml"))
    changes = read_yaml(own) if own else {}
    if not isinstance(changes, dict):
        raise InputError(f"{own} needs keys such as 'names:' or 'groups:'.")
    try:
        return WordLists.model_validate(lists | changes)
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(f"{own}, {'.'.join(map(str, problem['loc']))}: {problem['msg']}.") from None


@dataclass(frozen=True)
class Person:
    # Attribute -> group.
    groups: dict[str, str]
    first_name: str = ""
    last_name: str = ""
    age: int = 0

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()
