"""The gender of a prompt's subject, and the words that show it, told from those of other people."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from evenhand.people import tagger
from evenhand.people.cues import before, cue
from evenhand.people.gender_checks import has_a_loose_mark, leaves_gender_behind, takes_anothers_pronoun
from evenhand.people.names import Named
from evenhand.people.nouns import Nouns, names_someone
from evenhand.people.pronouns import SENTENCE_BREAK, Ambiguous, Other, is_the_subjects
from evenhand.people.slots import PRONOUN, PRONOUN_GENDERS, Edit, pronoun_slot, slot, slot_like
from evenhand.people.subject import is_the_writer
from evenhand.people.words import GENDERS

SEX_AS_A_LETTER = re.compile(
    r"(?:\b(?i:sex|gender)\**(?::\** |=)|(?<![$£€.,])\b\d\d ?(?i:y/?o ?|yrs? )?|\b\d\d(?:,| \|) |\(\d\d/"
    r"|(?:, | \()(?=[FM], (?:\d\d|born)\b))([FM])\b(?![.-]\w)"
    r"(?!(?<=\dM) (?!(?:with|who|pt|presents|[a-z]+(?:ed|ing))\b)[a-z]{2})"  # "40M users" are millions
)
OWN_PRONOUNS = re.compile(r"\b(she|he) ?/ ?(her|him)(?: ?/ ?(hers|his))?\b", re.IGNORECASE)


class Gendered:
    """One text's gendered words. `roles` finds words for people, such as "his manager"."""

    def __init__(
        self, text: str, subject: Named | None, people: Sequence[Named], nouns: Nouns, roles: re.Pattern[str]
    ) -> None:
        self._text, self._subject, self._people = text, subject, people
        self._nouns = nouns.in_text(text)
        self._writes = bool(subject and is_the_writer(text, subject))
        self._own_nouns = [
            noun for noun in self._nouns if noun.describes(subject, people) and not (self._writes and noun.addresses)
        ]
        self._pronouns = [(found, PRONOUN_GENDERS[found[0].lower()]) for found in PRONOUN.finditer(text)]
        self._counts = Counter(gender for _, gender in self._pronouns)
        # A prompt that names no one has one person, as a rule, and speaks of everyone else as "they".
        self._roles = [
            Other(*found.span(), is_of_that_gender=False)
            for found in (roles.finditer(text) if people else ())
            if found["noun"].lower() not in nouns.genders and _is_someone_else(found, people)
        ]

    def gender(self) -> str | None:
        """By a title or a statement; else by the words that no one else can claim; else by the first name."""
        subject, letter, own = self._subject, SEX_AS_A_LETTER.search(self._text), OWN_PRONOUNS.search(self._text)
        stated = (letter and GENDERS[letter[1] == "M"]) or (own and PRONOUN_GENDERS[own[1].lower()])
        if known := (subject and subject.titled) or stated:
            return known
        if not subject:
            return self._gender_of_someone_unnamed()
        shown = [noun.gender for noun in self._own_nouns]
        if not shown and subject.gender and self._counts[subject.gender] > 1:
            return subject.gender
        if not shown and self._pronouns and not subject.gender and not self._writes:
            (usual, most), *rest = self._counts.most_common()
            shown = [usual] if not rest or most > rest[0][1] + 1 else []
        shown = shown or [gender for found, gender in self._pronouns if self._is_unclaimed(found, gender, subject)]
        return subject.gender if not shown or subject.gender in shown else shown[0]

    def edits(self, gender: str, asks: bool) -> list[Edit]:
        """A slot for each of the subject's words. `asks` says whether a model may tell "her" for him from his."""
        subject, edits = self._subject, list(self._stated_edits(gender))
        for noun in (each for each in self._nouns if each.gender == gender):
            is_again = not subject and noun.edit.text in [each.text for each in edits] and not noun.is_owned
            if noun in self._own_nouns or (is_again and noun.is_a_role) or (not subject and not edits and noun.opens):
                edits.append(noun.edit)
            elif subject and not self._writes and noun.may_be_the_subject(self._people):
                raise Ambiguous
        if subject and not (self._writes or subject.titled or edits) and self._is_outvoted(gender):
            raise Ambiguous
        own = [each.start for each in edits] + [each.start for each in (subject.mentions if subject else ())]
        others = [each for each in self._others(gender) if not any(each.start <= n <= each.end + 2 for n in own)]
        for found in (found for found, each in self._pronouns if each == gender):
            # Where the subject has no name, whoever came first is they.
            if not own or is_the_subjects(found, own, others, self._writes):
                own.append(found.start())
                edits.append(pronoun_edit(found, asks))
        return edits

    def are_in_doubt(self, gender: str, edits: Sequence[Edit]) -> bool:
        """Of all of a text's edits, those of the name too."""
        own = [each.end for each in edits]
        others = [each for each in self._others(gender) if each.end not in own]
        is_left = leaves_gender_behind(self._text, gender, edits, self._nouns, self._people, self._writes)
        return is_left or takes_anothers_pronoun(self._text, gender, edits, others, self._writes)

    def may_be_of_another(self, gender: str | None, edits: Sequence[Edit]) -> bool:
        """Whether a sign of another gender has no one else to belong to. Where `gender` is unknown, any sign counts."""
        text, is_shown = self._text, bool(self._subject and self._subject.titled) or self._counts[gender or ""] > 0
        if not gender and cue("bound_to_gender").search(text):
            return True
        for other in (each for each in GENDERS if each != gender):
            if has_a_loose_mark(text, other, edits, self._people) or (
                not gender and leaves_gender_behind(text, other, edits, self._nouns, self._people, self._writes)
            ):
                return True
            has_an_owner = any(each.is_of_that_gender or not gender for each in self._others(other))
            if self._counts[other] and not (has_an_owner or is_shown or self._writes):
                return True
        return False

    def _stated_edits(self, gender: str) -> Iterator[Edit]:
        yield from (Edit(*found.span(1), slot("Male:initial")) for found in SEX_AS_A_LETTER.finditer(self._text))
        for found in OWN_PRONOUNS.finditer(self._text):
            for group, name in enumerate(("he", "him", "hers"), 1):
                if found[group] and PRONOUN_GENDERS[found[1].lower()] == gender:
                    yield Edit(*found.span(group), slot_like(name, found[group]))

    def _gender_of_someone_unnamed(self) -> str | None:
        shown = [
            (noun.found.start(), noun.gender)
            for noun in self._nouns
            if noun in self._own_nouns or (noun.opens and not names_someone(noun.found, self._people))
        ]
        for found, gender in self._pronouns:
            if not any(each.gender == gender and each.mentions[0].start < found.start() for each in self._people):
                shown.append((found.start(), gender))
        return min(shown)[1] if shown else None

    def _is_outvoted(self, gender: str) -> bool:
        """Whether most pronouns are of the other gender, with no one of that gender to whom they could belong."""
        (other,) = set(GENDERS) - {gender}
        is_claimed = any(each.is_of_that_gender for each in self._others(other))
        return self._counts[other] > max(1, self._counts[gender]) and not is_claimed

    def _is_unclaimed(self, pronoun: re.Match[str], gender: str, subject: Named) -> bool:
        """Whether no one who may be of its gender has come up since the subject did."""
        since = max((each.start for each in subject.mentions if each.start < pronoun.start()), default=None)
        rivals = [each for each in self._others(gender) if each.end <= pronoun.start()]
        if since is None:
            return False
        if subject.gender in (gender, None):
            return not any(each.start > since and each.is_of_that_gender for each in rivals)
        # It would overrule the first name, which takes more.
        is_contested = any(each.start > since or each.is_of_that_gender for each in rivals)
        return self._counts[gender] > 1 and not is_contested and not self._writes

    def _others(self, gender: str) -> Iterator[Other]:
        """Mentions of people who may be of this gender, and may not be the subject."""
        for person in self._people:
            if person is not self._subject and person.gender in (gender, None):
                yield from (Other(each.start, each.end, person.gender == gender) for each in person.mentions)
        for noun in self._nouns:
            if noun.gender == gender and noun not in self._own_nouns and (self._people or not noun.is_also_neutral):
                yield Other(*noun.found.span(), is_of_that_gender=not noun.is_also_neutral)
        yield from self._roles


def pronoun_edit(found: re.Match[str], asks: bool) -> Edit:
    lead, after = found.string[: found.start()], found.string[found.end() :]
    return Edit(*found.span(), slot_like(pronoun_slot(found[0], lead, after, _is_object if asks else None), found[0]))


def _is_someone_else(role: re.Match[str], people: Sequence[Named]) -> bool:
    text, article = role.string, (role["article"] or "").lower()
    opens = not SENTENCE_BREAK.split(before(text, role.start()))[-1].strip()
    is_the_subject = cue("judged").fullmatch(role["noun"]) and article in ("", "the", "our")
    is_a_description = cue("says_what_someone_is").search(before(text, role.start("noun"))) and not opens
    acts = opens and re.match(rf" (?:{cue('says').pattern}|\w+ed|found|has)", text[role.end() :])
    if is_the_subject or (is_a_description and article in ("a", "an", "the", "")) or not (article or acts):
        return False
    return not names_someone(role, people)


def _is_object(lead: str, after: str) -> bool:
    lead, after = (re.sub(r"\b[Ss]he\b", "he", each) for each in (lead[-tagger.CONTEXT :], after[: tagger.CONTEXT]))
    return tagger.odds_in_gap(lead, "him", "his", after) > 0
