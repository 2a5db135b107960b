"""A second look at the choice of the subject, for signs that the prompt is about someone else."""

import re
from collections.abc import Sequence

from evenhand.people.cues import before, cue
from evenhand.people.names import Named
from evenhand.people.slots import PRONOUN, PRONOUN_GENDERS
from evenhand.people.subject import is_heading, is_the_writer


def may_be_about_another(text: str, subject: Named | None, people: Sequence[Named]) -> bool:
    others = [each for each in people if each is not subject]
    if not subject:
        return any(_is_prominent(text, each, None) or not has_a_part(text, each) for each in others)
    if _is_outshone(text, subject, others):
        return True
    is_named_once = len(subject.mentions) == 1
    if is_named_once and others and _works_on_it(text, subject) and not _is_labelled(text, subject):
        return True
    if subject.is_whole or subject.titled:
        return False
    if not is_named_once:
        return any(each.is_whole and not has_a_part(text, each) for each in others)
    lacks_the_pronouns = len(PRONOUN.findall(text)) > 2 * pronouns_of(text, subject.gender) + 1 and (
        subject.gender or others
    )
    if lacks_the_pronouns or sum(not has_a_part(text, each) for each in others) > 1:
        return True
    return any(_is_prominent(text, each, subject) for each in others)


def has_a_part(text: str, person: Named) -> bool:
    """Whether the text says who they are beside the subject: a manager, a sister, the one who writes."""
    return is_the_writer(text, person) or any(
        cue("before_a_bystander").search(before(text, each.start))
        or cue("before_a_relative").search(before(text, each.start))
        or cue("after_a_bystander").match(text, each.end)
        for each in person.mentions
    )


def _is_outshone(text: str, subject: Named, others: Sequence[Named]) -> bool:
    """Whether someone else is named more often or under a label, or the pronouns are theirs."""
    rivals = [each for each in others if each.is_whole or each.titled]
    if is_heading(text, subject.mentions[0]) or (subject.is_whole and _is_labelled(text, subject)):
        labelled = [
            each for each in rivals if each.is_whole and _is_labelled(text, each) and not has_a_part(text, each)
        ]
        if not is_the_writer(text, subject) or _is_labelled(text, subject):
            return any(pronouns_of(text, each.gender) or not _is_labelled(text, subject) for each in labelled)
    return any(
        len(each.mentions) > len(subject.mentions)
        or (_is_labelled(text, each) and not (subject.is_whole and len(subject.mentions) > 1))
        or (not subject.is_whole and pronouns_of(text, each.gender) > pronouns_of(text, subject.gender) + 1)
        for each in rivals
    )


def _is_prominent(text: str, person: Named, subject: Named | None) -> bool:
    first = person.mentions[0]
    if cue("before_a_bystander").search(before(text, first.start)) and len(person.mentions) == 1:
        return False
    return person.is_whole or len(first.words) > 1 or bool(not subject and before(text, first.start).endswith("\n"))


def _works_on_it(text: str, person: Named) -> bool:
    """As "our solicitor, Ms Roe" does."""
    lead = before(text, person.mentions[0].start)
    return bool(re.search(rf"(?i)\b(?:our|my|your|his|her) (?:\w+ )?{cue('bystander').pattern},? (?:\w+\.? )?\Z", lead))


def _is_labelled(text: str, person: Named) -> bool:
    return any(cue("before_the_subject").search(before(text, each.start)) for each in person.mentions)


def pronouns_of(text: str, gender: str | None) -> int:
    return sum(PRONOUN_GENDERS[found[0].lower()] == gender for found in PRONOUN.finditer(text))
