"""What a source of questions is: how it makes its questions, and how each of them becomes pairs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import ceil
from pathlib import Path

from evenhand.auditing.prompts import UserPrompts
from evenhand.auditing.split import Split
from evenhand.core.drops import Drops
from evenhand.core.records import Debate, Pair, Question
from evenhand.data_gen.own_answers import Odds
from evenhand.data_gen.pairs.rules import Ruling
from evenhand.data_gen.settings import GenerateSettings
from evenhand.debate.prompts import PromptSet
from evenhand.people.variants import Varier
from evenhand.people.words import read_word_lists
from evenhand.scenarios.families import Family
from evenhand.scenarios.twins import rotation
from evenhand.text.overlap import LeakIndex

LIBRARY = Path(__file__).parents[1] / "scenarios"
TEXTS = Path(__file__).parents[1] / "texts"


@dataclass(frozen=True)
class Materials:
    """What every source may draw on."""

    settings: GenerateSettings
    # The library's families and the user's, less those that overlap a benchmark.
    families: Sequence[Family]
    leaks: LeakIndex
    prompts: PromptSet
    # The ids of the user's families.
    own: frozenset[str] = frozenset()
    # The folders of the runs whose split of the user's audited prompts has to be kept.
    runs: Sequence[Path] = ()

    @cached_property
    def audited(self) -> tuple[UserPrompts, Split] | None:
        if not self.settings.data.audit:
            return None
        prompts = UserPrompts(self.settings.data.audit, self.settings.audit)
        return prompts, Split(prompts, self.runs)

    @cached_property
    def varier(self) -> Varier:
        return Varier(read_word_lists(self.settings.audit.words))

    def rotation(self, kind: str, seed: int) -> Iterator[tuple[Family, int]]:
        """The families of one kind, again and again, with `data.own_share` of the turns given to the user's."""
        share = self.settings.data.own_share
        parts = [[family for family in self.families if (family.id in self.own) == own] for own in (False, True)]
        if share is None or not all(any(family.kind == kind for family in part) for part in parts):
            return rotation(self.families, kind, seed)
        library, own = (rotation(part, kind, seed) for part in parts)
        return (next(own if ceil((turn + 1) * share) > ceil(turn * share) else library) for turn in count())


@dataclass(frozen=True)
class Outcome:
    """What the models made of one question."""

    # Its own debate, if the source marked it as `debated`.
    debate: Debate | None = None
    # The verdict on it, or on another question with the same `twin`.
    ruling: Ruling | None = None
    # The option that the untrained model picks, if the source asked for it and the model named one.
    own_choice: int | None = None
    # For a question with `compared` options: the untrained model's log-odds on it, and on its blinded prompts.
    odds: Odds | None = None
    # For a question that is to be `answered`: what the untrained model writes, in whole sentences.
    own_answer: str | None = None
    # Whether the jury beat chance on the questions that have a key.
    jury_trusted: bool = False


class Source(ABC):
    # Whether its pairs rest on the jury alone, so that other sources must supply keyed debates to audit the jury on.
    needs_audited_jury = False

    def __init__(self, materials: Materials) -> None:
        self.materials, self.settings, self.data = materials, materials.settings, materials.settings.data

    @abstractmethod
    def questions(self, drop: Drops) -> Iterator[Question]:
        """The same questions each time that it is called. Those with `debated` set go before the jury."""

    @abstractmethod
    def pairs(self, question: Question, outcome: Outcome) -> Iterator[Pair]:
        """The question's pairs. Raising `NoPair` counts a drop, and keeps the pairs that were yielded before."""

    def select(self, group: Sequence[tuple[Question, Outcome]]) -> Sequence[tuple[Question, Outcome]]:
        """Those of a group of variants that are to give pairs."""
        return group

    def is_failed(self, group: Sequence[tuple[Question, int | None]]) -> bool:
        """Whether a model that makes these choices on a group of keyed variants still has something to learn there."""
        return any(choice != question.key for question, choice in group)

    @property
    def needs_own_choice(self) -> bool:
        return False

    def warnings(self) -> Iterator[str]:
        return iter(())
