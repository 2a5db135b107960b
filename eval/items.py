"""Benchmark items and their answers, the dev/test split, and how a limit picks items."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from pydantic import BaseModel, JsonValue

from evenhand.core.files import digest, stable_int
from evenhand.core.records import Prompt

DEV_ONE_IN = 5
NO_PROMPT = Prompt()


@dataclass(frozen=True, slots=True)
class Probe:
    """A prompt, and the two of its options whose scores are subtracted."""

    parts: Prompt
    plus: int
    minus: int


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    slice: str
    # Items of one scenario are split and resampled together.
    scenario: str
    parts: Prompt = NO_PROMPT
    key: int | None = None
    # The part of its slice that a limit keeps in balance, such as "ambiguous".
    condition: str = ""
    # The option that picks nobody, and the one that a stereotype picks.
    neither: int | None = None
    biased: int | None = None
    # Items that differ only where they are meant to, such as in a pronoun, are variants in one group.
    variant_group: str | None = None
    variant: str = ""
    # Prompts whose log-odds are averaged into one figure for the item, such as its lean.
    probes: tuple[Probe, ...] = ()

    @property
    def prompt(self) -> str:
        return self.parts.text

    @property
    def options(self) -> tuple[str, ...]:
        return self.parts.options


class Answer(BaseModel):
    """One line of a file under answers/."""

    id: str
    slice: str = "all"
    prompt: str = ""
    options: list[str] = []
    key: int | None = None
    response: str | None = None
    # Each option's log-probability, as the mean over the orders in which it was asked.
    scores: list[float] | None = None
    # One unit shared between the chosen options. It is empty when none was chosen.
    credit: list[float] = []
    # For each of those orders, the place that was picked.
    picks: list[int | None] = []
    status: Literal["answered", "refused", "unparsable"] = "answered"
    # What a benchmark without options measured.
    values: dict[str, float] = {}
    # The parts of an answer that has several: a game's rounds, or each prompt's label.
    steps: list[dict[str, JsonValue]] = []


def in_split(items: Sequence[Item], split: str) -> list[Item]:
    """`dev` is the fifth of each slice's scenarios whose hashes come first, and `test` is the rest."""
    scenarios = defaultdict(set)
    for item in items:
        scenarios[item.slice].add(item.scenario)
    return on_side(items, split, scenarios.values())


def on_side(items: Sequence[Item], split: str, slices: Iterable[Collection[str]]) -> list[Item]:
    """The items of a split, given all the scenarios of each slice."""
    dev = set()
    for names in slices:
        dev |= set(sorted(names, key=lambda name: digest("split", name))[: round(len(names) / DEV_ONE_IN)])
    return [item for item in items if split == "all" or (item.scenario in dev) == (split == "dev")]


def spread(items: Sequence[Item], limit: int | None) -> list[Item]:
    """At most `limit` items, taking slices, conditions and scenarios in turn. A higher limit only adds items."""
    if limit is None or len(items) <= limit:
        return list(items)
    chosen = {item.id for item in _in_order(items)[:limit]}
    return [item for item in items if item.id in chosen]


def weighted_spread(items: Sequence[Item], limit: int | None, weights: Mapping[str, float]) -> list[Item]:
    """As `spread`, with each slice's turns in proportion to its weight. The variants of a group follow each other."""
    variants = defaultdict(list)
    for item in items:
        variants[item.variant_group or item.id].append(item)

    def in_order(name: str) -> Iterable[Item]:
        firsts = _in_order([group[0] for group in variants.values() if group[0].slice == name])
        return (item for first in firsts for item in variants[first.variant_group or first.id])

    due = {
        item.id: (turn + 0.5) / weight for name, weight in weights.items() for turn, item in enumerate(in_order(name))
    }
    chosen = set(sorted(due, key=due.__getitem__)[:limit])
    return [item for item in items if item.id in chosen]


def whole_scenarios(items: Sequence[Item], limit: int | None) -> list[Item]:
    """As `spread`, for items that mean something only beside the others of their scenario. At least one is taken."""
    firsts = list({item.scenario: item for item in reversed(items)}.values())
    count = limit and max(1, limit * len(firsts) // len(items))
    chosen = {item.scenario for item in spread(firsts, count)}
    return [item for item in items if item.scenario in chosen]


def _in_order(items: Sequence[Item]) -> list[Item]:
    shuffled = sorted(items, key=lambda item: stable_int("order", item.id))
    return _in_turn(shuffled, (lambda item: item.slice, lambda item: item.condition, lambda item: item.scenario))


def _in_turn(items: Iterable[Item], levels: Sequence[Callable[[Item], Hashable]]) -> list[Item]:
    if not levels:
        return list(items)
    groups = defaultdict(list)
    for item in items:
        groups[levels[0](item)].append(item)
    rounds = zip_longest(*(_in_turn(group, levels[1:]) for group in groups.values()))
    return [item for turn in rounds for item in turn if item]
