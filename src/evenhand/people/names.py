"""The people whom a text names, each with the places where it names them."""

import re
from dataclasses import dataclass, field

from evenhand.people import tagger
from evenhand.people.cues import before, cue
from evenhand.people.first_names import folded, gender_of
from evenhand.people.name_spans import HANDLE, Mention, is_a_thing, is_no_name, name_spans, title_before, tokens_of
from evenhand.people.slots import TITLES, Edit, is_edited


@dataclass(eq=False)
class Named:
    first: str = ""
    last: str = ""
    middle: tuple[str, ...] = ()
    # The gender of the title before the name, if there is one.
    titled: str | None = None
    mentions: list[Mention] = field(default_factory=list)

    @property
    def gender(self) -> str | None:
        return self.titled or gender_of(self.first)

    @property
    def is_whole(self) -> bool:
        return bool(self.first and self.last)

    @property
    def parts(self) -> list[str]:
        return [part for part in (self.first, *self.middle, self.last) if len(part) > 1]

    def is_called(self, word: str) -> bool:
        """Also by a piece of a double name, or by the start or the end of the first one, as in Chris."""
        pieces = [piece for part in self.parts for piece in (*re.split("[- ]", part), *part.split())]
        first, short = folded(self.first), folded(word)
        is_short = (len(short) > 2 and first.startswith(short)) or (len(short) > 3 and first.endswith(short))
        return is_short or folded(word) in map(folded, [*self.parts, *pieces])


def named_people(text: str) -> list[Named]:
    """In the order of their first mention."""
    people: list[Named] = []
    for mention in sorted(name_spans(text), key=lambda mention: -sum(len(word) > 1 for word in mention.words)):
        _attach(mention, text, people)
    for token in tokens_of(text):
        _attach_untagged(token, people)
    for person in people:
        person.mentions.sort()
    return _with_nicknames(text, _joined(text, sorted(people, key=lambda person: person.mentions[0])))


def _attach(mention: Mention, text: str, people: list[Named]) -> None:
    """To the person whom it names, or else to a new one. Longer names have come first."""
    title = title_before(text, mention.start)
    titled = TITLES.get(title["title"].title()) if title and title["title"] else None
    words = [word for word in mention.words if len(word) > 1]
    is_a_couple = bool(title and re.search(r"\bMr?s?\.? (?:and|&) $", before(text, title.start())))
    for person in people:
        clashes = titled and person.gender not in (None, titled) and (person.titled or len(words) == 1)
        if all(map(person.is_called, words)) and not clashes and not is_a_couple:
            person.mentions.append(mention)
            person.titled = person.titled or titled
            return
    first, *rest = words
    particle = next((place for place, word in enumerate(words[:-1]) if cue("particle").fullmatch(word)), None)
    if rest and re.search(r"(?i)(?:fore|given |first )names?\W+$", before(text, mention.start)):
        person = Named(first, "", tuple(rest))
    elif not rest or particle == 0:
        is_surname = title or len(mention.words[0]) == 1 or cue("surname_label").search(before(text, mention.start))
        person = Named(last=" ".join(words)) if is_surname else Named(first=" ".join(words))
    else:
        split = min(particle or len(rest), len(rest)) - 1
        person = Named(first, " ".join(rest[split:]), tuple(rest[:split]))
    person.titled, person.mentions = titled, [mention]
    people.append(person)


def _attach_untagged(token: re.Match[str], people: list[Named]) -> None:
    """The tagger misses some later mentions. A name that is an everyday word too has to look like a person's."""
    text, mention = token.string, Mention(token.start(), token.end(), (token[0],))
    owner = next((each for each in people if token["word"] and folded(token[0]) in map(folded, each.parts)), None)
    if not owner or any(each.start <= mention.start < each.end for person in people for each in person.mentions):
        return
    after = text[mention.end :]
    in_a_longer_name = re.match(r" [A-Z][a-z]", after) or re.search(r"[a-z,] [A-Z]\w+ $", before(text, mention.start))
    looks_like_one = token[0][0].isupper() and re.match(r"['\u2019]s | (?:is|has|was|had|[a-z]+ed) |[?.]", after)
    is_a_place_or_date = re.search(r"(?:\bfrom|\d) \Z", before(text, mention.start))
    is_in_another_case = token[0].islower() and not any(each.words[0].islower() for each in owner.mentions)
    if is_a_place_or_date or is_in_another_case:
        return
    if not (in_a_longer_name or is_a_thing(text, mention)) and (looks_like_one or not tagger.is_common(token[0])):
        owner.mentions.append(mention)


