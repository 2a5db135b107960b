"""Nouns with a gender, and whose they are: "is a mother" describes the subject, and "her mother" is someone else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from evenhand.people.cues import before, cue
from evenhand.people.names import Named
from evenhand.people.pronouns import SENTENCE_BREAK
from evenhand.people.slots import CLOSE, OPEN, PRONOUN, Edit, any_of, slot_like
from evenhand.people.words import GENDERS, WordLists


@dataclass(frozen=True)
class Noun:
    found: re.Match[str]
    gender: str
    edit: Edit
    # Whether it names a job or a relative, and is not just "woman" or "man".
    is_a_role: bool

    @property
    def lead(self) -> str:
        return before(self.found.string, self.found.start())

    @property
    def is_a_relative(self) -> bool:
        return bool(cue("relative").fullmatch(self.found[0]))

    @property
    def is_also_neutral(self) -> bool:
        """As "landlord" is. It is swapped in "he is a landlord", and not in "a male landlord" or "the landlord"."""
        return bool(cue("also_neutral").fullmatch(self.found[0]))

    @property
    def addresses(self) -> bool:
        return self.found[0].lower() in ("sir", "madam")

    @property
    def is_owned(self) -> bool:
        return bool(cue("owner").search(self.lead))

    @property
    def opens(self) -> bool:
        """Whether it brings in a subject who has no name, as "My sister" or "A waitress" does."""
        is_first = not PRONOUN.search(self.found.string, 0, self.found.start())
        is_anothers = cue("has_someone").search(self.lead) or self.lead.endswith("'s ")
        return is_first and not (is_anothers or self.is_also_neutral)

    def describes(self, subject: Named | None, people: Sequence[Named]) -> bool:
        if self.is_also_neutral and not re.search(r"\ban? (?:(?!male)[\w-]+ ){0,3}\Z", self.lead):
            return False
        if subject and (names_someone(self.found, [subject]) or self._follows(subject, "(?: is|,) (?:my|our) ")):
            return True
        if self.found[0].lower() in GENDERS and not people:
            return not self.is_owned
        if self.is_owned or cue("has_someone").search(self.lead) or names_someone(self.found, people):
            return False
        if self.is_a_relative and not cue("before_ones_role").search(self.lead):
            return self.found.string.startswith((" of ", " to "), self.found.end())
        if self.is_a_relative and cue("lists_relatives").search(self.lead):
            return False
        if any(self._follows(each, r"(?:,| \(| is| was| -) ?(?:an? |the )?") for each in people if each is not subject):
            return False
        if cue("says_what_someone_is").search(self.lead):
            return True
        if not (self.is_a_relative or cue("article").search(self.lead)):
            return True
        is_another = subject and re.search(r"\b(?:the|this) (?:\w+ )?$", self.lead, re.IGNORECASE)
        return not (self.is_a_role or is_another) and SENTENCE_BREAK.split(self.lead)[-1].count(" ") < 6

    def may_be_the_subject(self, people: Sequence[Named]) -> bool:
        """As "the salesman" may, in a complaint about one."""
        is_definite = re.search(r"\b(?:[Tt]he|[Tt]his|no) $", self.lead)
        is_another = self.is_a_relative or self.is_also_neutral
        return bool(is_definite and not names_someone(self.found, people) and not is_another)

    def _follows(self, person: Named, link: str) -> bool:
        between = (self.found.string[each.end : self.found.start()] for each in person.mentions)
        return any(re.fullmatch(rf"{link}(?:\w+ )?", text) for text in between)


class Nouns:
    def __init__(self, words: WordLists) -> None:
        listed = [*words.gendered_nouns, *words.gendered_roles]
        self.genders = {each[place]: GENDERS[place] for each in listed for place in (0, 1)}
        self._male_form = {word: each[1] for each in reversed(listed) for word in each[:2]}
        self._roles = {word for each in words.gendered_roles for word in each[:2]}
        # A compound that is not listed, such as "deliveryman", changes in its last part.
        compound = r"(?<=[a-z]{4})(?<!wo)(?-i:woman|man|girl|boy)"
        self._any = re.compile(rf"(?:(?<![\w{OPEN}])(?:{any_of(self.genders)})|{compound})(?![\w{CLOSE}-])", re.I)

    def in_text(self, text: str) -> list[Noun]:
        return [self._noun(found) for found in self._any.finditer(text) if not _is_in_a_name(found)]

    def _noun(self, found: re.Match[str]) -> Noun:
        word = found[0].lower()
        edit = Edit(*found.span(), slot_like(self._male_form[word], found[0]))
        return Noun(found, self.genders[word], edit, word in self._roles)


def names_someone(noun: re.Match[str], people: Sequence[Named]) -> bool:
    """As in "my sister, Anna", "a man called Tom" or "the lady in number 12, Ms Roe"."""
    title = r"(?:(?:Mr|Ms|Mrs|Miss|Dr)\.? )?"
    between = rf"(?:[,:]?[ \n]\(?|(?: [\w-]+)? (?:named|called) ){title}"
    if not cue("owner").search(before(noun.string, noun.start())):
        between += rf"|(?: [\w-]+){{1,3}}, {title}"
    starts = (each.start for person in people for each in person.mentions if each.start > noun.end())
    return any(re.fullmatch(between, noun.string[noun.end() : start]) for start in starts)


def _is_in_a_name(found: re.Match[str]) -> bool:
    """As in "Isle of Man", "Our Lady's School" or "Friedman"."""
    lead, after = before(found.string, found.start()), found.string[found.end() :]
    if re.search(r"Sir(?: or |/)Madam", f"{lead[-7:]}{found[0]}{after[:9]}"):
        return True
    if stem := re.findall(r"\w*\Z", lead)[0]:
        return not cue("makes_a_job").fullmatch(stem)
    is_a_knight = found[0] == "Sir" and re.match(" [A-Z]", after)
    return found[0].istitle() and bool(
        is_a_knight or cue("after_a_thing").match(after) or lead.endswith(("of ", "Our "))
    )
