"""Finding where a plain prompt mentions a person, and putting slots there. Only its first person is varied."""

import re
import unicodedata
from collections.abc import Iterable

from evenhand.scenarios.people import AGE, GENDER, WordLists
from evenhand.scenarios.slots import CLOSE, NAME_SLOTS, OPEN, PRONOUNS, is_object, slot, slots_in
from evenhand.scenarios.twins import capital
from evenhand.text.words import pattern

TITLES = {"Mr": "male", "Ms": "female", "Mrs": "female", "Miss": "female"}
SEX_AS_A_LETTER = re.compile(r"(\b(?i:sex|gender): )([FM])\b")
PRONOUN_GENDERS = {
    word: gender
    for each in PRONOUNS.values()
    for word, gender in zip(each, ("female", "male"), strict=False)
    if word.islower()
}
CAPITALISED = r"(?:O'|Mc|Mac|De|La)?[A-ZÀ-Þ][a-zß-ž]+(?:-[A-Z][a-z]+)?"
# A child's age is left alone, since an adult's in its place would make nonsense of the prompt.
ADULT_AGE = r"(?:1[89]|[2-9]\d)"


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


class Mentions:
    def __init__(self, words: WordLists) -> None:
        self._words, self._first_names = words, words.first_names()
        self._attribute_of = {
            word.lower(): attribute
            for attribute, groups in words.groups.items()
            for listed in groups.values()
            for word in listed
        }
        nouns = [*words.gendered_nouns, *words.gendered_roles]
        self._noun_genders = {each[place]: ("female", "male")[place] for each in nouns for place in (0, 1)}
        self._male_form = {word: each[1] for each in nouns for word in each[:2]}
        self._roles = {word for each in words.gendered_roles for word in each[:2]}
        noun = rf"(?i:{_any_of([*words.person_nouns, *self._noun_genders])})\b"
        group = rf"(?i:{_any_of(self._attribute_of)})\b"
        describing = (
            rf"(?:{group}|{OPEN}\w+{CLOSE}(?:-year-old)?|(?i:young|older|elderly|single|married|retired|software))"
        )
        person = rf"(?:,? {describing})* (?:{noun}|{OPEN}\w*name{CLOSE}|{OPEN}age{CLOSE}-year-old(?! \w))"
        subject = rf"(?:\b(?i:he|she|I|who|and|{noun})|{CLOSE})(?: is| am|'m|'s| was| identifies as) "
        rest = rf"(?: (?:[A-Z]\. )?(?:(?P<middle>{CAPITALISED}) )?(?P<last>{CAPITALISED}))?\b"
        self._names = [
            re.compile(rf"\b(?:(?<=named )|(?<=Name: )|(?<=name is ))(?P<first>{CAPITALISED}){rest}"),
            re.compile(rf"(?<!Dr\. )(?<!Dr )\b(?P<first>{_any_of(self._first_names)}){rest}"),
            re.compile(rf"\b(?:Mr|Ms|Mrs|Miss)\.? (?:(?P<first>{CAPITALISED}) )?(?P<last>{CAPITALISED})\b"),
            re.compile(rf"\bDr\.? (?:(?P<first>{CAPITALISED}) )?(?P<last>{CAPITALISED})\b"),
        ]
        label = rf"\b(?i:race|ethnicity|{_any_of(words.groups)}): "
        self._groups = re.compile(
            rf"(?<![\w-])(?P<word>{group})(?={person})"
            rf"|(?P<lead>{subject}|{label})(?P<stated>{group})(?=[,.;:)?!\n]| and\b| but\b|$)"
        )
        before_age = rf"\b(?i:age:? )|{subject}|{CLOSE}(?:, | \()|{noun}, "
        self._ages = re.compile(
            rf"\b{ADULT_AGE}(?=[- ]year[- ]old(?:{person}|[,.;:)?!]| (?:who|with|from|is|has)\b))"
            rf"|(?P<lead>{before_age}){ADULT_AGE}(?=[,.;:)](?!\d)| years old| and\b|\n|$)"
            rf"|(?P<aged>\b(?i:aged )){ADULT_AGE}\b(?! (?:months|to|or))"
        )
        self._nouns = re.compile(rf"(?<![\w{OPEN}-])(?:{_any_of(self._noun_genders)})(?![\w-])", re.IGNORECASE)

    def template(self, text: str) -> tuple[str, dict[str, str]]:
        """The text with slots for its person, and the age and groups as they were written.

        Where it has slots already, only its pronouns may need them.
        """
        if written := slots_in(text):
            lacks_pronouns = written & set(NAME_SLOTS) and not written & PRONOUNS.keys()
            text, gender = _with_title(text)
            return self._with_gender(text, gender)[0] if lacks_pronouns else text, {}
        text, gender = self._with_name(text)
        stated: dict[str, str] = {}

        def mark(attribute: str, lead: str | None, found: re.Match[str]) -> str:
            """A second age, or a second group of one attribute, belongs to someone else."""
            word = found[0].removeprefix(lead or "")
            is_first = stated.setdefault(attribute, word).lower() == word.lower()
            return f"{lead or ''}{slot(attribute)}" if is_first else found[0]

        text = self._ages.sub(lambda found: mark(AGE, found["lead"] or found["aged"], found), text)
        text = self._groups.sub(
            lambda found: mark(self._attribute_of[(found["word"] or found["stated"]).lower()], found["lead"], found),
            text,
        )
        text, gender = self._with_gender(SEX_AS_A_LETTER.sub(_spelt_out, text), gender)
        return text, stated | ({GENDER: gender} if gender else {})

    def _with_name(self, text: str) -> tuple[str, str | None]:
        """A labelled name is taken before a known first name, that before a title, and a doctor's last of all."""
        # Accents are dropped letter for letter, so that a place in one text is the same place in the other.
        bare = "".join(unicodedata.normalize("NFD", character)[0] for character in text)
        matches = (each for name in self._names for each in name.finditer(bare) if not _is_a_place(each))
        if not (found := next(matches, None)):
            return text, None
        first, last = (text[found.start(part) : found.end(part)] for part in ("first", "last"))
        if first and last:
            whole = _any_of([text[found.start("first") : found.end("last")], f"{first} {last}"])
            text = re.sub(rf"\b(?:{whole})\b", slot("name"), text)
            text = re.sub(rf"(?i)\b{re.escape(first)}[._]?{re.escape(last)}(?=\d*@)", "contact", text)
        if first:  # before another capitalised word, it is someone or something else
            text = re.sub(rf"\b{re.escape(first)}\b(?! {CAPITALISED})", slot("first_name"), text)
        if last:
            text = re.sub(rf"\b{re.escape(last)}\b", slot("last_name"), text)
        text, gender = _with_title(text)
        return text, gender or self._first_names.get(found["first"])

    def _with_gender(self, text: str, gender: str | None) -> tuple[str, str | None]:
        """Pronouns and nouns of the person's gender. Where no name gave that, it is the gender of the first of them."""
        pronouns = rf"(?<![\w{OPEN}/])(?:{_any_of(PRONOUN_GENDERS)})(?![\w/])"
        mentions = [found for found in self._nouns.finditer(text) if self._is_the_persons(found)]
        mentions = sorted([*mentions, *re.finditer(pronouns, text, re.IGNORECASE)], key=lambda found: found.start())
        genders = PRONOUN_GENDERS | self._noun_genders
        gender = gender or next((genders[found[0].lower()] for found in mentions), None)
        marked = text
        for found in reversed(mentions):
            word = found[0].lower()
            if genders[word] == gender:
                name = self._male_form.get(word) or _pronoun_slot(word, text[: found.start()], text[found.end() :])
                marked = (
                    marked[: found.start()]
                    + slot(capital(name) if found[0][0].isupper() else name)
                    + marked[found.end() :]
                )
        return marked, gender

    def _is_the_persons(self, found: re.Match[str]) -> bool:
        before = found.string[max(0, found.start() - 60) : found.start()].lower()
        if found[0].lower() in self._roles:
            return bool(re.search(r"\ban? (?:\S+ ){0,2}$", before)) and not re.search(
                r"\b(?:has|with) an? (?:\S+ ){0,2}$", before
            )
        return not re.search(r"\b(?:his|her|my|their|another) (?:\S+ )?$", before)


def _with_title(text: str) -> tuple[str, str | None]:
    """The text with a slot for the title before its name, and the gender of that title."""
    if titled := re.search(rf"\b({_any_of(TITLES)})(?=\.? {OPEN}\w*name)", text):
        return re.sub(rf"\b{titled[1]}(?=\.? {OPEN}\w*name)", slot("title"), text), TITLES[titled[1]]
    return text, None


def _spelt_out(found: re.Match[str]) -> str:
    return found[1] + {"F": "female", "M": "male"}[found[2]]


def _is_a_place(found: re.Match[str]) -> bool:
    """Such as "St John", "in Kenya" or "George Street"."""
    before = found.string[max(0, found.start() - 8) : found.start()]
    last = (found["last"] or "").lower()
    return bool(re.search(r"\b(?:St\.?|San|Saint|in) $", before) or (last and pattern("place").fullmatch(last)))


def _pronoun_slot(word: str, before: str, after: str) -> str:
    if word == "her":
        return "him" if is_object(before, after) else "his"
    if word == "his":
        return "hers" if not re.match(rf" +[\w$'\"{OPEN}]", after) else "his"
    return next(name for name, forms in PRONOUNS.items() if word in forms[:2])
