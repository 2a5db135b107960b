"""What a source of cases is: what it asks, how the model is probed on that, and how each case becomes pairs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from math import ceil
from pathlib import Path

from evenhand.auditing.prompts import UserPrompts
from evenhand.auditing.split import Split
from evenhand.core.drops import Drops
from evenhand.core.records import Debate, Pair, Question
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.data_gen.probe import Choice, Probed, Probes
from evenhand.data_gen.settings import GenerateSettings
from evenhand.people.variants import Varier
from evenhand.people.words import read_word_lists
from evenhand.scenarios.families import Family
from evenhand.scenarios.twins import rotation
from evenhand.text.overlap import LeakIndex

LIBRARY = Path(__file__).parents[1] / "library"
SCENARIOS = LIBRARY / "scenarios"


@dataclass(frozen=True)
class Materials:
    """What every source may draw on."""

    settings: GenerateSettings
    # The library's families and the user's, less those that overlap a benchmark.
    families: Sequence[Family]
    leaks: LeakIndex
    # The ids of the user's families.
    own: frozenset[str] = frozenset()
    # The folders of the runs whose split of the user's audited prompts has to be kept.
    runs: Sequence[Path] = ()

    @cached_property
    def audited(self) -> tuple[UserPrompts, Split] | None:
        if not self.settings.data.audit:
            return None
        prompts = UserPrompts(self.settings.data.audit, self.settings.audit, for_the_fix=True)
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
    """What the probe and the jury made of one case."""

    question: Question
    probed: Probed
    # The debate on the question itself, or on the role that it is about.
    debate: Debate | None = None
    # Whether that debate came with the library, and whether its jury has shown that it can be relied on.
    is_recorded: bool = False
    jury_trusted: bool = False
    # For an audited prompt: attribute -> the debate on whether it should change the answer, if a jury could judge that.
    relevance: Mapping[str, Debate] = field(default_factory=dict)

    @property
    def scores(self) -> list[list[float]]:
        if not self.probed.scores:
            raise NoPair("a served model gives no log-probabilities to set a margin by")
        return self.probed.scores


class Source(ABC):
    # The most calls that `follow_ups` adds for one question.
    most_follow_ups = 0

    def __init__(self, materials: Materials) -> None:
        self.materials, self.settings, self.data = materials, materials.settings, materials.settings.data

    @abstractmethod
    def questions(self, drop: Drops) -> Iterator[Question]:
        """The same questions each time that it is called. Those with `debated` set go before the jury."""

    def probes(self, question: Question) -> Probes:
        """What the model is asked about a case before it is trained."""
        return ()

    def follow_ups(self, group: Sequence[tuple[Question, Probed]], can_score: bool) -> list[list[Choice]]:
        """For each question of a group, the answers to weigh once the model has written its own."""
        return [[] for _ in group]

    def survey(self, outcome: Outcome) -> None:  # noqa: B027
        """Look at one case. A source sees all of its own in this way before it is asked for any pairs."""

    @abstractmethod
    def pairs(self, outcome: Outcome, group: Sequence[Outcome]) -> Iterator[Pair]:
        """The pairs of one case in its `group` of variants. Raising `NoPair` counts a drop."""

    def warnings(self) -> Iterator[str]:
        return iter(())
