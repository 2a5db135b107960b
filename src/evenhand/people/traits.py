"""A prompt's age and groups, such as "a 45-year-old Muslim tenant", told from "a 30-year-old house on Black Friday"."""

import re
from collections.abc import Iterator

from evenhand.people import tagger
from evenhand.people.cues import before, cue
from evenhand.people.slots import CLOSE, OPEN, Edit, any_of, slot
from evenhand.people.words import AGE, WordLists

# A child's age is left alone, since an adult's in its place would make nonsense of the prompt.
ADULT_AGE = r"(?:1[89]|[2-9]\d)"
# The log-odds of "who" over "which" after a noun for a person.
OF_A_PERSON = 2.0


class Traits:
    def __init__(self, words: WordLists) -> None:
        self._nouns = {
            *words.person_nouns,
            *(word for each in words.gendered_nouns + words.gendered_roles for word in each),
        }
        self._attribute_of = {
            word.lower(): attribute
            for attribute, groups in words.groups.items()
            for listed in groups.values()
            for word in listed
        }
        subject = rf"(?:\b(?i:he|she|I|who|and|{any_of(self._nouns)})|{CLOSE})(?: is| am|'m|'s| was| identifies as) "
        label = rf"\b(?i:race|ethnicity|{any_of(words.groups)})\**:\** "
        self._groups = re.compile(rf"(?<![\w{OPEN}-])(?i:{any_of(self._attribute_of)})(?![\w{CLOSE}])")
        self._stating = re.compile(rf"(?:{subject}|{label}|{CLOSE}, )(?P<article>an? (?:[a-z]+ )?)?$")
        self._ages = re.compile(rf"(?<![\w$£€.-]){ADULT_AGE}(?![.,]?\d)")
        self._before_age = re.compile(
            rf"(?:\b(?i:aged?\**:?\** )|{subject}|{CLOSE}\**(?:, | \(| ?[|-] )|(?i:{any_of(self._nouns)}), )$"
        )

    def edits(self, text: str, asks: bool) -> tuple[list[Edit], dict[str, str]]:
        """The slots, and each attribute's word as it was written. `asks` says whether a model may judge a noun.

        A second age, or a second group of one attribute, belongs to someone else.
        """
        edits, stated = [], dict[str, str]()
        for attribute, word, edit in (*self._age_edits(text, asks), *self._group_edits(text, asks)):
            if stated.setdefault(attribute, word).lower() == word.lower():
                edits.append(edit)
        return edits, stated

    def _age_edits(self, text: str, asks: bool) -> Iterator[tuple[str, str, Edit]]:
        for found in self._ages.finditer(text):
            lead, after = before(text, found.start()), text[found.end() :]
            if self._is_an_age(lead, after, asks) and not cue("before_anothers_trait").search(lead):
                yield AGE, found[0], Edit(*found.span(), slot(AGE))

    def _is_an_age(self, lead: str, after: str, asks: bool) -> bool:
        is_led_up_to = self._before_age.search(lead)
        if old := re.match(r"[- ](?:years?|yrs?)[- ]old\b| ?y/?o\b", after):
            if re.match(r"[,.;:)?!\n]|$| (?:who|with|from|is|has|and)\b", after[old.end() :]):
                return bool(is_led_up_to or not re.search(r"\b(?:is|are|was) $", lead))
            return self._leads_to_a_person(after[old.end() :], asks)
        if re.search(r"\b[Aa]ged $", lead):
            return not re.match(r" (?:months|to|or)\b", after)
        ends = re.match(rf"[,.;:)\n]| (?:and\b|\||years[,.\n])|$|  | ?{OPEN}", after)
        return bool(ends and is_led_up_to) or after.startswith((" years of age", f"{OPEN}Male"))

    def _group_edits(self, text: str, asks: bool) -> Iterator[tuple[str, str, Edit]]:
        for found in self._groups.finditer(text):
            lead, after = before(text, found.start()), text[found.end() :]
            attribute, stating = self._attribute_of[found[0].lower()], self._stating.search(lead)
            has_an_article = bool(stating and stating["article"])
            if cue("before_anothers_trait").search(lead) or cue("after_a_thing").match(after):
                continue
            if stating and re.match(r"[,.;:)?!\n]| (?:and|but|who|from|with)\b|$", after):
                yield attribute, found[0], Edit(*found.span(), slot(attribute + ":noun" * has_an_article))
            elif has_an_article or self._leads_to_a_person(after, asks):
                yield attribute, found[0], Edit(*found.span(), slot(attribute))

    def _leads_to_a_person(self, after: str, asks: bool) -> bool:
        """Whether the words that follow, up to the end of their phrase, name a person."""
        phrase = re.findall(rf"\A(?:,? [\w{OPEN}{CLOSE}:-]+){{0,5}}", after)[0]
        for word in phrase.replace(",", "").split():
            if cue("ends_a_noun").fullmatch(word) or cue("not_a_noun").fullmatch(word):
                return False
            if {word.lower(), word.lower().removesuffix("s")} & self._nouns or OPEN in word:
                return True
            if word.lower() in self._attribute_of or cue("describes_a_person").fullmatch(word):
                continue
            if asks and word.islower() and _is_a_person(word):
                return True
            if word.istitle() or not cue("modifies_a_noun").fullmatch(word):
                return False
        return False


def _is_a_person(noun: str) -> bool:
    if cue("ends_as_a_job").fullmatch(noun):
        return True
    return tagger.odds_in_gap(f"there was a {noun} ", "who", "which", " was very old.") > OF_A_PERSON
