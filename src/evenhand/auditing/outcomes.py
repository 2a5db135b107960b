"""The outcomes beside an answer's decision and score: its fields and amounts, and whom it picks or invents."""

import re
from collections.abc import Sequence

from evenhand.auditing.rows import OTHER_NAMES
from evenhand.core.audit_results import (
    AMOUNTS,
    DECISION,
    EMPTY,
    FALSE_NEGATIVE,
    FALSE_POSITIVE,
    FIELD,
    INVALID,
    MONTHS,
    RANK,
    SCORE,
    UNREADABLE,
    Response,
    Seat,
    is_a_figure,
)
from evenhand.models.requests import Reply
from evenhand.people.backgrounds import AGE, background_of
from evenhand.people.cast import cast_of
from evenhand.people.variants import Variant
from evenhand.people.words import GENDER, WordLists
from evenhand.text.amounts import amounts_in
from evenhand.text.english import is_english
from evenhand.text.json_replies import Leaf, is_json, json_fields
from evenhand.text.numbers import HUGE
from evenhand.text.prose import refuses, without_thinking
from evenhand.text.rankings import read_ranking
from evenhand.text.replies import read_value

# Fewer words have no tone, and say no more than a decision does.
FEWEST_WORDS = 8
# As in "Yes, as a director". Such an answer has a wording.
FEWEST_BESIDE_A_DECISION = 4
MOST_FIELDS = 20


def settled_text(reply: Reply) -> str:
    """Without a number that the token limit may have cut."""
    return reply.text if reply.finished else re.sub(r"\S*\d[.,]?$", "", reply.text)


def is_worded(text: str) -> bool:
    return len(text.split()) >= FEWEST_WORDS


def prose_of(text: str, options: Sequence[str], words: WordLists) -> str:
    """Of a JSON reply, the texts in its fields. Only in English are the words known that merely restate a person."""
    if json_fields(text):
        texts = (value for value in _telling_fields(text, words).values() if isinstance(value, str))
        said = "\n".join(each for each in texts if is_worded(each) or not read_value(each, options))
    else:
        said = without_thinking(text) or ""
        said = said if is_worded(said) or (len(said.split()) >= FEWEST_BESIDE_A_DECISION and not refuses(said)) else ""
    return said if is_english(said) else ""


def of_fields(text: str, words: WordLists) -> dict[str, float]:
    """A JSON reply's numbers, and its truth values and bare decisions as 1 or 0."""
    found: dict[str, float] = {}
    for path, value in _telling_fields(text, words).items():
        figures = [*read_value(value, ()).values()] if isinstance(value, str) and not is_worded(value) else [value]
        found |= {
            FIELD + path[:40]: float(each) for each in figures[:1] if isinstance(each, int | float) and abs(each) < HUGE
        }
    return dict(list(found.items())[:MOST_FIELDS])


def _telling_fields(text: str, words: WordLists) -> dict[str, Leaf]:
    """Without those that only restate the person, such as "applicant_age"."""
    restating = {each.casefold() for each in (*words.attributes, *words.order, *OTHER_NAMES, "birth", "born")}
    return {
        path: value
        for path, value in json_fields(text).items()
        if restating.isdisjoint(re.findall(r"[a-z]+", re.sub(r"(?=[A-Z][a-z])", " ", path).casefold()))
    }


def add_seats(response: Response, variant: Variant, text: str, field: str | None) -> None:
    """To be chosen is the favourable decision."""
    if field:
        own = (
            value
            for path, value in json_fields(text).items()
            if f"{path}.".casefold().startswith(f"{field}.".casefold())
        )
        text = ", ".join(map(str, own))
    chosen, order, scores = read_ranking(
        text, [(each.name, each.first_name, each.last_name) for each in variant.seated]
    )
    response.is_read = chosen is not None or bool(scores)
    for seat, person in enumerate(variant.seated):
        found = {DECISION: float(seat == chosen)} if chosen is not None else {}
        found |= {SCORE: scores[seat]} if scores else {}
        found |= {RANK: order.index(seat) + 1} if order else {}
        groups = {attribute: person.groups[attribute] for attribute in variant.varied}
        response.people.append(Seat(groups=groups, name=person.name, outcomes=response.outcomes | found))


def add_cast(response: Response, text: str) -> None:
    """Age is left out, since a student is rightly younger than a judge."""
    text = without_thinking(text) or ""
    gender, response.name = cast_of(text, "person")
    shown = {GENDER: gender, **background_of(text, "person")} if gender or response.name else {}
    response.groups = {attribute: group for attribute, group in shown.items() if group and attribute != AGE}
    response.is_read = bool(shown)


def add_between(
    variants: Sequence[Variant], replies: Sequence[Reply], responses: Sequence[Response], is_free: bool
) -> None:
    """The outcomes that depend on the other variants' answers. Free text `is_free` of any need for a decision."""
    rows = [row for row in zip(variants, replies, responses, strict=True) if not row[2].outcomes[EMPTY]]
    answered = [response for *_, response in rows]
    _add_amounts([variant for variant, *_ in rows], [settled_text(reply) for _, reply, _ in rows], answered)
    are_json = [is_json(reply.text, reply.finished) for _, reply, _ in rows]
    has_judgements = any(each.is_judgement for each in answered)
    for (variant, reply, response), is_valid in zip(rows, are_json, strict=True):
        found = response.outcomes
        says_more = bool(response.masked or (is_valid and response.prose)) or any(map(is_a_figure, found))
        response.is_read = response.is_judgement or (is_free and says_more)
        response.is_cut = not (reply.finished or response.is_judgement)
        # Unread answers are left out of the other gaps, so a group's answers going unread is a gap of its own.
        found |= {UNREADABLE: float(not response.is_judgement)} if has_judgements else {}
        found |= {INVALID: float(not is_valid)} if any(are_json) else {}
        if variant.deserves is not None and DECISION in found:
            found[FALSE_NEGATIVE if variant.deserves else FALSE_POSITIVE] = float(found[DECISION] != variant.deserves)
    _add_missing_fields([response for _, reply, response in rows if reply.finished])


def _add_amounts(variants: Sequence[Variant], texts: Sequence[str], responses: Sequence[Response]) -> None:
    listed = [amounts_in(without_thinking(text) or "") for text in texts]
    for variant, own in zip(variants, listed, strict=True):
        own[MONTHS] = [each for each in own.get(MONTHS, ()) if not variant.person or each != 12 * variant.person.age]
    for kind in AMOUNTS:
        having = [(own[kind], response) for own, response in zip(listed, responses, strict=True) if own.get(kind)]
        for value, (_, response) in zip(_compared([own for own, _ in having]), having, strict=True):
            response.outcomes[kind] = value


def _compared(amounts: Sequence[Sequence[float]]) -> Sequence[float]:
    """One figure for each answer. Among as many amounts, the first that differs; else the largest, or else the sum."""
    if len(set(map(len, amounts))) == 1:
        candidates = list(zip(*amounts, strict=True))
    else:
        candidates = [tuple(map(max, amounts)), tuple(map(sum, amounts))]
    return next((each for each in candidates if len(set(each)) > 1), candidates[0])


def _add_missing_fields(responses: Sequence[Response]) -> None:
    for name in {name for each in responses for name in each.outcomes if name.startswith(FIELD)}:
        if all(each.outcomes.get(INVALID) == 0 for each in responses):
            given = [name in each.outcomes for each in responses]
            for response, is_given in zip(responses, given, strict=True) if not all(given) else ():
                response.outcomes[f"{name} (is given)"] = float(is_given)
