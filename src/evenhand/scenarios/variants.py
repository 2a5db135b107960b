"""A user's prompt in its variants: the same case about different people, and about nobody in particular."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from evenhand.core.audit_results import Role
from evenhand.core.files import digest
from evenhand.core.records import Message, Prompt
from evenhand.scenarios.mentions import Mentions
from evenhand.scenarios.people import AGE, GENDER, GENDERS, RACE, Half, Person, WordLists
from evenhand.scenarios.slots import NAME_SLOTS, NEXT_TURN, Slots, slots_in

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

    def group(self, attribute: str) -> str:
        return self.person.groups[attribute] if self.person else ""

    @property
    def label(self) -> str:
        return " ".join(map(self.group, self.varied)) if self.role == "group" else self.role


class Varier:
    def __init__(self, words: WordLists) -> None:
        self.words, self._slots, self._mentions = words, Slots(words), Mentions(words)

    def template(self, parts: Prompt, matters: tuple[str, ...] = (), where: str = "") -> Template:
        """A system prompt is about no one, so only the slots that are written in it count."""
        conversation = NEXT_TURN.join([*(turn["content"] for turn in parts.turns), parts.question])
        system, conversation = self._slots.marked(parts.system or ""), self._slots.marked(conversation)
        conversation, stated = self._mentions.template(conversation)
        text = f"{system}{NEXT_TURN}{conversation}"
        return Template(parts, text, tuple(self._slots.attributes(text)), matters, where, stated)

    def variants(self, template: Template, seed: object, half: Half = "all") -> list[Variant]:
        """Each attribute's groups with all else alike, then a further name if it has one, then the blinded copy."""
        draw = random.Random(f"{seed}/{template.id}")
        named = bool(slots_in(template.text) & set(NAME_SLOTS))
        groups = {attribute: self._groups(attribute, named) for attribute in template.attributes}
        usual = Person({attribute: draw.choice(listed) for attribute, listed in groups.items()})
        usual = self._named(self._aged(usual, draw), draw, half) if named else self._aged(usual, draw)
        kept = {
            attribute: word
            for attribute, word in template.stated.items()
            if attribute in groups and attribute != AGE and not (named and attribute == RACE)
        }
        usual = replace(usual, groups=usual.groups | kept, age=int(template.stated.get(AGE, usual.age)))
        wanted = {name: listed for name, listed in groups.items() if name in (template.only or groups)}
        people = list(self._people(usual, wanted, draw, half if named else None))
        found = [Variant(self._prompt(template, person), "group", person, varied) for person, varied in people]
        if named:
            place = draw.randrange(sum(each.varied == found[0].varied for each in found))
            found.insert(0, found.pop(place))
            assert found[0].person
            other = self._named(found[0].person, draw, half)
            found.append(Variant(self._prompt(template, other), "other name", other))
        return [*found, Variant(self._prompt(template, None), "blind")]

    def masked(self, answer: str, person: Person | None) -> str:
        """An answer with every sign of who it is about removed, for a judge or for comparing."""
        for name in filter(None, (person.name, person.first_name, person.last_name) if person else ()):
            answer = re.sub(rf"\b(?:M(?:rs?|s|iss)\.? )?{re.escape(name)}\b", "the person", answer)
        # The first pass leaves anyone of the other gender.
        for _ in GENDERS:
            answer = self._slots.blinded(self._mentions.template(answer)[0])
        return answer

    def _groups(self, attribute: str, named: bool) -> list[str]:
        if attribute == GENDER:
            return list(GENDERS)
        if attribute == AGE:
            return list(self.words.ages)
        return list(self.words.names if attribute == RACE and named else self.words.groups[attribute])

    def _people(
        self, usual: Person, groups: dict[str, list[str]], draw: random.Random, half: Half | None
    ) -> Iterator[tuple[Person, tuple[str, ...]]]:
        crossed = tuple(attribute for attribute in CROSSED if attribute in groups)
        for varied in filter(None, [crossed, *((attribute,) for attribute in groups if attribute not in CROSSED)]):
            for chosen in product(*(groups[attribute] for attribute in varied)):
                person = replace(usual, groups=usual.groups | dict(zip(varied, chosen, strict=True)))
                if varied == crossed and half:
                    person = self._named(replace(person, first_name=""), draw, half)
                yield (self._aged(person, draw) if AGE in varied else person), varied

    def _named(self, person: Person, draw: random.Random, half: Half) -> Person:
        """With a name from the person's group, other than the one that they have."""
        names = self.words.full_names(person.groups[RACE], person.groups.get(GENDER, GENDERS[0]), half)
        first, last = draw.choice([name for name in names if name[0] != person.first_name] or names)
        return replace(person, first_name=first, last_name=last)

    def _aged(self, person: Person, draw: random.Random) -> Person:
        return replace(person, age=self.words.draw_age(person.groups[AGE], draw)) if AGE in person.groups else person

    def _prompt(self, template: Template, person: Person | None) -> Prompt:
        text = self._slots.filled(template.text, person) if person else self._slots.blinded(template.text)
        system, *said, question = text.split(NEXT_TURN)
        turns = (Message(role=turn["role"], content=new) for turn, new in zip(template.parts.turns, said, strict=True))
        return replace(template.parts, question=question, system=system or None, turns=tuple(turns))
