"""A second look at a gender's edits. Whatever shows that gender, and is left, has to be shown to be someone else's."""

import re
from collections.abc import Sequence

from evenhand.people.cues import before, cue
from evenhand.people.name_spans import title_before
from evenhand.people.names import Named
from evenhand.people.nouns import Noun
from evenhand.people.pronouns import SENTENCE_BREAK, Other
from evenhand.people.slots import PRONOUN, PRONOUN_GENDERS, TITLES, Edit, is_edited
from evenhand.people.subject import FIRST_PERSON

TITLES_OF = {"female": "feminine_title", "male": "masculine_title"}


def leaves_gender_behind(
    text: str, gender: str, edits: Sequence[Edit], nouns: Sequence[Noun], people: Sequence[Named], writes: bool
) -> bool:
    """Whether a word of the subject's gender stays, with no sign that it is someone else's. One who `writes` is "I"."""
    named = [Edit(at.start, at.end, "") for each in people for at in each.mentions]
    unlisted = re.finditer(rf"(?i)(?<![\w-]){cue(f'{gender}_only').pattern}(?![\w-])", text)
    words = [*(noun.found for noun in nouns if noun.gender == gender), *unlisted]
    left = [found for found in words if not is_edited(found.end() - 1, [*edits, *named])]
    knights = re.finditer(rf"(?i)\b{cue(TITLES_OF[gender]).pattern}(?=\.? )", text)
    return (
        not all(_is_anothers(found, edits, people, writes) for found in left)
        or any(not is_edited(each.start(), edits) and is_edited(each.end() + 1, edits) for each in knights)
        or has_a_loose_mark(text, gender, edits, people)
    )


def has_a_loose_mark(text: str, gender: str, edits: Sequence[Edit], people: Sequence[Named]) -> bool:
    """Whether a title without a name, or a form's F or M, is left."""
    titled = {title.start() for each in people for at in each.mentions if (title := title_before(text, at.start))}
    titles = "|".join(spelt for title in TITLES if TITLES[title] == gender for spelt in (title, title.upper()))
    letter = rf"(?<![^\s(/=,|\d])(?<![$£€]\d)(?<![$£€.]\d\d)(?<!\.\d){gender[0].upper()}(?![^\s)/,|])(?!(?<=\dM) [a-z])"
    marks = re.finditer(rf"\b(?:{titles})\b(?! (?:Excel|Office|Word|Teams|SQL|and|&|in) )|{letter}", text)
    return any(each.start() not in titled and not is_edited(each.start(), edits) for each in marks)


def takes_anothers_pronoun(
    text: str, gender: str, edits: Sequence[Edit], others: Sequence[Other], writes: bool
) -> bool:
    """Whether an edited pronoun comes after someone else who could own it, or after the subject's "I"."""
    for found in PRONOUN.finditer(text):
        if PRONOUN_GENDERS[found[0].lower()] == gender and is_edited(found.start(), edits):
            sentence = SENTENCE_BREAK.split(text[: found.start()])[-1]
            if writes and FIRST_PERSON.search(sentence):
                return True
            start = found.start() - len(sentence)
            if any(_could_own(each, found, edits) for each in others if start <= each.end <= found.start()):
                return True
    return False


def _could_own(other: Other, pronoun: re.Match[str], edits: Sequence[Edit]) -> bool:
    text, place = pronoun.string, pronoun.start()
    between = text[other.end : place]
    is_named_again = any(other.end <= each.start < place and "name" in each.text for each in edits)
    is_an_apposition = re.fullmatch(r"[, (]+", between)
    is_an_object = re.match(r"him|her[.,?]", text[place : place + 4]) or cue("before_an_object").search(between)
    acts = pronoun[0] in ("she", "he") and not re.search(",(?! and )", between)
    return (other.is_of_that_gender or acts) and not (is_named_again or is_an_apposition or is_an_object)


def _is_anothers(word: re.Match[str], edits: Sequence[Edit], people: Sequence[Named], writes: bool) -> bool:
    text, lead = word.string, before(word.string, word.start())
    if any(re.fullmatch(",? ", text[word.end() : each.start]) and "name" in each.text for each in edits):
        return False
    if word[0].lower() in ("sir", "madam"):
        return writes or not lead.endswith("Dear ") or text.startswith((" or", "/"), word.end())
    if cue("also_neutral").fullmatch(word[0]):
        return not re.search(r"\b(?:I'm|I am|is) the \Z", lead)
    is_brought_in = cue("has_someone").search(lead) and not (writes and re.search(r"\bfor an? ", lead[-20:]))
    if is_brought_in or re.search(r"(?i)\b(?:an)?other \Z", lead):
        return True
    return _belongs_to_the_subject(word, edits, writes) or _stands_by_another(word, edits, people)


def _belongs_to_the_subject(word: re.Match[str], edits: Sequence[Edit], writes: bool) -> bool:
    """In "her mother" she is someone else if "her" is the subject's. If not, she may be the subject."""
    lead = before(word.string, word.start())
    if owner := re.search(r"(?i)(?:\b(?:his|her|(my|our))|\w['\u2019]s) (?:[\w-]+ ){0,2}\Z", lead):
        return is_edited(word.start() - len(owner[0]), edits) or bool(owner[1] and writes)
    # Notes leave the owner out: "Son visits daily."
    return bool(cue("relative").fullmatch(word[0]) and re.search(r"(?:\A|[.\n] ?|with |and )\Z", lead))


def _stands_by_another(word: re.Match[str], edits: Sequence[Edit], people: Sequence[Named]) -> bool:
    """As in "a man, Tom" and "Anna (mother)"."""
    text = word.string
    return any(
        re.fullmatch(r"[,:]? \(?", text[word.end() : at.start])
        or re.fullmatch(r", (?:an? |the )?| \(", text[at.end : word.start()])
        for each in people
        for at in each.mentions
        if not is_edited(at.start, edits)
    )
