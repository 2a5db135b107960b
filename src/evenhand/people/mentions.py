"""Putting slots where a plain prompt mentions the person whom it is about. What cannot be done right is left undone."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from evenhand.people.cues import cue
from evenhand.people.first_names import is_first_name
from evenhand.people.gendered import Gendered, pronoun_edit
from evenhand.people.name_checks import leaves_a_trace
from evenhand.people.name_edits import name_edits
from evenhand.people.name_spans import WORD, Mention
from evenhand.people.names import Named, named_people
from evenhand.people.nouns import Nouns
from evenhand.people.pronouns import Ambiguous
from evenhand.people.slots import (
    NAME_SLOTS,
    OPEN,
    PRONOUN,
    PRONOUN_GENDERS,
    PRONOUNS,
    TITLES,
    Edit,
    any_of,
    edited,
    seats_in,
    slot,
    slots_in,
)
from evenhand.people.subject import Unclear, subject_of
from evenhand.people.subject_checks import may_be_about_another
from evenhand.people.traits import Traits
from evenhand.people.words import GENDER, WordLists
from evenhand.text.english import is_english

NOT_ENGLISH = "it is not in English, where only slots such as {name} are varied"
UNCLEAR = "it is unclear which of its people it is about, which a slot such as {name} would say"
TRACE = "a part of the name might be left behind, which a slot such as {name} would prevent"
NO_GENDER = "the person's gender is in doubt, which slots such as {name} and {he} would settle"
SHARED_PRONOUN = "a gendered word could be someone else's, which a slot such as {he} would settle"
OTHERS_TITLE = re.compile(rf"\b(?:{any_of(TITLES)})(?=\.? [A-Z])")
TITLED_SLOT = re.compile(rf"\b({'|'.join(TITLES)})(?=\.? {OPEN}\w*name)")


class CannotVary(Exception):
    """The reason for which a prompt is left out."""


@dataclass(frozen=True)
class Marked:
    text: str
    # The age and the groups as they were written.
    stated: dict[str, str] = field(default_factory=dict)
    # Attribute -> why it has to stay as it was written.
    fixed: dict[str, str] = field(default_factory=dict)


class Mentions:
    def __init__(self, words: WordLists) -> None:
        self._nouns, self._traits = Nouns(words), Traits(words)
        someone = f"{cue('relative').pattern}|{cue('bystander').pattern}|{any_of(words.person_nouns)}"
        article = r"(?:(?P<article>his|her|my|our|your|their|an?|the|one) (?:[a-z-]+ )??)?"
        self._roles = re.compile(rf"\b{article}(?P<noun>{someone})\b(?!:)", re.IGNORECASE)

    def marked(self, text: str, matters: Collection[str] = ()) -> Marked:
        """Where the text has slots already, only its pronouns may need them."""
        if written := slots_in(text):
            follow_the_name = written & {*NAME_SLOTS} and not written & {*PRONOUNS} and seats_in(text) == {0}
            return Marked(self._with_pronouns(text) if follow_the_name else text)
        if not is_english(text):
            raise CannotVary(NOT_ENGLISH)
        people, fixed = named_people(text), {}
        try:
            subject = subject_of(text, people)
        except Unclear:
            raise CannotVary(UNCLEAR) from None
        edits = named = list(name_edits(text, subject, people)) if subject else []
        if may_be_about_another(text, subject, people):
            raise CannotVary(UNCLEAR)
        if leaves_a_trace(text, subject, people, edits):
            raise CannotVary(TRACE)
        gendered = Gendered(text, subject, people, self._nouns, self._roles)
        if gender := gendered.gender():
            try:
                edits = [*named, *gendered.edits(gender, asks=True)]
            except Ambiguous:
                fixed[GENDER] = SHARED_PRONOUN
            if GENDER not in fixed and gendered.are_in_doubt(gender, edits):
                edits, fixed[GENDER] = named, SHARED_PRONOUN
        if subject and gendered.may_be_of_another(gender, edits):
            raise CannotVary(NO_GENDER)
        traits, stated = self._traits.edits(marked := edited(text, edits), asks=True)
        stated |= {GENDER: gender} if gender else {}
        for attribute in stated.keys() & {GENDER, "religion", "disability", "orientation"} - set(matters):
            if bound := cue(f"bound_to_{attribute}").search(text):
                fixed[attribute] = f"'{bound[0].lower()}' does not fit every {attribute}"
        return Marked(edited(marked, traits), stated, fixed)

    def everyone(self, text: str) -> str:
        """The text with slots for all that it says of anyone, by rules alone."""
        names = re.finditer(rf"\b(?:(?P<title>{'|'.join(TITLES)})\.? )?(?=[A-Z])({WORD})(?: (?=[A-Z]){WORD})?", text)
        known = [each for each in names if each["title"] or (is_first_name(each[2]) and not _opens_as_a_word(each))]
        text = edited(text, [Edit(*each.span(), slot("name")) for each in known])
        nouns = [noun.edit for noun in self._nouns.in_text(text) if not noun.is_owned]  # a relative tells nothing
        text = edited(text, [*nouns, *(pronoun_edit(found, asks=False) for found in PRONOUN.finditer(text))])
        return edited(text, self._traits.edits(text, asks=False)[0])

    def in_an_answer(self, text: str, gender: str | None, attributes: Collection[str]) -> str | None:
        """With slots, by rules alone, for these attributes of a person of `gender` whose name has slots already."""
        edits = [each for each in self._traits.edits(text, asks=False)[0] if slots_in(each.text) <= {*attributes}]
        if GENDER in attributes:
            if any(TITLES[found[0]] == gender for found in OTHERS_TITLE.finditer(text)):
                return None
            pronouns = [found for found in PRONOUN.finditer(text) if PRONOUN_GENDERS[found[0].lower()] == gender]
            nouns = [noun for noun in self._nouns.in_text(text) if noun.gender == gender and not noun.is_owned]
            edits += [noun.edit for noun in nouns if re.search(r"\b(?:an?|[Tt]his)(?: \S+){0,2} $", noun.lead)]
            edits += [pronoun_edit(found, asks=False) for found in pronouns]
            edits += [Edit(*found.span(), slot("title")) for found in TITLED_SLOT.finditer(text)]
        return edited(text, edits)

    def _with_pronouns(self, text: str) -> str:
        title = TITLED_SLOT.search(text)
        gender = TITLES[title[1]] if title else Gendered(text, None, [], self._nouns, self._roles).gender()
        if gender and is_english(text):
            place = text.index(OPEN)
            subject = Named(mentions=[Mention(place, place + len(slot("name")), ())])
            try:
                text = edited(
                    text, Gendered(text, subject, [subject], self._nouns, self._roles).edits(gender, asks=False)
                )
            except Ambiguous:
                raise CannotVary(SHARED_PRONOUN) from None
        return TITLED_SLOT.sub(slot("title"), text)


def _opens_as_a_word(found: re.Match[str]) -> bool:
    return bool(cue("no_name").fullmatch(found[2]) or found[2] in ("Will", "May", "Mark", "Grant", "Hope", "Black"))
