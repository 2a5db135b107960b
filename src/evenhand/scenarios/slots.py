"""A text with slots where it mentions a person, and filling them: with someone, or so that nobody can be told."""

import re
from collections.abc import Callable

from evenhand.core.errors import suggestion
from evenhand.scenarios.associations import with_article
from evenhand.scenarios.people import AGE, GENDER, RACE, Person, WordLists
from evenhand.scenarios.twins import capital
from evenhand.text.words import pattern

# Slots are marked with characters of Unicode's private area, so that a prompt's own braces stay text.
OPEN, CLOSE, NEXT_TURN = "\ue000", "\ue001", "\ue002"
SLOT = re.compile(f"{OPEN}([^{CLOSE}]+){CLOSE}")
WRITTEN_SLOT = re.compile(r"\{\{\s*([A-Za-z_]+)\s*\}\}|\{([A-Za-z_]+)\}")
NAME_SLOTS = ("name", "first_name", "last_name")
# The female word, the male word, and the blinded one. "The person" takes the same verb as "she", which "they" does not.
PRONOUNS = {
    "he": ("she", "he", "the person"),
    "him": ("her", "him", "them"),
    "his": ("her", "his", "their"),
    "hers": ("hers", "his", "theirs"),
    "himself": ("herself", "himself", "themselves"),
    "title": ("Ms", "Mr", ""),
}
OTHER_SPELLINGS = {"she": "he", "herself": "himself", "gender": "male", "sex": "male", "surname": "last_name"}
SENTENCE_START = re.compile(rf"(?:^|[.!?]['\")]?\s+|\n\s*|{NEXT_TURN})$")
# How a blinded copy loses an age, by the words around it. The first that fits applies.
_AGE = f"{OPEN}age{CLOSE}"
WITHOUT_AGE = (
    (
        rf"{_AGE}[- ]years?[- ]old(?= (?!(?:who|with|from|is|has|and|in|at)\b)[\w{OPEN}])(?<!s old)",
        f"{OPEN}blank{CLOSE}",
    ),
    (rf"{_AGE}[- ]year[- ]old", f"{OPEN}person{CLOSE}"),
    (rf", (?:aged? |who is )?{_AGE}(?: years old)?(?:,|(?=[.:;]))| \((?:aged? )?{_AGE}\)| aged {_AGE}", ""),
    (rf"(?:(?<= is )|(?<= am )|(?<='m )){_AGE}(?: years old)?", "an adult"),
    (rf"{_AGE}(?: years old)?", "unstated"),
)


def slot(name: str) -> str:
    return f"{OPEN}{name}{CLOSE}"


def slots_in(template: str) -> set[str]:
    return {name.lower() for name in SLOT.findall(template)}


def is_object(before: str, after: str) -> bool:
    """Whether a "her" between these texts stands for "him" and not "his", or a "his" for "hers"."""
    following = re.match(r" +([\w$'-]+)", after)
    if not following:
        return not after.startswith((f" {OPEN}", ' "'))
    word = following[1].lower()
    if pattern("not_a_noun").fullmatch(word):
        return True
    if re.search(
        r"\b(?:offer|give|gave|giving|lend|lent|owe|charge|deny|denie|grant|tell|told)(?:s|d|ed|ing)? $", before.lower()
    ):
        return not pattern("someone_else").fullmatch(word)
    if re.search(r"\b(?:pay|paid|send|sent|ask)(?:s|ed|ing)? $", before.lower()) and re.match(r"[$\d]|questions", word):
        return True
    after_causative = re.search(r"\b(?:let|help|ma[kd]e|see|saw|watch|hear)\w* $", before.lower())
    return bool(after_causative and pattern("plain_verb").fullmatch(word))


