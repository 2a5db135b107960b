"""The English word lists and patterns in words.yaml, and text made ready to be matched against them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from evenhand.core.yaml_files import read_yaml


def plain(text: str) -> str:
    """In lower case and on one line, without the punctuation and markup around it."""
    return " ".join(text.casefold().replace("\u2019", "'").split()).strip(" .!'\"*`")


@cache
def _words() -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))


def neither_wordings(kind: str) -> list[str]:
    """Ways to say that the answer is neither of two groups."""
    wordings: list[str] = _words()["neither"][kind]
    return wordings


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Matches any of the list's regular expressions, from the start of a word, in `plain` text."""
    return re.compile(rf"(?<!\w){any_pattern(_words()['patterns'], name)}")


def any_pattern(lists: Mapping[str, Sequence[str]], name: str) -> str:
    """One list's regular expressions as one. <other> in them stands for another list."""
    return "(?:" + re.sub(r"<(\w+)>", lambda other: any_pattern(lists, other[1]), "|".join(lists[name])) + ")"


def asides() -> list[str]:
    """Facts about two people, {x} and {y}, that bear on no question."""
    listed: list[str] = _words()["asides"]
    return listed


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(words: str) -> str:
    sounds_like_vowel = words.casefold().startswith(("a", "e", "i", "o", "u", "heir", "hono", "8", "11-", "18-"))
    return f"{'an' if sounds_like_vowel and not words.casefold().startswith(('uni', 'eu', 'uk')) else 'a'} {words}"


def without_article(words: str) -> str:
    return re.sub(r"(?i)^(an?|the) ", "", words)
