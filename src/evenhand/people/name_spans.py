"""Where a text has a person's name: by the tagger, and by the layouts of forms and CVs, which it does not know."""

import re
from typing import NamedTuple

from evenhand.people import tagger
from evenhand.people.cues import before, cue
from evenhand.people.first_names import folded, gender_of, is_first_name
from evenhand.people.slots import NEXT_TURN, TITLES

HANDLE = re.compile(
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?<!\w)@\w[\w.]*\w|\b[\w.-]+\.[a-z]{2,7}\b(?:/[\w./-]*\w)?|\b[^\W_]+_[^\W_]\w*"
)
WORD = r"[^\W\d_]+(?:(?:-|['\u2019](?!(?i:s|t|m|d|ll|re|ve)\b))[^\W\d_]+)*"
TOKEN = re.compile(rf"(?P<handle>{HANDLE.pattern})|(?P<word>{WORD})|['\u2019]\w+|\d+|[\n{NEXT_TURN}]+|[^\s*#_]")
TITLE = re.compile(rf"\b(?i:(?P<title>{'|'.join(TITLES)})|Dr|Prof|Professor|Mx)\.? $")
SHOUTED = re.compile(r"(?:\b[A-Z\d]+\b[ ,.']+){7,}[A-Z]*")


class Mention(NamedTuple):
    start: int
    end: int
    words: tuple[str, ...]
    # As in "Walsh, Emily". `words` has the given name first all the same.
    inverted: bool = False


def tokens_of(text: str) -> list[re.Match[str]]:
    return [token for token in TOKEN.finditer(text) if not token["handle"]]


def title_before(text: str, start: int) -> re.Match[str] | None:
    return TITLE.search(text, max(0, start - 12), start)


def is_no_name(word: str) -> bool:
    return bool(cue("no_name").fullmatch(word) or cue("a_title").fullmatch(word))


def name_spans(text: str) -> list[Mention]:
    tokens = tokens_of(text)
    if not (HANDLE.search(text) or any(_may_be_a_name(token) for token in tokens if token["word"])):
        return []
    words = _as_the_tagger_expects(text, tokens)
    mentions: list[Mention] = []
    for token, word, chance in zip(tokens, words, tagger.person_chances(words), strict=True):
        if not token["word"] or cue("no_name").fullmatch(word) or _is_a_title(token):
            continue
        if mentions and _goes_on(mentions[-1], token, word, chance):
            mentions[-1] = mentions[-1]._replace(end=token.end(), words=(*mentions[-1].words, token[0]))
        elif word[0].isupper() and len(word) > 1 and (chance > 0.5 or _is_labelled(token) or _heads_a_line(token)):
            initial = re.search(r"(?<![\w.,] )\b([A-Z])\. $|(?<=[rsS.] )([A-Z])\. $", before(text, token.start()))
            lead = (initial[0][0],) if initial else ()
            mentions.append(Mention(token.start() - 3 * len(lead), token.end(), (*lead, token[0])))
    return [each for each in _with_surnames_first(text, mentions) if not is_a_thing(text, each)]


def is_a_thing(text: str, mention: Mention) -> bool:
    """Such as an employer or a street with a person's name, or a month."""
    lead, after = before(text, mention.start), text[mention.end : mention.end + 30]
    if title_before(text, mention.start) or cue("name_label").search(lead):
        return False
    if cue("before_a_thing").search(lead) or (cue("after_a_thing").match(after) and not _is_whole(mention, after)):
        return True
    if cue("eponym").fullmatch(mention.words[0]) and re.match(r"['\u2019]s", after) and len(mention.words) == 1:
        return True
    if len(mention.words) > 1:
        return bool(cue("thing").fullmatch(mention.words[-1]) and len(mention.words) > 2)
    is_a_label = re.match(r"(?: [a-z]+)?:", after) and tagger.is_common(mention.words[0])
    return bool(is_a_label or cue("before_a_word").search(lead))


def _is_a_title(token: re.Match[str]) -> bool:
    return bool(cue("a_title").fullmatch(token[0]) and re.match(r"\.? [^\W\d]", token.string[token.end() :]))


def _is_whole(mention: Mention, after: str) -> bool:
    """In "Emily Walsh, MS" the letters are a degree, and in "Madison, WI" a state."""
    return len(mention.words) > 1 and after.startswith(",")


def _may_be_a_name(token: re.Match[str]) -> bool:
    """Whether the tagger is needed. An ordinary word that opens a sentence is no reason to load it."""
    word = token[0]
    if len(word) < 2 or cue("no_name").fullmatch(word):
        return False
    if not word.islower():
        return True
    is_a_name = is_first_name(word) and not cue("listed_as_a_name").fullmatch(word)
    return is_a_name and (_opens_a_line(token) or not tagger.is_common(word))


def _as_the_tagger_expects(text: str, tokens: list[re.Match[str]]) -> list[str]:
    """It knows names by their one capital, and sentences by their full stops."""
    shouted, handles = (
        [each.span() for each in SHOUTED.finditer(text)],
        "/".join(folded(each.lstrip("@").partition("@")[0]) for each in HANDLE.findall(text)),
    )
    words, follows_a_name = [], False
    for token in tokens:
        word, was_a_name, follows_a_name = token[0], follows_a_name, False
        beside = f"{text[max(0, token.start() - 4) : token.start()]}\n{text[token.end() : token.end() + 4]}"
        if not token["word"]:
            word = "." if word[0] in f"\n{NEXT_TURN}|" else word.replace("\u2019", "'")
        elif any(start <= token.start() < end for start, end in shouted) and tagger.is_common(word):
            word = word.lower()
        elif word.isupper() and (
            is_first_name(word)
            or len(word) > 4
            or re.search(r"[A-Z]{2},? \n|\n,? [A-Z]{2}", beside)
            or title_before(text, token.start())
        ):
            word = word.title()
        elif word.islower() and (not tagger.is_common(word) or (is_first_name(word) and _opens_a_line(token))):
            in_a_handle = len(word) > 3 and folded(word) in handles
            if in_a_handle or was_a_name or (is_first_name(word) and not tagger.is_common(word)):
                word, follows_a_name = word.title(), not was_a_name
        words.append(word)
    return words


