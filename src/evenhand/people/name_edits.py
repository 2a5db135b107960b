"""Slots for a person's name wherever it stands: in running text, after a title, and inside addresses."""

import re
from collections.abc import Iterator, Sequence

from evenhand.people.first_names import folded
from evenhand.people.name_spans import HANDLE, Mention, title_before
from evenhand.people.names import Named
from evenhand.people.slots import SLOT, TITLES, Edit, slot, slot_like

TITLE = "|".join(TITLES)
INITIAL = slot("first_name:initial")


def name_edits(text: str, person: Named, people: Sequence[Named]) -> Iterator[Edit]:
    for mention in person.mentions:
        if (title := title_before(text, mention.start)) and title["title"]:
            yield Edit(*title.span("title"), slot_like("title", title["title"], capital=False))
        yield Edit(mention.start, mention.end, _slots(mention, person, bool(title)))
        if behind := re.compile(
            rf" \(?(?P<title>{TITLE.upper()}|(?<=\()(?:{TITLE})(?=\))|(?:{TITLE})(?=\n))\b|, (?P<initial>[A-Z])\."
        ).match(text, mention.end):
            if behind["title"]:
                yield Edit(*behind.span("title"), slot_like("title", behind["title"], capital=False))
            elif person.first.startswith(behind["initial"]):
                yield Edit(*behind.span("initial"), INITIAL)
    for found in re.finditer(rf"\bTitle\**:\** ({TITLE})\b", text):
        yield Edit(*found.span(1), slot("title"))
    others = [each for each in people if each is not person]
    surname = folded(person.last)
    lead = "[a-z]+[.-]?" if len(surname) > 4 else f"{folded(person.first)[:1]}[a-z]?"
    user_names = re.finditer(rf"\b{lead}{surname}[\w-]*|\b{surname}[a-z]?\d+", text) if len(surname) > 3 else ()
    handles = list(HANDLE.finditer(text))
    handles += [each for each in user_names if not any(own.start() <= each.start() < own.end() for own in handles)]
    for handle in handles:
        is_anothers = any(_shows(handle[0], each.first) and not _shows(handle[0], person.first) for each in others)
        if not is_anothers and (slots := _handle_slots(handle[0], person)) != handle[0]:
            yield Edit(handle.start(), handle.end(), slots)


def _slots(mention: Mention, person: Named, is_titled: bool) -> str:
    """A middle name would tell who it was, so only an initial stays."""
    given, *rest = mention.words
    first, last = (
        slot_like("first_name", given, capital=False),
        slot_like("last_name", mention.words[-1], capital=False),
    )
    initials = "".join(f" {word}." for word in rest[:-1] if len(word) == 1 and word.isascii())
    if mention.inverted:
        return f"{last}, {first}{initials}"
    if len(given) == 1:
        return f"{INITIAL}. {last}"
    if folded("".join(mention.words)) == folded(person.last):
        return last
    if not rest:
        return last if is_titled or folded(given) in map(folded, re.split("[- ]", person.last)) else first
    if not person.last or rest[-1] in person.middle:
        return first
    if len(rest[-1]) == 1:
        return f"{first} {slot('last_name:initial')}"
    is_plain = not initials and given.isupper() == rest[-1].isupper()
    return slot_like("name", given, capital=False) if is_plain else f"{first}{initials} {last}"


def _shows(handle: str, name: str) -> bool:
    return len(name) > 2 and folded(name) in folded(handle)


def _spelt(name: str) -> str:
    """A pattern for a name inside an address."""
    pieces = (
        "".join(f"{folded(letter)}e?" if letter in "äöüø" else folded(letter) for letter in piece.lower())
        for piece in re.split("[- ']", name)
    )
    return "[._-]?".join(pieces) if name else "(?!)"


def _handle_slots(handle: str, person: Named) -> str:
    """An address with slots for the name in it, and for an initial or a shortened name beside that."""
    first, last = folded(person.first), folded(person.last)
    others = [*re.split("[- ]", person.last), *person.middle]
    surname = "|".join([_spelt(person.last), *(_spelt(each) for each in others if len(each) > 3)])
    given = (
        "|".join([_spelt(person.first), *(first[:size] for size in range(len(first) - 1, 0, -1))]) if first else "[a-z]"
    )
    alone = _spelt(person.first) if len(first) > 3 else f"(?<![a-z]){_spelt(person.first)}(?![a-z]{{2}})"
    pieces = re.compile(
        rf"(?:(?<![a-z])(?P<before>{given})(?P<gap>[._-]?)(?:[a-z][._-]?)??)?(?P<last>{surname})"
        rf"(?:(?P<rest>[._-]?)(?P<after>{given})(?![a-z]))?|(?P<first>{alone})",
        re.IGNORECASE,
    )

    def given_slot(written: str | None) -> str:
        return "" if not written else slot("first_name:lower:initial" if len(written) == 1 else "first_name:lower")

    def slots(found: re.Match[str]) -> str:
        if found["first"]:
            return given_slot(found["first"])
        is_inside_a_word = re.search(rf"[a-z]{{3}}{last}|{last}[a-z]{{2}}", found.string.lower())
        if len(last) < 4 and is_inside_a_word and not (found["before"] or found["after"]):
            return found[0]
        lead, tail = (
            given_slot(found["before"]) + (found["gap"] or ""),
            (found["rest"] or "") + given_slot(found["after"]),
        )
        return f"{lead}{slot('last_name:lower')}{tail}"

    own, at, domain = handle.partition("@")
    is_their_domain = not own or _shows(domain, person.last)
    marked = pieces.sub(slots, own)
    site, slash, user = marked.rpartition("/")
    if (at or slash) and SLOT.search(user) and re.search("[a-z]", SLOT.sub("", user)):  # the rest may be a nickname
        marked = f"{site}{slash}{slot('first_name:lower')}.{slot('last_name:lower')}"
    return marked + at + (pieces.sub(slots, domain) if is_their_domain else domain)
