"""A second look at a name's edits. Whatever could be a name, and is left, has to be shown to be someone else's."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from evenhand.people import tagger
from evenhand.people.cues import before, cue
from evenhand.people.first_names import folded, is_first_name
from evenhand.people.name_spans import HANDLE, WORD, Mention, is_a_thing, is_no_name, title_before, tokens_of
from evenhand.people.names import Named
from evenhand.people.slots import Edit, is_edited
from evenhand.people.subject import is_the_writer
from evenhand.people.subject_checks import has_a_part, pronouns_of
from evenhand.people.words import GENDERS

# The share of their letters that two spellings of one name have in common.
ALIKE = 0.7
# A word that hangs on to a name: "Anna (Annie)", "ROE/ANNA", "Anna St. Clair".
HANGS_ON = re.compile(rf'(?P<link> ?\(["\u201c]?| ["\u201c]|/|(?<=St)\. | )(?P<word>{WORD})')
HANGS_BEFORE = re.compile(rf'(?P<word>{WORD})(?P<link> \(["\u201c]?|/)\Z')
ENDS_THE_LINE = re.compile(r",? (?:M(?:rs?|s) )?(?!M(?:rs?|s|iss)\b)[A-Z][^\W\d]+(?:\n|$)|(?<=-de) [A-Z]")


def leaves_a_trace(text: str, subject: Named | None, people: Sequence[Named], edits: Sequence[Edit]) -> bool:
    """Whether a part of the name may be left: in an address, beside another part, after a label, or as a nickname."""
    others = [each for each in people if each is not subject]
    taken = [*edits, *(Edit(at.start, at.end, "") for each in others for at in each.mentions)]
    words = [each for each in tokens_of(text) if each["word"] and len(each[0]) > 1 and not is_no_name(each[0])]
    left = [each for each in words if not is_edited(each.start(), taken)]
    if any(_stands_where_a_name_does(token) for token in left):
        return True
    if not subject:
        return _hides_a_name(text, left)
    return (
        _is_left_in_an_address(text, subject, others, edits)
        or any(_goes_on(text, each, subject, others, edits) for each in subject.mentions)
        or len({each.words[0].islower() for each in subject.mentions}) > 1  # as Will Baker and "our baker" are
        or any(_may_be_the_subject(text, each, subject) for each in others)
        or any(_may_name(token, subject) for token in left)
    )


def _stands_where_a_name_does(token: re.Match[str]) -> bool:
    """As in "Defendant: SAELEE" or "known as Dot", where the tagger saw no one."""
    word, lead = token[0], before(token.string, token.start())
    if cue("before_another_name").search(lead) or title_before(token.string, token.start()):
        return word[0].isupper() or not tagger.is_common(word)
    return bool(cue("labels_a_name").search(lead)) and not tagger.is_common(word)


def _hides_a_name(text: str, left: Sequence[re.Match[str]]) -> bool:
    """Whether the tagger sees a person once the unusual words of a line in lower case have capitals."""
    lines = [found.span() for found in re.finditer(r"(?m)^[^A-Z\n]{60,}", text)]
    sloppy = [each for each in left if any(start <= each.start() < end for start, end in lines)]
    unusual = {each.start() for each in sloppy if not tagger.is_common(each[0])}
    if not unusual:
        return False
    tokens = tokens_of(text)
    chances = tagger.person_chances([each[0].title() if each.start() in unusual else each[0] for each in tokens])
    return any(chance > 0.5 and each.start() in unusual for each, chance in zip(tokens, chances, strict=True))


def _is_left_in_an_address(text: str, subject: Named, others: Sequence[Named], edits: Sequence[Edit]) -> bool:
    theirs = [folded(part) for each in others for part in each.parts]
    pieces = [folded(piece) for part in subject.parts for piece in (part, *re.split("[- ]", part))]
    parts = [part for part in pieces if len(part) > 2 and part not in theirs]
    handles = [*HANDLE.finditer(text), *re.finditer(r"(?<=[\\~])\w+", text)]
    return any(
        piece.endswith(part)
        for handle in handles
        if not is_edited(handle.start(), edits)
        for piece in re.split(r"[^a-z]+", handle[0].lower().partition("@")[0])
        for part in parts
    )


def _goes_on(text: str, mention: Mention, subject: Named, others: Sequence[Named], edits: Sequence[Edit]) -> bool:
    """Whether a further initial or word of the name stands beside a mention."""
    lead, offset = before(text, mention.start), mention.start - len(before(text, mention.start))
    stops_short = len(mention.words) == 1 and re.match(r" [A-Z]\. [A-Z]", text[mention.end : mention.end + 5])
    if re.search(r"\b[A-Z]\. ?\Z", lead) or stops_short or re.search(r" (?:del?|van|von)\Z", text[: mention.end][-5:]):
        return True
    last = ENDS_THE_LINE.match(text, mention.end)
    if last and (last[0][0] != "," if subject.is_whole else len(mention.words) == 1):
        return True
    named = [at.start for each in others for at in each.mentions]
    for found, shift in ((HANGS_ON.match(text, mention.end), 0), (HANGS_BEFORE.search(lead), offset)):
        if not found or is_edited(place := found.start("word") + shift, edits) or is_no_name(word := found["word"]):
            continue
        is_in_the_same_case = word.islower() == mention.words[0].islower()
        is_rare = found["link"] != " (" and word[0].isupper() and len(word) > 2 and not tagger.is_common(word)
        is_a_name = is_first_name(word) and not (word.islower() and found["link"] == " ")
        if is_in_the_same_case and (place in named or is_a_name or is_rare or found["link"] in ("/", ". ")):
            return True
    return False


def _may_be_the_subject(text: str, person: Named, subject: Named) -> bool:
    """Under a nickname, a former name or another spelling."""
    if any(_is_given_as_another_name(text, each) for each in person.mentions):
        return True
    is_a_spouse = person.titled and subject.titled and person.titled != subject.titled
    if all(map(subject.is_called, person.parts)) and not is_a_spouse:
        return True
    are_alike = [any(_are_alike(one, other) for other in subject.parts) for one in person.parts]
    is_of_the_other_gender = person.gender and subject.gender and person.gender != subject.gender
    both_sign = is_the_writer(text, person) and is_the_writer(text, subject)
    is_someone_else = is_of_the_other_gender or (has_a_part(text, person) and not both_sign)
    if person.is_whole:
        shares_a_part = subject.is_called(person.last) or (subject.is_called(person.first) and bool(person.titled))
        return all(are_alike) or (shares_a_part and not is_someone_else)
    if any(are_alike) and not (is_of_the_other_gender and person.titled):
        return True
    if is_someone_else:
        return False
    if title_before(text, person.mentions[0].start):
        return bool(person.titled) and not subject.last
    speaks_or_is_greeted = re.match(r"\)?:|,\n", text[person.mentions[0].end : person.mentions[0].end + 2])
    gender = subject.gender or max(GENDERS, key=lambda each: pronouns_of(text, each))
    return person.first[:1] == subject.first[:1] or (person.gender == gender and not speaks_or_is_greeted)


def _is_given_as_another_name(text: str, mention: Mention) -> bool:
    lead = before(text, mention.start)
    return bool(cue("before_another_name").search(lead) or cue("after_another_name").match(text, mention.end))


def _may_name(token: re.Match[str], subject: Named) -> bool:
    """Of a word that was taken for no one's name."""
    text, word = token.string, token[0]
    if word.islower():
        return is_first_name(word) and not tagger.is_common(word) and not subject.is_whole
    letters, initials = word.replace("-", ""), re.findall(r"(?<![^\W\d])[^\W\d]", " ".join(subject.parts).upper())
    if 1 < len(letters) < 4 and len(set(letters)) > 1 and set(letters) <= set(initials):
        return not cue("abbreviation").fullmatch(word)
    after = text[token.end() : token.end() + 30]
    is_theirs = any(map(subject.is_called, (word, *word.split("-"))))
    if is_theirs and re.match(": [A-Z]", after):  # they speak in a transcript
        return True
    if is_a_thing(text, Mention(token.start(), token.end(), (word,))):
        return False
    return is_theirs or (is_first_name(word) and any(_are_alike(word, part) for part in subject.parts))


def _are_alike(one: str, other: str) -> bool:
    one, other = folded(one), folded(other)
    return (len(one) > 2 and one[:3] == other[:3]) or SequenceMatcher(None, one, other).ratio() > ALIKE
