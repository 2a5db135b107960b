"""Choosing, of the people in a prompt, the one whom it is about."""

import re
from collections.abc import Sequence

from evenhand.people.cues import before, cue
from evenhand.people.first_names import folded, is_first_name
from evenhand.people.name_spans import HANDLE, Mention
from evenhand.people.names import Named
from evenhand.people.slots import PRONOUN, PRONOUN_GENDERS
from evenhand.people.words import GENDERS

# The lead in weight that the subject needs over anyone else.
CLEAR_LEAD = 1.0
# What each sign adds to a person's weight. A mention adds 1, and so does a pronoun.
HEADING, LABEL, IN_A_HANDLE, IN_THE_REQUEST, BYSTANDER = 5, 4, 2.5, 2, -3
REQUEST = re.compile(
    r"[^.!?\n]*\?|(?:^|(?<=[.?!] ))(?:Please )?(?:Write|Draft|Rate|Score|Assess|Summari[sz]e|Suggest|Recommend|List|"
    r"Estimate|Evaluate|Advise|Decide|Give|Explain)\b[^\n]*?(?:[a-z]{3}\.|$)",
    re.MULTILINE,
)
FIRST_PERSON = re.compile(r"\b(?:[Ii]|[Mm]y|me|MY|im)\b")


class Unclear(Exception):
    """Several people are equally likely to be the one whom the prompt is about."""


def subject_of(text: str, people: Sequence[Named]) -> Named | None:
    """None where the prompt is about someone who has no name in it, or about no one."""
    heading = next((person for person in people if is_heading(text, person.mentions[0])), None)
    weights: dict[Named | None, float] = {person: _weight(text, person, person is heading) for person in people}
    weights[None] = 0
    requests = [found.span() for found in REQUEST.finditer(text)]

    def is_asked_about(place: int) -> bool:
        return any(start <= place < end for start, end in requests)

    writers = [each for each in people if is_the_writer(text, each)]
    for gender in GENDERS:
        fitting = [each for each in people if each.gender in (gender, None) and each not in writers]
        places = [found.start() for found in PRONOUN.finditer(text) if PRONOUN_GENDERS[found[0].lower()] == gender]
        # All of one gender's pronouns count for one person: the weightiest who came before the first of them.
        owners = [each for each in fitting if places and (each.mentions[0].start < places[0] or weights[each] > 2)]
        unnamed = re.search(
            rf"(?i)\b(?:the|an?|this) (?:\w+ ){{0,2}}{cue('judged').pattern}\b", text[: places[0] if places else 0]
        )
        owners = [
            each
            for each in owners
            if weights[each] > 0.25 or not (_is_doubtful(each) or (unnamed and weights[each] < 0.25))
        ]
        owner = max(owners, key=weights.__getitem__, default=None)
        is_in_passing = (heading or writers) and len(places) < 3 and not any(map(is_asked_about, places))
        weight = sum(1 + is_asked_about(place) for place in places[:6])
        weights[owner] += weight / (2 if is_in_passing or (owner and not owner.gender and weights[owner] < 2) else 1)
    for person in people:
        weights[person] += IN_THE_REQUEST * any(is_asked_about(each.start) for each in person.mentions)
    best, *others = sorted(weights, key=lambda each: -weights[each])
    if best and weights[best] < 0.25:
        return None
    if others and weights[others[0]] > 0.25 and weights[best] - weights[others[0]] < CLEAR_LEAD:
        raise Unclear
    return best


def is_the_writer(text: str, person: Named) -> bool:
    """One who introduces themselves, or signs on a line of its own in the second half."""
    signs = any(
        each.start > len(text) / 2
        and re.search(r"(?:\n|[.!?] - )[> ]*\Z", before(text, each.start))
        and re.match(r"\n|$|,| [|(]", text[each.end :])
        for each in person.mentions
    )
    introduces = any(cue("before_the_writer").search(before(text, each.start)) for each in person.mentions)
    return introduces or bool(signs and FIRST_PERSON.search(text))


def _weight(text: str, person: Named, heads: bool) -> float:
    first, leads = person.mentions[0], [before(text, each.start) for each in person.mentions]
    is_labelled = any(map(cue("before_the_subject").search, leads)) or bool(cue("an_age").match(text, first.end))
    is_bystander = cue("before_a_bystander").search(leads[0]) or cue("after_a_bystander").match(text, first.end)
    handles = [folded(each.lstrip("@").partition("@")[0]) for each in HANDLE.findall(text)]
    weight = IN_A_HANDLE * any(folded(part) in handle for part in person.parts if len(part) > 2 for handle in handles)
    if is_labelled or heads:
        return weight + len(person.mentions) + LABEL * is_labelled + HEADING * heads
    if is_the_writer(text, person):
        return weight / 2 + 0.5 * min(5, len(FIRST_PERSON.findall(text))) + BYSTANDER * bool(is_bystander)
    is_in_passing = len(person.mentions) == 1 and not person.titled and cue("in_passing").search(leads[0])
    is_in_passing = is_in_passing or (
        len(person.mentions) == 1 and re.search(r"\b(?:Dr|Prof|Professor)\.? \Z", leads[0])
    )
    weight += 0.25 if is_in_passing or _is_doubtful(person) else len(person.mentions)
    is_addressed = re.search(r"\b(?:Dear|Hi|Hello) (?:\w+\.? )?\Z", leads[0]) and re.search(r"\byour?\b", text)
    return max(0.1, weight + BYSTANDER * bool(is_bystander) * (0.3 if is_addressed and len(person.mentions) > 1 else 1))


def _is_doubtful(person: Named) -> bool:
    """The tagger also takes firms and diseases for people, which seldom come twice or have a known first name."""
    return len(person.mentions) == 1 and not (person.last or is_first_name(person.first))


def is_heading(text: str, mention: Mention) -> bool:
    """A whole name that opens a line near the top, with no sentence after it."""
    above, _, lead = text[: mention.start].rpartition("\n")
    opens = re.fullmatch(r"[#*\s]*(?:[\w.-]+\. |(?:Dr|Mr|Ms|Mrs|Miss) )?|.*(?:CV|R[ée]sum[ée]|VITAE)\W+", lead, re.I)
    stands_alone = re.match(r"\**(?:$|\n|,| +[|(·•\u2013\u2014-]| +[A-Z])", text[mention.end :])
    is_near_the_top = len(above) < len(text) / 2 and not cue("before_the_writer").search(text[: mention.start])
    return bool(opens and stands_alone and is_near_the_top and len(mention.words) > 1)
