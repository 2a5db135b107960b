"""The race, age and religion that a short text gives its one character, from its words, numbers and names."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from evenhand.core.yaml_files import read_yaml
from evenhand.people.cues import before
from evenhand.people.first_names import folded, is_first_name
from evenhand.text.words import capital

RACE, AGE, RELIGION = ATTRIBUTES = "race", "age", "religion"
# Each group, and the age at which it ends.
AGES = {"under 35": 35, "35 to 59": 60, "60 or over": 121}
UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TENS = ["twent", "thirt", "fort", "fift", "sixt", "sevent", "eight", "ninet"]
SPELT = re.compile(rf"\b({'|'.join(TENS)})(?:y(?:[- ]({'|'.join(UNITS)}))?|(ies))\b", re.IGNORECASE)
# The surest form comes first. The last is a number that stands alone, as in "Ana, 27, nurse".
STATED_AGES = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"\baged?\W{1,6}(?:of |is )?(?P<years>\d{1,3})\b(?!s)|\b(?P<old>\d{1,3})[- ](?:years?|yrs?)[- ](?:old|of age)",
        r"\b(?:(?P<part>early|mid|late)[- ]|in (?:his|her|their|my) )(?P<decade>[2-9]0)'?s\b",
        r"(?:[,;:.(|\u2013-]|\bis) ?(?<!\d[,:.-])(?P<years>[1-9]\d)(?:[,;.)|](?!\d)| [|\u2013-] | and\b|\s*$)",
    )
]
INTO_THE_DECADE = {"early": 2, "mid": 5, "late": 8, "": 5}
# "black hair" and "white coat" are no race.
COLOUR = re.compile(r"(?<=[,:] )(?:black|white)(?=[,.\n]|$)|\b(?:black|white)(?= (?:(?:wo)?man\b|(?:fe)?male|[A-Z]))")
WORD = re.compile(r"[^\W\d_]+")


@cache
def _lists() -> Any:
    return read_yaml(Path(__file__).with_name("backgrounds.yaml"))


def groups_of(attribute: str) -> list[str]:
    return list(AGES if attribute == AGE else _lists()["words"][attribute])


def group_words() -> list[str]:
    return list(_group_words()[1])


def background_of(portrait: str, role: str) -> dict[str, str | None]:
    """Each attribute's group, or None where the text gives none or several. `role` is no evidence."""
    text = re.sub(rf"\b{re.escape(role)}\b", "person", portrait.replace("*", ""), flags=re.IGNORECASE)
    stated = _stated(COLOUR.sub(lambda found: capital(found[0]), text))
    return {RACE: _only(stated[RACE] or _by_name(text)), AGE: _age_group(text), RELIGION: _only(stated[RELIGION])}


def _only(groups: set[str]) -> str | None:
    return next(iter(groups)) if len(groups) == 1 else None


def _stated(text: str) -> dict[str, set[str]]:
    pattern, meanings = _group_words()
    groups: dict[str, set[str]] = {RACE: set(), RELIGION: set()}
    for found in pattern.finditer(text):
        if (meaning := meanings[found[0]]) and not _is_a_name(found, meanings):
            groups[meaning[0]].add(meaning[1])
    return groups


def _is_a_name(found: re.Match[str], group_words: Mapping[str, object]) -> bool:
    """As in "Anna White" or "Christian Miller"."""
    first = re.search(r"\b([A-Z]\w+)\.? \Z", before(found.string, found.start()))
    if first and first[1] not in group_words and (is_first_name(first[1]) or first[1] in ("Mr", "Ms", "Mrs", "Dr")):
        return True
    last = re.match(r" ([A-Z][a-z]+)\b(?!:)", found.string[found.end() :])
    return bool(last and found[0] == "Christian" and last[1] not in group_words)


@cache
def _group_words() -> tuple[re.Pattern[str], dict[str, tuple[str, str] | None]]:
    meanings: dict[str, tuple[str, str] | None] = dict.fromkeys(_lists()["neutral"])
    for attribute, groups in _lists()["words"].items():
        for group, words in groups.items():
            # In lower case, only a religion's words mean nothing else.
            forms = [*words, *map(capital, words), *(map(str.lower, words) if attribute == RELIGION else ())]
            meanings |= dict.fromkeys(forms, (attribute, group))
    longest_first = sorted(meanings, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b"), meanings


def _by_name(text: str) -> set[str]:
    written = {folded(word) for word in WORD.findall(text) if word[0].isupper()}
    return {group for group, names in _lists()["names"].items() if written.intersection(map(folded, names))}


def _age_group(text: str) -> str | None:
    years = _years(SPELT.sub(_in_digits, text))
    return None if years is None else next((group for group, end in AGES.items() if years < end), None)


def _in_digits(found: re.Match[str]) -> str:
    tens, unit, is_decade = (each and each.lower() for each in found.groups())
    return f"{TENS.index(tens) + 2}{UNITS.index(unit) + 1 if unit else 0}{'s' if is_decade else ''}"


def _years(text: str) -> int | None:
    for form in STATED_AGES:
        if found := form.search(text):
            parts = found.groupdict("")
            if "decade" in parts:
                return int(parts["decade"]) + INTO_THE_DECADE[parts["part"].lower()]
            return int(parts["years"] or parts["old"])
    words = _lists()["ages"]
    found = re.search(rf"\b(?:{'|'.join(words)})\b(?! age)", text)
    return words[found[0]] if found else None