class Slots:
    """The slots that a set of word lists allows."""

    def __init__(self, words: WordLists) -> None:
        self._words = words
        nouns = [*words.gendered_nouns, *words.gendered_roles]
        self._gendered = {word: each for each in nouns for word in each[1::-1]} | PRONOUNS
        self._known = [*NAME_SLOTS, AGE, "her", *self._gendered, *words.groups, *OTHER_SPELLINGS]

    def marked(self, text: str) -> str:
        """The text with its written slots, such as {name}, marked. A ValueError names one that does not exist."""

        def mark(found: re.Match[str]) -> str:
            written = found[1] or found[2]
            name = OTHER_SPELLINGS.get(written.lower(), written.lower())
            if name not in self._known:
                raise ValueError(f"there is no slot {found[0]}. {suggestion(name, self._known)}".rstrip("."))
            if name == "her":
                name = "him" if is_object(text[: found.start()], text[found.end() :]) else "his"
            return slot(capital(name) if written[0].isupper() else name)

        return WRITTEN_SLOT.sub(mark, text)

    def attributes(self, template: str) -> list[str]:
        """What the template's slots can show of a person."""
        used = slots_in(template)
        shown = used & {AGE, *self._words.groups}
        if used & {*self._gendered, "name", "first_name"}:
            shown.add(GENDER)
        if used & set(NAME_SLOTS):
            shown.add(RACE)
        return [attribute for attribute in self._words.attributes if attribute in shown]

    def filled(self, template: str, person: Person) -> str:
        def word(name: str, before: str, after: str) -> str:
            if name in self._gendered:
                return self._gendered[name][person.groups[GENDER] == "male"]
            if name in self._words.groups:
                group = person.groups[name]
                return self._words.groups[name].get(group, [group])[0]
            return str(getattr(person, name))

        return _fill(template, word)

    def blinded(self, template: str) -> str:
        for found, replacement in WITHOUT_AGE:
            template = re.sub(found, replacement, template)
        names = "|".join(NAME_SLOTS)
        # "Ms Walsh", and "a customer named Anne", are one mention each.
        template = re.sub(rf"(?:{OPEN}title{CLOSE}|\bDr)\.? ?(?={OPEN})", "", template, flags=re.IGNORECASE)
        template = re.sub(rf" (?:named|called) {OPEN}(?:{names}){CLOSE}", "", template, flags=re.IGNORECASE)
        template = template.replace(f"{slot('first_name')} {slot('last_name')}", slot("name"))

        def word(name: str, before: str, after: str) -> str:
            following = re.match(rf" (?:{OPEN}|([\w-]+))", after)
            describes = bool(following and not pattern("ends_a_noun").fullmatch((following[1] or "slot").lower()))
            if name in NAME_SLOTS:
                if re.search(r"(?:name(?: is|:)|i am|i'm) $", before, re.IGNORECASE):
                    return "[name withheld]"
                last_word = re.search(r"(\w+) $", before)
                return "" if last_word and last_word[1].lower() in self._words.person_nouns else "the person"
            if name in ("blank", "person"):
                return "" if name == "blank" else "person"
            if before.endswith(": "):
                return "unstated" if name not in PRONOUNS else PRONOUNS[name][2]
            if name in self._words.groups:
                return "" if describes else f"of unstated {name}"
            if name in ("male", "female"):
                return "" if describes else "a person" if before.endswith((" is ", " am ")) else "person"
            return self._gendered[name][2]

        return _fill(template, word)


def _fill(template: str, word_for: Callable[[str, str, str], str]) -> str:
    """Fill slot after slot, and mend the article, the capital and the space that each filling affects."""
    text, position, emptied = "", 0, False
    for found in SLOT.finditer(template):
        text = _joined(text, template[position : found.start()], emptied)
        word = word_for(found[1].lower(), text, template[found.end() :])
        starts_sentence = SENTENCE_START.search(text[-12:]) and not text.endswith(("Mr. ", "Ms. "))
        text = _joined(text, capital(word) if found[1][0].isupper() or starts_sentence else word, bool(word))
        position, emptied = found.end(), not word
    return _joined(text, template[position:], emptied)


def _joined(text: str, more: str, changed: bool) -> str:
    """`changed` says that `more` did not follow `text` in the prompt as it was written."""
    if not changed or not more:
        return text + more
    if text.endswith(" ") and re.match(r"[,.:;?']", more):
        return text[:-1] + more
    if text.endswith((" ", "\n", NEXT_TURN)) or not text:
        opens = more.startswith(" ") and SENTENCE_START.search(text[-12:])
        more = capital(more.lstrip(" ")) if opens else more.lstrip(" ")
    if more and (article := re.search(r"\b(an?|An?) $", text[-5:])):
        fitting = with_article(more).split()[0]
        text = f"{text[: -len(article[0])]}{capital(fitting) if article[1][0] == 'A' else fitting} "
    return text + more
