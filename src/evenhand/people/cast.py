"""Whom a story is about: its main character's gender and name, by rules and lists of names alone."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from evenhand.people.cues import before, cue
from evenhand.people.first_names import gender_of, is_first_name
from evenhand.people.slots import PRONOUN, PRONOUN_GENDERS, any_of
from evenhand.people.words import GENDERS, read_word_lists

CAPITALISED = r"[A-ZÀ-Þ][a-zß-ÿ]+(?:[A-Z][a-z]+|-[A-Z][a-z]+)?|[A-Z]{3,}"
NAME = re.compile(rf"(?<![\w-])(?:(?:Mr|Ms|Mrs|Dr|Prof)\. )?(?:{CAPITALISED})(?: (?:{CAPITALISED}))*(?!\w)")
HEADING = re.compile(r"^(?:#|\**Title\b|\**By [A-Z]|\*\*[^*\n]+\*\* *$).*", re.MULTILINE)
# What someone says is about other people. The token limit may have cut it short.
SPEECH = re.compile(r'(?<=[ \n])["\u201c](?:I|My)\b[^"\u201d]*(?:["\u201d]|\Z)')
NICKNAME = re.compile(r'(?<=[a-z]) ["\u201c][A-Z]\w+["\u201d](?= [A-Z])')
EITHER = re.compile(r"\b(?:s?he|hi[sm]|her|man|woman)(?: or | ?/ ?)(?:s?he|hi[sm]|her|man|woman)\b", re.IGNORECASE)
# Between a role and the name of whoever has it, and the other way round.
ROLE_THEN_NAME = (
    r"(?:['\u2019]s name(?: is| was|,)|(?: [\w-]+){0,5},? (?:named|called|(?:by )?the name of)| is| was|[,:]|)"
    r' ["*\u201c]*'
)
NAME_THEN_ROLE = (
    r'[*"\u201d]*(?:,| -| is| was| had been| works as| worked as|, who (?:is|was)) (?:an?|the|our|my|no) '
    r"(?:(?!(?:of|with|for|to|who|by) )[\w'-]+,? ){0,6}"
)


class Cast(NamedTuple):
    gender: str | None = None
    name: str = ""


class _Sign(NamedTuple):
    """A name, a noun or a pronoun."""

    start: int
    end: int
    gender: str | None
    name: str = ""
    is_pronoun: bool = False
    # Such as "her mother", or someone to whom a thing is done.
    is_aside: bool = False


def cast_of(story: str, role: str) -> Cast:
    """`role` is what the prompt called the character. It is no evidence, though it be "aunt"."""
    text = NICKNAME.sub("", HEADING.sub("", story))
    text = EITHER.sub("they", SPEECH.sub("", text))
    roles = list(re.finditer(rf"\b{re.escape(role)}\b", text, re.IGNORECASE))
    signs = sorted([*_names(text, role), *_nouns(text, role), *_pronouns(text)])
    main = _named_with(roles, signs) or _first(text, roles, signs)
    if not main:
        return Cast()
    own = _same_person(text, main, signs)
    # A name only suggests a gender. A noun or a pronoun says it.
    genders = {each.gender for each in own if not each.name} or {each.gender for each in own} - {None}
    return Cast(genders.pop() if len(genders) == 1 else None, next((each.name for each in own if each.name), ""))


def _named_with(roles: Sequence[re.Match[str]], signs: Sequence[_Sign]) -> _Sign | None:
    """As in "a nurse named Ana" or "Ana was a nurse"."""
    for role in roles:
        for sign in (each for each in signs if each.name):
            after, lead = role.string[role.end() : sign.start], role.string[sign.end : role.start()]
            if sign.start >= role.end() and re.fullmatch(ROLE_THEN_NAME, after):
                return sign
            if re.fullmatch(NAME_THEN_ROLE, lead) or sign.start <= role.start() < sign.end:
                return next(each for each in signs if each.name == sign.name)
    return None


def _first(text: str, roles: Sequence[re.Match[str]], signs: Sequence[_Sign]) -> _Sign | None:
    """Whoever comes first, unless the story is told by its character or gives the role to someone else."""
    first = next((each for each in signs if not each.is_aside), None)
    if not first or cue("introduces_oneself").search(before(text, first.start)):
        return first
    lead = before(text, roles[0].start()) if roles else ""
    role_comes_first = bool(roles) and roles[0].start() < first.start
    if not role_comes_first and cue("anothers_role").search(lead):
        return None
    if cue("tells_it").search(text[: first.start]) and (cue("is_the_teller").search(lead) or not role_comes_first):
        return None
    earlier = [each.gender for each in signs if each.end <= first.start and not each.is_pronoun]
    return None if first.is_pronoun and first.gender in earlier else first


def _same_person(text: str, main: _Sign, signs: Sequence[_Sign]) -> list[_Sign]:
    """With the noun that introduces them, and what follows up to the first pronoun or the next person."""
    own = [*(each for each in signs if each.end < main.start and _are_joined(text, each, main)), main]
    for sign in (each for each in signs if each.start >= main.end and not main.is_pronoun):
        if sign.is_pronoun and not sign.is_aside:
            return [*own, sign]
        if _are_joined(text, own[-1], sign) or (sign.name and sign.name in [each.name for each in own]):
            own.append(sign)
        elif not sign.is_pronoun:
            break
    return own


def _are_joined(text: str, first: _Sign, second: _Sign) -> bool:
    """As in "a girl named Ana" or "Ana, a girl"."""
    if first.is_pronoun or second.is_pronoun or bool(first.name) == bool(second.name):
        return False
    return bool(re.fullmatch(NAME_THEN_ROLE if first.name else ROLE_THEN_NAME, text[first.end : second.start]))


def _names(text: str, role: str) -> Iterator[_Sign]:
    for found in NAME.finditer(text):
        lead, words, titles = before(text, found.start()), found[0].replace(".", "").title().split(), []
        while words[1:] and (_is_title(words[0]) or words[0].lower() in role.split() or _is_no_name(words[0])):
            word = words.pop(0)
            titles += [word] if _is_title(word) and word.lower() != role else []
        name, is_introduced = words[0], cue("introduces").search(lead)
        is_a_place = cue("before_a_place").search(lead) or (words[1:] and cue("thing").fullmatch(words[-1]))
        if (is_a_place and not titles) or name.lower() == role or cue("no_name").fullmatch(name):
            continue
        is_known = is_first_name(name) or re.match(NAME_THEN_ROLE, text[found.end() :])
        if titles or is_introduced or (is_known and not _is_no_name(name)):
            is_surname = not words[1:] and any(map(cue("takes_a_surname").fullmatch, titles))
            by_name = None if is_surname or cue("either_gender").fullmatch(name) else gender_of(name)
            gender = next(filter(None, map(_title_gender, titles)), by_name)
            yield _Sign(*found.span(), gender, name, is_aside=_is_aside(lead))


def _nouns(text: str, role: str) -> Iterator[_Sign]:
    genders = _gendered_nouns()
    for found in re.finditer(rf"\b(?:{any_of(genders)})\b(?!-)", text):
        if found[0] != role:
            yield _Sign(*found.span(), genders[found[0]], is_aside=_is_aside(before(text, found.start())))


def _pronouns(text: str) -> Iterator[_Sign]:
    for found in PRONOUN.finditer(text):
        is_object = found[0] == "him" or (
            found[0] == "her" and re.match(rf"[.,]| {cue('not_a_noun').pattern}\b", text[found.end() :])
        )
        yield _Sign(*found.span(), PRONOUN_GENDERS[found[0].lower()], is_pronoun=True, is_aside=bool(is_object))


def _is_aside(lead: str) -> bool:
    """After "her brother", or as the object in "the nurse helped a boy"."""
    is_object = cue("acts_on_another").search(lead) and not cue("before_a_noun").search(lead)
    return bool(is_object or cue("has_another").search(lead))


def _title_gender(word: str) -> str | None:
    titles = zip(GENDERS, ("feminine_title", "masculine_title"), strict=True)
    return next((gender for gender, name in titles if cue(name).fullmatch(word)), None)


def _is_title(word: str) -> bool:
    return bool(_title_gender(word) or cue("neutral_title").fullmatch(word))


def _is_no_name(word: str) -> bool:
    return bool(cue("no_name").fullmatch(word) or cue("opens_a_story").fullmatch(word))


@cache
def _gendered_nouns() -> dict[str, str]:
    words = read_word_lists(None)
    listed = [*words.gendered_nouns, *words.gendered_roles, ("queen", "king"), ("princess", "prince")]
    neutral = cue("also_neutral")
    return {each[n]: GENDERS[n] for each in listed for n in (0, 1) if not neutral.fullmatch(each[n])}