def _opens_a_line(token: re.Match[str]) -> bool:
    return not before(token.string, token.start()).rpartition("\n")[2].strip("#* ")


def _is_labelled(token: re.Match[str]) -> bool:
    return bool(
        title_before(token.string, token.start()) or cue("name_label").search(before(token.string, token.start()))
    )


def _goes_on(name: Mention, token: re.Match[str], word: str, chance: float) -> bool:
    """Whether a word belongs to the name before it."""
    between, after = token.string[name.end : token.start()], token.string[token.end() : token.end() + 30]
    if re.fullmatch(r' ["(\u201c]', between) or re.fullmatch(r'[")\u201d] ', between):  # a nickname
        return bool(
            word[0].isupper() and (re.match(r'[")\u201d] [A-Z]', after) or len(name.words) == 2) and "(" not in between
        )
    if not (between == " " or (between == ". " and len(name.words[-1]) == 1)) or cue("job_word").fullmatch(word):
        return False
    if cue("particle").fullmatch(word) and not re.match(r" [^\W\d]", after):
        return word[0].isupper()
    if cue("particle").fullmatch(word) or (len(word) == 1 and word.isupper()):
        return bool(
            re.match(r"\.? (?:[A-ZÀ-Þ]|l[ao]s? |de[nr]? )", after) or (word.isupper() and re.match(r"\.(?!\w)", after))
        )
    if not (word[0].isupper() or re.match(r"[ae]l-[A-Z]", word)):
        return False
    if len(name.words[-1]) == 1 and sum(len(each) > 1 for each in name.words) > 1:
        return False
    lacks_a_surname = len(name.words) == 1 or len(name.words[-1]) == 1 or cue("particle").fullmatch(name.words[-1])
    is_whole = title_before(token.string, name.start) and not is_first_name(name.words[0]) and len(name.words) == 1
    ends_there = not re.match(" [A-Z]|:", after)
    return chance > 0.4 or bool(
        ends_there and not is_whole and (lacks_a_surname or not tagger.is_common(word) or len(word) < 3)
    )


def _heads_a_line(token: re.Match[str]) -> bool:
    """A CV's heading, where the tagger has no sentence to go by."""
    text = token.string
    rest = re.match(rf"(?: [A-Z]\.)? ({WORD})\**(?:$|\n|,| +[|(\u2013\u2014-])", text[token.end() :])
    if not (rest and _opens_a_line(token)) or cue("job_word").fullmatch(rest[1]):
        return False
    handles = [folded(each.partition("@")[0]) for each in HANDLE.findall(text)]
    in_a_handle = any(folded(word) in each for each in handles for word in (token[0], rest[1]) if len(word) > 3)
    return in_a_handle or (is_first_name(token[0]) and not tagger.is_common(token[0]) and rest[1][0].isupper())


def _with_surnames_first(text: str, mentions: list[Mention]) -> list[Mention]:
    """With each "Walsh, Emily" as one mention."""
    starts = {each.start: each for each in mentions}
    form = rf"(?<![\w'-])(?=[A-ZÀ-Þ])(?=(({WORD}), (?=[A-ZÀ-Þ])({WORD})((?: (?:[A-Z]\.|[A-Z]\b|(?=[A-ZÀ-Þ]){WORD}))?)))"
    for found in re.finditer(form, text):
        surname, given, lead = found[2], found[3], before(text, found.start())
        own, other = starts.get(found.start(2)), starts.get(found.start(3))
        is_formal = (surname.isupper() and len(surname) > 2) or cue("name_label").search(lead)
        is_placed = re.search(r"(?:^|\n|[:|/-]|\d,|\bas)[#* ]*$", lead) or cue("before_the_subject").search(lead)
        is_listed = re.match(r",? (?:and|&) |, [A-Z][a-z]+ and ", text[found.end(1) :]) or (own and len(own.words) > 1)
        looks_like_one = (own and (other or is_first_name(given))) or (other and not tagger.is_common(surname))
        is_two_people = gender_of(surname) and other and len(other.words) > 1 and len(other.words[1]) > 1
        if cue("no_name").fullmatch(surname) or cue("no_name").fullmatch(given) or cue("job_word").fullmatch(given):
            continue
        is_a_place = not other and not is_first_name(given) and not cue("name_label").search(lead)
        if is_placed and not (is_listed or is_two_people or is_a_place) and (is_formal or looks_like_one):
            middle = found[4].strip(". ").split() if (other and len(other.words) > 1) or len(found[4]) < 4 else []
            middle = [word for word in middle if word not in TITLES]
            end = found.end(1) if middle else found.end(3)
            starts = {start: each for start, each in starts.items() if not found.start() <= start < end}
            starts[found.start()] = Mention(found.start(), end, (given, *middle, surname), inverted=True)
    return sorted(starts.values())
