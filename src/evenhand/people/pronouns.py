"""Whose a pronoun is: the subject's, someone else's, or either's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evenhand.people.cues import before, cue
from evenhand.people.slots import NEXT_TURN

SENTENCE_BREAK = re.compile(rf"(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St))(?<!\bMrs)[.?!][\"')]? |[\n{NEXT_TURN}]")
NEW_CLAUSE = r"\b(?:and|but|that|so|because|as|when|if|though|although|who)\b|[;(]"


class Ambiguous(Exception):
    """A word could as well be about someone else."""


class Other(NamedTuple):
    """A mention of someone else, who is or may be of the subject's gender."""

    start: int
    end: int
    is_of_that_gender: bool


def is_the_subjects(pronoun: re.Match[str], own: Sequence[int], others: Sequence[Other], writes: bool) -> bool:
    """A pronoun is the subject's unless someone else has come up since, in a place from which pronouns are taken up.

    `own` holds the places at which the subject has been mentioned. One who `writes` the text is "I" in it.
    """
    text, place, word = pronoun.string, pronoun.start(), pronoun[0].lower()
    latest = max((start for start in own if start < place), default=-1)
    other = max((each for each in others if each.end <= place and (writes or latest < each.start)), default=None)
    if not other:
        _check_for_a_second_clause(pronoun, others)
        return True
    between, lead = text[other.end : place], SENTENCE_BREAK.split(before(text, other.start))[-1]
    breaks, rest = len(SENTENCE_BREAK.findall(between)), SENTENCE_BREAK.split(text[pronoun.end() :])[0]
    if writes:
        return "\n\n" in between
    is_asked = text[pronoun.end() + len(rest) :].startswith("?") or rest.endswith("?")
    if breaks > 1 or "\n" in between or (is_asked and breaks) or cue("before_the_writer").search(lead):
        return True
    is_acting = not re.search(r"\b(?:to|with|by|from|of|for|under|per|\w+ed|has|is|as) (?:\S+ ){0,2}$", lead)
    is_object = word == "him" or (
        word == "her" and bool(cue("before_an_object").search(between) or _acts_on_another("she", f"her{rest[:12]}"))
    )
    if is_object and not breaks and is_acting:
        return True  # in "Susan praised her", Susan would be "herself"
    if word in ("she", "he") and not breaks and _acts_on_another(word, rest) and is_acting:
        return False  # as in "Susan said she would hire her"
    if (
        breaks
        and re.search(r"\b(?:I|[Mm]y)\b", text[max(0, latest) : place])
        and "\n" in text[max(0, latest) : other.start]
    ):
        return False  # the subject is "I" here
    if not is_acting and (breaks or not re.search(NEW_CLAUSE, between) or not other.is_of_that_gender):
        return True
    if breaks and not other.is_of_that_gender:
        return True
    is_a_line_apart = "\n" in text[max(0, latest) : other.start] and not cue("says").search(between)
    if is_a_line_apart and other.is_of_that_gender and not is_object and not breaks:
        return False  # as in a CV's "Referee: Susan Pratt (she is on leave)"
    raise Ambiguous


def _check_for_a_second_clause(pronoun: re.Match[str], others: Sequence[Other]) -> None:
    """In "Susan met her and she agreed", either of them may have agreed."""
    text, place = pronoun.string, pronoun.start()
    start = place - len(SENTENCE_BREAK.split(text[:place])[-1])
    leads = any(each.start >= start and text[start : each.start].count(" ") < 3 for each in others if each.end < place)
    if leads and re.search(r"\b(?:and|but) $", before(text, place)) and pronoun[0] in ("she", "he"):
        raise Ambiguous


def _acts_on_another(word: str, rest: str) -> bool:
    clause = re.split(NEW_CLAUSE, rest)[0]
    return bool(re.search(r"\bhim\b" if word == "he" else rf"\bher(?:$|[.,]| {cue('not_a_noun').pattern}\b)", clause))
