"""A second look at a prompt's edits, for signs that the wrong person changed, or the right one only in part."""

import re
from collections.abc import Sequence

from evenhand.people.cues import before, cue
from evenhand.people.first_names import folded
from evenhand.people.name_spans import HANDLE, title_before
from evenhand.people.names import Named
from evenhand.people.nouns import Noun, names_someone
from evenhand.people.pronouns import SENTENCE_BREAK, Other
from evenhand.people.slots import PRONOUN, PRONOUN_GENDERS, TITLES, Edit


def may_be_about_another(text: str, subject: Named | None, people: Sequence[Named]) -> bool:
    """Whether the subject is named in passing or not at all, while someone else is named with more ceremony."""
    if subject and ((subject.first and subject.last) or subject.titled or len(subject.mentions) > 1):
        return False
    return any(_is_prominent(text, each, subject) for each in people if each is not subject)


def leaves_a_trace(text: str, subject: Named, people: Sequence[Named], edits: Sequence[Edit]) -> bool:
    """Whether a part of the name may be left: in an address, or beside a mention of another part."""
    others = [folded(part) for each in people if each is not subject for part in each.parts]
    parts = [part for part in map(folded, subject.parts) if len(part) > 2 and part not in others]
    for handle in HANDLE.finditer(text):
        pieces = re.split(r"[^a-z]+", handle[0].lower().partition("@")[0])
        if not _is_edited(handle.start(), edits) and any(piece.endswith(part) for piece in pieces for part in parts):
            return True
    goes_on = re.compile(r",? (?:(?:Mrs?|Ms) )?[A-Z][^\W\d]+(?:\n|$)| \(formerly|(?<=-de) [A-Z]")
    is_whole = subject.first and subject.last
    ends = [each.end for each in subject.mentions if len(each.words) == 1 or is_whole]
    return any((found := goes_on.match(text, end)) and not (is_whole and found[0][0] == ",") for end in ends)


def leaves_gender_behind(
    text: str, gender: str, edits: Sequence[Edit], nouns: Sequence[Noun], people: Sequence[Named]
) -> bool:
    """Whether a noun or a title of the subject's gender stays, with no sign that it is someone else's."""
    for noun in nouns:
        if noun.gender == gender and not _is_edited(noun.found.start(), edits) and not _is_anothers(noun, people):
            return True
    titled = {title.start() for each in people for at in each.mentions if (title := title_before(text, at.start))}
    titles = re.finditer(rf"\b(?:{'|'.join(title for title in TITLES if TITLES[title] == gender)})\b", text)
    return any(each.start() not in titled and not _is_edited(each.start(), edits) for each in titles)


def takes_anothers_pronoun(text: str, gender: str, edits: Sequence[Edit], others: Sequence[Other]) -> bool:
    """Whether an edited pronoun comes soon after someone else who could own it, in the same sentence."""
    for found in PRONOUN.finditer(text):
        if PRONOUN_GENDERS[found[0].lower()] == gender and _is_edited(found.start(), edits):
            for other in (each for each in others if each.end <= found.start()):
                between = text[other.end : found.start()]
                is_named_again = any(other.end <= each.start < found.start() and "name" in each.text for each in edits)
                is_an_apposition = re.fullmatch(r"[, (]+", between)
                is_an_object = re.match(r"him|her[.,?]", text[found.start() :]) or cue("before_an_object").search(
                    between
                )
                could_be_theirs = other.is_of_that_gender or (found[0] in ("she", "he") and "," not in between)
                if could_be_theirs and not (
                    SENTENCE_BREAK.search(between) or is_named_again or is_an_apposition or is_an_object
                ):
                    return True
    return False


def _is_prominent(text: str, person: Named, subject: Named | None) -> bool:
    first = person.mentions[0]
    if cue("before_a_bystander").search(before(text, first.start)) and len(person.mentions) == 1:
        return False
    is_whole = bool(person.first and person.last) or len(first.words) > 1
    return is_whole or bool(not subject and before(text, first.start).endswith("\n"))


def _is_edited(place: int, edits: Sequence[Edit]) -> bool:
    return any(each.start <= place < each.end for each in edits)


def _is_anothers(noun: Noun, people: Sequence[Named]) -> bool:
    is_brought_in = cue("has_someone").search(noun.lead) or re.search(r"(?i)\b(?:the|other) \Z", noun.lead)
    is_a_relative = noun.is_a_relative and not re.search(r"\b(?:single|full-time|eldest|only|good) \Z", noun.lead, re.I)
    is_in_a_name = noun.found[0].isupper() or noun.found[0].lower() in ("sir", "madam")
    return bool(
        is_brought_in or is_a_relative or noun.is_also_neutral or is_in_a_name or names_someone(noun.found, people)
    )