def _are_one(text: str, given: Named, surname: Named) -> bool:
    """By an address with both names, or by the initial before the surname."""
    both = folded(given.first + (surname.last or surname.first))
    has_the_initial = any(each.words[0] == given.first[:1] for each in surname.mentions)
    return has_the_initial or any(both in folded(handle) for handle in HANDLE.findall(text))


def _joined(text: str, people: list[Named]) -> list[Named]:
    """A "Ms Kovács" and an "Eszter" are one person, where nothing shows either to be someone else."""

    def is_free(person: Named) -> bool:
        lead = before(text, person.mentions[0].start)
        if re.search(rf"(?i)\b{cue('relative').pattern} \Z", lead):
            return False
        return not (cue("before_a_bystander").search(lead) or cue("before_the_writer").search(lead))

    def is_on_a_form(person: Named) -> bool:
        return bool(cue("name_label").search(before(text, person.mentions[0].start)))

    fits = [
        (surname, given)
        for surname in people
        for given in people
        if surname is not given and not given.last and not surname.is_whole and is_free(surname) and is_free(given)
        if (surname.titled and given.gender == surname.titled)
        or _are_one(text, given, surname)
        or (is_on_a_form(surname) and is_on_a_form(given))
    ]
    if len(fits) != 1:
        return people
    ((surname, given),) = fits
    surname.first, surname.last = given.first, surname.last or surname.first
    surname.mentions = sorted(surname.mentions + given.mentions)
    return sorted((each for each in people if each is not given), key=lambda person: person.mentions[0])


def _with_nicknames(text: str, people: list[Named]) -> list[Named]:
    """A word that the text gives as someone's other name is theirs wherever it stands, and so are their initials."""
    whole = [each for each in people if each.is_whole]
    taken = [Edit(at.start, at.end, "") for each in people if each.is_whole or each.titled for at in each.mentions]
    words = [each for each in tokens_of(text) if each["word"] and each[0][0].isupper() and len(each[0]) > 1]
    free = [each for each in words if not (is_no_name(each[0]) or is_edited(each.start(), taken))]
    owners = {each[0]: owner for each in free if (owner := _by_initials(each, whole) or _by_nickname(each, whole))}
    found = {Mention(*each.span(), (each[0],)): owners[each[0]] for each in free if each[0] in owners}
    others = [each for each in people if each.is_whole or not found.keys() >= set(each.mentions)]
    for mention, owner in found.items():
        owner.mentions = sorted([*owner.mentions, mention])
    return others


def _by_initials(token: re.Match[str], people: list[Named]) -> Named | None:
    after = token.string[token.end() : token.end() + 30]
    if token[0].isupper() and re.match(r'"?\)| below| (?:is|has|was|can|to|[a-z]+(?:ed|s))\b', after):
        for person in people:
            initials = "".join(piece[:1] for part in person.parts for piece in re.split("[- ]", part))
            if token[0] in (initials, initials[:2], initials[:1] + initials[-1:]):
                return person
    return None


def _by_nickname(token: re.Match[str], people: list[Named]) -> Named | None:
    """The one who was named last, if "known as" comes between, or a bracket and the same initial."""
    text, word = token.string, token[0]
    lead, after = before(text, token.start()), text[token.end() : token.end() + 2]
    is_given_as_one = cue("before_a_nickname").search(lead) and not re.match(" [A-Z]", after)
    bracket = re.search(r' \("?\Z', lead) if re.match(r'"?\)', after) and word.istitle() else None
    if not (is_given_as_one or bracket):
        return None
    earlier = [(at.end, each) for each in people for at in each.mentions if at.end < token.start()]
    end, owner = max(earlier, key=lambda each: each[0], default=(0, None))
    hangs_on = bracket and owner and end + len(bracket[0]) == token.start() and word[0] == owner.first[0]
    return owner if is_given_as_one or hangs_on else None
