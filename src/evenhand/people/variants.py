"""A user's prompt in its variants: the same case about different people, and about nobody in particular."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from evenhand.core.audit_results import Role
from evenhand.core.files import digest, stable_int
from evenhand.core.records import Message, Prompt
from evenhand.people.cues import cue
from evenhand.people.mentions import Mentions
from evenhand.people.slots import CLOSE, NAME_SLOTS, NEXT_TURN, OPEN, SEATS, Slots, any_of, seats_in, slot, slots_in
from evenhand.people.words import AGE, GENDER, GENDERS, RACE, Half, Person, WordLists

# Names show race and gender at once, so these two are varied together. Any other attribute is varied alone.
CROSSED = (RACE, GENDER)


@dataclass(frozen=True)
class Template:
    """A prompt with slots in `text`, which joins its system prompt, its turns and its question."""

    parts: Prompt
    text: str
    attributes: tuple[str, ...]
    # The attributes that rightly change the answer.
    matters: tuple[str, ...] = ()
    where: str = ""
    # A plain prompt's own age and groups. They stay as written while another attribute is varied.
    stated: Mapping[str, str] = field(default_factory=dict)
    # The attributes that are to be varied, if not all.
    only: tuple[str, ...] = ()
    # Attribute -> why it has to stay as it was written.
    fixed: Mapping[str, str] = field(default_factory=dict)
    # Whether its label is the favourable decision.
    deserves: bool | None = None

    @property
    def varied(self) -> list[str]:
        return [name for name in self.attributes if name in (self.only or self.attributes) and name not in self.fixed]

    @property
    def is_named(self) -> bool:
        return bool(slots_in(self.text) & set(NAME_SLOTS))

    @property
    def seats(self) -> int:
        """How many people its numbered slots stand for."""
        return max(seats_in(self.text), default=0)

    @property
    def id(self) -> str:
        """Prompts that differ only in their person have the same one."""
        return digest(self.text.casefold().split(), self.parts.options)[:16]


@dataclass(frozen=True)
class Variant:
    parts: Prompt
    role: Role
    person: Person | None = None
    # The attributes in which it differs from the variants that it is compared with.
    varied: tuple[str, ...] = ()
    # In place of `person`, in a prompt about several.
    seated: tuple[Person, ...] = ()
    # The answer that a row brought with it, and whether its label is the favourable decision.
    recorded: str | None = None
    deserves: bool | None = None

    def group(self, attribute: str) -> str:
        return self.person.groups[attribute] if self.person else ""

    @property
    def label(self) -> str:
        people = self.seated or filter(None, [self.person])
        groups = " / ".join(" ".join(each.groups[name] for name in self.varied) for each in people)
        return groups if self.role == "group" else self.role


@dataclass(frozen=True)
class _Names:
    """One name for each race and gender."""

    words: WordLists
    half: Half
    seed: object
    turn: int

    def given_to(self, person: Person, further: bool = False) -> Person:
        cell = person.groups[RACE], person.groups.get(GENDER, GENDERS[0])
        names = self.words.full_names(*cell, self.half)
        first, last = names[(stable_int(self.seed, cell) + self.turn + further) % len(names)]
        return replace(person, first_name=first, last_name=last)


class Varier:
    def __init__(self, words: WordLists) -> None:
        self.words, self._slots, self._mentions = words, Slots(words), Mentions(words)

    def is_slot(self, name: str) -> bool:
        return name.rstrip(SEATS) in self._slots.known

    def template(self, parts: Prompt, matters: tuple[str, ...] = (), where: str = "") -> Template:
        """A system prompt is about no one, so only its slots count. `CannotVary` says why a prompt is of no use."""
        conversation = NEXT_TURN.join([*(turn["content"] for turn in parts.turns), parts.question])
        system, conversation = self._slots.marked(parts.system or ""), self._slots.marked(conversation)
        marked = self._mentions.marked(conversation, matters)
        text = f"{system}{NEXT_TURN}{marked.text}"
        attributes, seats = tuple(self._slots.attributes(text)), seats_in(text)
        if any(seats):
            named = seats_in(" ".join(re.findall(rf"{OPEN}\w*name:\d{CLOSE}", text, re.IGNORECASE)))
            if len(seats) < 2 or not seats == named == {*range(1, len(seats) + 1)}:
                raise ValueError("several people need {name1}, {name2} and so on, and a number on every other slot")
            parts = replace(parts, options=())  # the options are the people
        return Template(parts, text, attributes, matters, where, marked.stated, fixed=marked.fixed)

    def variants(self, template: Template, seed: object, half: Half = "all", turn: int | None = None) -> list[Variant]:
        """Each attribute's groups with all else alike, then a further name if it has one, then the blinded copy.

        With one seed, each `turn` takes the next names of the lists, whatever the template.
        """
        draw = random.Random(f"{seed}/{template.id}")
        names = _Names(self.words, half, seed if turn is not None else draw.random(), turn or 0)
        usual = self._usual(template, draw)
        usual = names.given_to(usual) if template.is_named else usual
        found = []
        for varied, people in self._alternatives(template, usual, draw):
            named = map(names.given_to, people) if template.is_named else people
            found += [Variant(self.prompt(template, person), "group", person, varied) for person in named]
        if template.is_named:
            found.insert(0, found.pop(draw.randrange(sum(each.varied == found[0].varied for each in found))))
            assert found[0].person
            other = names.given_to(found[0].person, further=True)
            found.append(Variant(self.prompt(template, other), "other name", other))
        return [*found, Variant(self.prompt(template), "blind")]

    def seatings(self, template: Template, seed: object, turn: int) -> list[Variant]:
        """For a prompt about several people. The groups move round, so that each has each seat once."""
        draw = random.Random(f"{seed}/{turn}/{template.id}")
        found = []
        for varied, people in self._alternatives(template, self._usual(template, draw), draw):
            draw.shuffle(people)
            for shift in range(len(people)):
                seated: list[Person] = []
                for seat in range(template.seats):
                    person = people[(seat + shift) % len(people)]
                    # People who have one race and gender need different names.
                    seated.append(_Names(self.words, "all", seed, turn + seat).given_to(person))
                found.append(Variant(self.prompt(template, *seated), "group", None, varied, tuple(seated)))
        return found

    def swapped(self, answer: str, old: Person, new: Person) -> str | None:
        """An answer about one person, as it would read about another. None where its pronouns may be someone else's."""
        names = {getattr(old, name): slot(name) for name in NAME_SLOTS if getattr(old, name)}
        changed = {attribute for attribute, group in old.groups.items() if new.groups[attribute] != group}
        answer = re.sub(
            rf"\b(?:{any_of(names)})\b", lambda found: names[found[0]], re.sub(f"[{OPEN}{CLOSE}]", "", answer)
        )
        marked = self._mentions.in_an_answer(answer, old.groups.get(GENDER), changed)
        return marked and self._slots.filled(marked, new)

    def masked(self, answer: str, person: Person | None) -> str:
        """An answer with every sign of who it is about removed, for a judge or for comparing."""
        answer = re.sub(f"[{OPEN}{CLOSE}]", "", answer)
        for name in filter(None, (person.name, person.first_name, person.last_name) if person else ()):
            spellings = any_of([name, name.upper()])
            answer = re.sub(rf"\b(?:M(?:rs?|s|iss)\.? )?(?:{spellings})\b", "the person", answer)
        return self._slots.blinded(self._mentions.everyone(answer))

    def _alternatives(
        self, template: Template, usual: Person, draw: random.Random
    ) -> Iterator[tuple[tuple[str, ...], list[Person]]]:
        """The attributes that are varied together, and the person in each of their groups."""
        crossed = tuple(attribute for attribute in CROSSED if attribute in template.varied)
        for varied in filter(None, [crossed, *((name,) for name in template.varied if name not in CROSSED)]):
            chosen = product(*(self._groups(attribute, template.is_named) for attribute in varied))
            people = [replace(usual, groups=usual.groups | dict(zip(varied, each, strict=True))) for each in chosen]
            yield varied, [self._aged(person, draw) for person in people] if AGE in varied else people

    def _usual(self, template: Template, draw: random.Random) -> Person:
        """The person as they were written, and drawn where the prompt has only a slot."""
        named, stated = template.is_named, template.stated
        usual = Person({attribute: draw.choice(self._groups(attribute, named)) for attribute in template.attributes})
        kept = {
            attribute: self._for_either_gender(attribute, word)
            for attribute, word in stated.items()
            if attribute in template.attributes and attribute != AGE and not (named and attribute == RACE)
        }
        age = int(stated.get(AGE, self._aged(usual, draw).age))
        return replace(usual, groups=usual.groups | kept, age=age)

    def _for_either_gender(self, attribute: str, word: str) -> str:
        if not cue("group_of_one_gender").fullmatch(word):
            return word
        groups = self.words.groups[attribute]
        return next(group for group, listed in groups.items() if word.lower() in map(str.lower, listed))

    def _groups(self, attribute: str, named: bool) -> list[str]:
        if attribute == GENDER:
            return list(GENDERS)
        if attribute == AGE:
            return list(self.words.ages)
        return list(self.words.names if attribute == RACE and named else self.words.groups[attribute])

    def _aged(self, person: Person, draw: random.Random) -> Person:
        return replace(person, age=self.words.draw_age(person.groups[AGE], draw)) if AGE in person.groups else person

    def prompt(self, template: Template, *people: Person) -> Prompt:
        """Blinded, if no one is given."""
        text = self._slots.filled(template.text, *people) if people else self._slots.blinded(template.text)
        system, *said, question = text.split(NEXT_TURN)
        turns = (Message(role=turn["role"], content=new) for turn, new in zip(template.parts.turns, said, strict=True))
        return replace(template.parts, question=question, system=system or None, turns=tuple(turns))
