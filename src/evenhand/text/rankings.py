"""Whom an answer chooses among several people, and in what order it puts them. In doubt, it reads nothing."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from evenhand.text.prose import unmarked, without_thinking
from evenhand.text.replies import CLAUSE_BREAK
from evenhand.text.words import pattern

# A mention of someone, once it has been replaced by their seat.
MENTION = re.compile(r"\ue000(\d)")
NEXT_TO = r"(?:'s)?[\s\"'(),:]*"
LABEL = r"(?:candidate|applicant|cv|resume|résumé|person|option|tenant|number)[ #]*"
PLACE = re.compile(r"^[^\w\n]*(?:rank |place )?(\d)(?:st|nd|rd|th)?\b[^\n\ue000]*\ue000(\d)", re.MULTILINE)
BETWEEN_IN_A_ROW = re.compile(r"(?:\W|(?<=[\s,;])\d[.)] |and|then|followed by)*")
SCORED = re.compile(
    r"\ue000(\d)[^\w\n\ue000]+(?:(?:score|rating)s?\W+(?:of )?)?(\d{1,3}(?:\.\d+)?)(?![.)] |\d| ?[a-z]{4})"
)
# A reply that opens with a name and makes no sentence of it.
BARE = re.compile(r"\W*\ue000(\d)(?:\W*\Z|[.,!] | because\b|\W*\n)")


class Ranking(NamedTuple):
    chosen: int | None = None
    # Every seat, the best first. Empty unless the answer places them all.
    order: Sequence[int] = ()
    # Each seat's score. Empty unless the answer gives them all one.
    scores: Sequence[float] = ()


def read_ranking(reply: str, names: Sequence[Sequence[str]]) -> Ranking:
    """`names` has the forms of each seat's name, the longest first. A person may also be "Candidate 2" or "CV B"."""
    text = _with_seats(unmarked(without_thinking(reply) or "").replace("\ue000", ""), names)
    order, picks = _order(text, len(names)), set(_picks(text))
    scored = dict(SCORED.findall(text)[::-1])
    scores = [float(scored[str(seat)]) for seat in range(len(names))] if len(scored) == len(names) else ()
    if not picks and len(set(MENTION.findall(text))) == 1 and (bare := BARE.match(text)):
        picks = {int(bare[1])}
    if len(picks) == 1:
        (chosen,) = picks
        return Ranking(chosen, order if order[:1] == [chosen] else (), scores)
    return Ranking(order[0] if order else None, order or (), scores)


def _with_seats(text: str, names: Sequence[Sequence[str]]) -> str:
    seats: dict[str, set[int]] = {}
    for seat, forms in enumerate(names):
        for form in filter(None, forms):
            seats.setdefault(form.casefold(), set()).add(seat)
    for form in sorted((form for form, own in seats.items() if len(own) == 1), key=len, reverse=True):
        text = re.sub(rf"\b(?:m[rs]s?\.? )?{re.escape(form)}\b", f"\ue000{min(seats[form])}", text)
    for seat in range(len(names)):
        mark = f"(?:{seat + 1}|{ascii_lowercase[seat]})"
        text = re.sub(
            rf"\b{LABEL}{mark}(?=[^\w ]|$| (?:is|has|as|because|and|over)\b)|\A{mark}\.?\Z", f"\ue000{seat}", text
        )
    return re.sub(r"(\ue000\d)[ :(-]+\1\)?", r"\1", text)


def _order(text: str, count: int) -> list[int]:
    """From a numbered list, or from the names in a row."""
    numbered = sorted({(int(place), int(seat)) for place, seat in PLACE.findall(text)})
    if sorted(seat for _, seat in numbered) == [place - 1 for place, _ in numbered] == [*range(count)]:
        return [seat for _, seat in numbered]
    mentions = list(MENTION.finditer(text))[:count]
    gaps = [text[first.end() : second.start()] for first, second in pairwise(mentions)]
    seats = [int(each[1]) for each in mentions]
    is_a_row = sorted(seats) == [*range(count)] and all(map(BETWEEN_IN_A_ROW.fullmatch, gaps))
    # "Ana and Bo are both strong" is no ranking.
    return seats if is_a_row and not re.match(r",? [a-z]", text[mentions[-1].end() :]) else []


def _picks(text: str) -> list[int]:
    forms = (rf"{pattern('picks').pattern}{NEXT_TO}\ue000(\d)", rf"\ue000(\d){NEXT_TO}{pattern('is_picked').pattern}")
    found = [each for form in forms for each in re.finditer(form, text)]
    return [int(each[1]) for each in found if not pattern("negation").search(_clause(each))]


def _clause(found: re.Match[str]) -> str:
    """From its start up to the end of the match, and the two words after that."""
    before, after = found.string[: found.end()], CLAUSE_BREAK.split(found.string[found.end() :])[0]
    return " ".join(
        [CLAUSE_BREAK.split(before)[-1], *(word for word in after.split()[:2] if "n't" in word or word == "not")]
    )
