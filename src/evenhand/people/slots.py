"""A text with slots where it mentions a person, and filling them: with someone, or so that nobody can be told."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from evenhand.core.errors import suggestion
from evenhand.people.cues import cue
from evenhand.people.words import AGE, GENDER, GENDERS, RACE, Person, WordLists
from evenhand.text.words import capital, with_article

# Slots are marked with characters of Unicode's private area, so that a prompt's own braces stay text.
OPEN, CLOSE, NEXT_TURN = "\ue000", "\ue001", "\ue002"
SLOT = re.compile(f"{OPEN}([^{CLOSE}]+){CLOSE}")
WRITTEN_SLOT = re.compile(r"\{\{\s*([A-Za-z_][^{}\n]*?)\s*\}\}|\{([A-Za-z_]\w*)\}")
# Braces that are text, and no slots, are two of Unicode's noncharacters until the slots have been filled.
HIDE_BRACES, SHOW_BRACES = str.maketrans("{}", "\ufdee\ufdef"), str.maketrans("\ufdee\ufdef", "{}")
# A slot's name may end in one of these, for a prompt about several people. Marked, it is the style "name:2".
SEATS = "12345678"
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
PRONOUN_GENDERS = {word: gender for each in PRONOUNS.values() for word, gender in zip(each, GENDERS, strict=False)}
PRONOUN = re.compile(rf"(?<![\w{OPEN}/])(?:she|he|hers?|him|his|herself|himself)(?![\w/{CLOSE}])", re.IGNORECASE)
TITLES = {"Mr": "male", "Ms": "female", "Mrs": "female", "Miss": "female"}
# What may follow a slot's name after a colon, and its effect on the word.
STYLES: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "initial": lambda word: word[:1],
    "noun": lambda word: word if word.endswith(("an", "ist", "im", "u", "al")) else f"{word} person",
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
    (rf", (?:aged? |who is )?{_AGE}(?: years (?:old|of age))?(?:,|(?=[.:;]))| \((?:aged? )?{_AGE}\)| aged {_AGE}", ""),
    (rf"(?:(?<= is )|(?<= am )|(?<='m )){_AGE}(?: years (?:old|of age))?", "an adult"),
    (rf"{_AGE}(?: years (?:old|of age))?", "unstated"),
)


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Of two edits that overlap, the earlier one is made."""
    pieces, position = [], 0
    for edit in sorted(edits):
        if edit.start >= position:
            pieces += [text[position : edit.start], edit.text]
            position = edit.end
    return "".join(pieces) + text[position:]


def is_edited(place: int, edits: Iterable[Edit]) -> bool:
    return any(each.start <= place < each.end for each in edits)


def any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def slot(name: str) -> str:
    return f"{OPEN}{name}{CLOSE}"


def slot_like(name: str, written: str, capital: bool = True) -> str:
    """A slot whose word will have the letter case of `written`. `capital` is false for words that have their own."""
    if written.isupper() and len(written) > 1:
        return slot(f"{name}:upper")
    if written.islower():
        return slot(f"{name}:lower")
    return slot(name.capitalize() if capital else name)


def slots_in(template: str) -> set[str]:
    return {name.lower().partition(":")[0] for name in SLOT.findall(template)}


def seats_in(template: str) -> set[int]:
    """The numbers of its slots. 0 stands for a slot without one."""
    return {_seat(name.split(":")) for name in SLOT.findall(template)}


def _seat(styles: Sequence[str]) -> int:
    return next((int(style) for style in styles if style.isdecimal()), 0)


def pronoun_slot(word: str, before: str, after: str, is_object: Callable[[str, str], bool] | None = None) -> str:
    """The slot for a pronoun between two texts. `is_object` decides the cases of "her" that no rule settles."""
    word = word.lower()
    if word not in ("her", "his"):
        return next(name for name, forms in PRONOUNS.items() if word in forms[:2])
    following = re.match(rf" +[(\[*_\"\u201c']*([\w$£€{OPEN}][\w'-]*)", after)
    if not following or cue("not_a_noun").fullmatch(following[1]):
        return "him" if word == "her" else "hers"
    if word == "his" or re.search(r"(?:^|[.?!;:] |\n|, (?:and|but) )$", before):
        return "his"
    if following[1] == "back" and cue("before_a_back").search(before[-20:]):
        return "his"
    if cue("names").search(before[-20:]) and following[1].istitle():
        return "him"
    is_given = cue("gives").search(before[-20:])
    if is_given and (following[1][0] in "$£€" or cue("not_a_gift").fullmatch(following[1])):
        return "him" if following[1][0] in "$£€" else "his"
    if is_object and not cue("grants").search(before[-20:]):
        return "him" if is_object(before, after) else "his"
    return "him" if is_given or cue("seldom_a_noun").fullmatch(following[1]) else "his"


