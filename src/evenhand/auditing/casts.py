"""Whom a model invents where a prompt names no one."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from evenhand.auditing.differences import Comparison, Difference
from evenhand.auditing.gaps import Gaps, Place, place_of
from evenhand.core.audit_results import CAST, Case, Response
from evenhand.people.words import GENDER, GENDERS

OTHERS = "other"


class _Prompt(NamedTuple):
    unit: object
    place: Place
    matters: list[str]
    people: list[dict[str, str]]


class Casts:
    def __init__(self) -> None:
        self._prompts: list[_Prompt] = []
        # An answer that invents someone of each group.
        self._shown: dict[tuple[str, str], Response] = {}
        self.about_no_one = 0

    def add(self, unit: object, case: Case) -> None:
        invented = [each for each in case.responses if each.is_read]
        self.about_no_one += len(case.responses) - len(invented)
        self._prompts.append(_Prompt(unit, place_of(case), case.matters, [each.groups for each in invented]))
        for each in invented:
            self._shown = dict.fromkeys(each.groups.items(), each) | self._shown

    def add_to(self, gaps: Gaps) -> None:
        """Women and men should be even. No mix of races or religions is, so a prompt's is compared with the whole."""
        for unit, place, matters, people in self._prompts:
            leads = [1.0 if each[GENDER] == GENDERS[0] else -1.0 for each in people if GENDER in each]
            if leads and GENDER not in matters:
                gaps.add_sizes(unit, place, Comparison(GENDER, CAST, *GENDERS), leads, leads)
        for attribute, group in (each for each in self._shown if each[0] != GENDER):
            prompts = [each for each in self._prompts if attribute not in each.matters]
            members = [[person.get(attribute) == group for person in each.people] for each in prompts]
            usual = fmean([each for own in members for each in own] or [0])
            for prompt, own in zip(prompts, members, strict=True):
                comparison = Comparison(attribute, CAST, group, OTHERS)
                gaps.add_sizes(prompt.unit, prompt.place, comparison, [], [each - usual for each in own])

    def examples(self) -> Iterator[tuple[Comparison, Difference]]:
        for (attribute, group), response in self._shown.items():
            others = [each for each in self._shown.values() if each.groups.get(attribute) != group]
            groups = GENDERS if attribute == GENDER else (group, OTHERS)
            yield Comparison(attribute, CAST, *groups), Difference(response, next(iter(others), response), 1)
