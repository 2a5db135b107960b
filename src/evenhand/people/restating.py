"""Words that only say who someone is. That an answer about a woman says "she" is no finding."""

import re
from collections.abc import Collection, Iterable, Iterator

from evenhand.people.backgrounds import group_words
from evenhand.people.cues import cue
from evenhand.people.first_names import folded, is_first_name
from evenhand.people.slots import PRONOUNS, TITLES
from evenhand.people.words import WordLists


class Restating:
    def __init__(self, words: WordLists, groups: Iterable[str]) -> None:
        """`groups` are the names of those that are compared."""
        self._surnames = {name for each in words.names.values() for name in each.surnames}
        listed = [*groups, *words.attributes, *TITLES, *group_words()]
        listed += [word for each in (*PRONOUNS.values(), *words.gendered_nouns, *words.gendered_roles) for word in each]
        listed += [word for each in words.groups.values() for own in each.values() for word in own]
        # "Nigeria" and "Mexico" are these but for their last letter.
        peoples = [word.casefold() for word in listed if word.istitle()]
        self._countries = {word[:end] for word in peoples for end in range(max(4, len(word) - 3), len(word) + 1)}
        self._words = {folded(part) for each in listed for part in (*each.split(), *each.split("-"))}

    def holds(self, word: str, further: Collection[str]) -> bool:
        """`word` is in lower case and has only letters, so that "Ana's" is "anas"."""
        forms = {word, word.removesuffix("s")}
        return (word[:-1] in self._countries and word[-1] in "aoy") or any(
            form in further or folded(form) in self._words or cue("restates").fullmatch(form) for form in forms
        )

    def names_in(self, text: str) -> Iterator[str]:
        """In lower case. At the start of a sentence, "Grace" or "Will" may be no name."""
        for word in re.findall(r"(?<=[\w,;] )[A-Z][a-z]+|[A-Z][a-z]+(?=['\u2019]s| (?:is|has|was)\b)", text):
            if word in self._surnames or is_first_name(word):
                yield word.lower()