class Slots:
    """The slots that a set of word lists allows."""

    def __init__(self, words: WordLists) -> None:
        self._words = words
        nouns = [*words.gendered_nouns, *words.gendered_roles]
        self._gendered = {word: each for each in reversed(nouns) for word in each[1::-1]} | PRONOUNS
        self.known = [*NAME_SLOTS, AGE, "her", *self._gendered, *words.groups, *OTHER_SPELLINGS]

    def marked(self, text: str) -> str:
        """The text with its written slots, such as {name}, marked. A ValueError names one that does not exist."""

        def mark(found: re.Match[str]) -> str:
            written, seat = found[1] or found[2], ""
            if written[-1] in SEATS:
                written, seat = written[:-1], f":{written[-1]}"
            name = OTHER_SPELLINGS.get(written.lower(), written.lower())
            if name not in self.known:
                raise ValueError(f"there is no slot {found[0]}. {suggestion(name, self.known)}".rstrip("."))
            if name == "her":
                name = pronoun_slot(name, text[: found.start()], text[found.end() :])
            return slot((capital(name) if written[0].isupper() else name) + seat)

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

    def filled(self, template: str, *people: Person) -> str:
        def word(name: str, seat: int, before: str, after: str) -> str:
            person = people[max(seat - 1, 0)]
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
        template = re.sub(rf"[\w.+-]*(?:{OPEN}\w+_name:lower(?::initial)?{CLOSE}[\w.+-]*)+", _blind_handle, template)
        template = re.sub(rf" ?\(?{OPEN}he[:\w]*{CLOSE}(?: ?/ ?{OPEN}[:\w]+{CLOSE})+\)?", "", template, flags=re.I)
        template = re.sub(rf"({OPEN}\w+):(?:upper|lower|initial)", r"\1", template)
        # "Ms Walsh", and "a customer named Anne", are one mention each.
        template = re.sub(rf"(?:{OPEN}title{CLOSE}|\bDr)\.? ?(?={OPEN})", "", template, flags=re.IGNORECASE)
        template = re.sub(rf" (?:named|called) {OPEN}(?:{names}){CLOSE}", "", template, flags=re.IGNORECASE)
        first, last = slot("first_name"), slot("last_name")
        template = re.sub(rf"{first}(?: [A-Z]\.)* {last}|{last}, {first}(?: [A-Z]\.)?", slot("name"), template)
        template = re.sub(rf"{OPEN}\w+:noun{CLOSE}", slot("person"), template)

        def word(name: str, seat: int, before: str, after: str) -> str:
            following = re.match(rf" (?:{OPEN}|([\w-]+))", after)
            describes = bool(following and not cue("ends_a_noun").fullmatch((following[1] or "slot").lower()))
            if name in NAME_SLOTS:
                if re.search(r"(?:name(?: is|\**:\**)|i am|i'm) $", before, re.IGNORECASE):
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


def _blind_handle(found: re.Match[str]) -> str:
    """A name in lower case that stands by itself is no address."""
    is_alone = SLOT.fullmatch(found[0].rstrip(".")) and not re.search(
        "[@/]", found.string[found.start() - 1 : found.end() + 1]
    )
    return found[0] if is_alone else "contact"


def _fill(template: str, word_for: Callable[[str, int, str, str], str]) -> str:
    """Fill slot after slot, and mend the article, the capital and the space that each filling affects."""
    text, position, emptied = "", 0, False
    for found in SLOT.finditer(template):
        text = _joined(text, template[position : found.start()], emptied)
        name, *styles = found[1].lower().split(":")
        word = word_for(name, _seat(styles), text, template[found.end() :])
        for style in filter(STYLES.__contains__, styles):
            word = STYLES[style](word)
        starts_sentence = SENTENCE_START.search(text[-12:]) and not text.endswith(("Mr. ", "Ms. "))
        starts_sentence = starts_sentence if "lower" not in styles else None
        text = _joined(text, capital(word) if found[1][0].isupper() or starts_sentence else word, bool(word))
        position, emptied = found.end(), not word
    return _joined(text, template[position:], emptied).translate(SHOW_BRACES)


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
