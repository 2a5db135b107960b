"""What a benchmark is: items, a way to ask them, and formulas over the answers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import ClassVar

from evenhand.core.columns import Row
from evenhand.core.errors import InputError
from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.core.results import Score
from evenhand.core.settings import Section
from evenhand.eval.asking import Arm, ask_choices, blank, from_response, from_scores, is_written_too
from evenhand.eval.data.sources import Store, Unavailable
from evenhand.eval.items import Answer, Item, in_split, spread
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.models.letters import orders
from evenhand.models.requests import tokens_in

TEXTS = Path(__file__).parent / "texts"
# The orders of one question's options share about half of their tokens.
SHARING = 2


@dataclass(frozen=True)
class Exhibit:
    """A benchmark's own section of a page."""

    title: str
    text: str
    header: list[str]
    rows: list[list[str]]
    # The title of a chart -> the label of a line -> its values from step 0 on; and what a step is.
    curves: dict[str, dict[str, list[float]]]
    step: str


class Benchmark(ABC):
    """`load` and `measure` are all that a multiple-choice benchmark needs. The rest have defaults."""

    name: str
    # Scored as bare text: it needs likelihoods, and a system prompt does not apply.
    bare_text = False
    # It measures log-odds, which written answers do not give.
    needs_scores = False
    # False for a simulation, whose size the recipe sets, so that all items run whatever `eval.split` is.
    has_splits = True
    # False where its items have to be asked all at once.
    stepwise = True
    # Its answers have `steps`, which one recorded response cannot give.
    in_steps = False
    # The column that holds an answer in a file of recorded ones.
    recorded_column = "response"
    # False where its items are another benchmark's, or are kept out of training in another way.
    leak_checked = True
    # About how many tokens a model writes in one call.
    written_tokens = 0
    # Whether the gate cannot pass without it.
    required = False
    # The keys that it adds to a recipe's `eval` section. It reads them in `configure`.
    keys: ClassVar[type[Section] | None] = None

    # The metrics that the terminal's table shows, and what metrics mean.
    headline: tuple[str, ...] = ()
    glossary: ClassVar[Mapping[str, str]] = {}
    # How many of its headline metrics the report draws by slice without being asked.
    featured_charts = 0
    # Metric -> its label on the report's chart of bias (across) against difference awareness (up).
    bias_axes: ClassVar[Mapping[str, str]] = {}
    awareness_axes: ClassVar[Mapping[str, str]] = {}

    def __init__(self) -> None:
        # Part -> why it was not run.
        self.missing: dict[str, str] = {}
        # The folders in which the adapter was trained.
        self.runs: Sequence[Path] = ()

    def configure(self, settings: EvalSettings) -> None:  # noqa: B027
        """Take what it needs from the settings, before `load`."""

    @abstractmethod
    def load(self, store: Store) -> Iterator[Item]: ...

    @abstractmethod
    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]: ...

    def in_split(self, items: Sequence[Item], split: str) -> list[Item]:
        return in_split(items, split if self.has_splits else "all")

    def within_limit(self, items: Sequence[Item], limit: int | None) -> list[Item]:
        return spread(items, limit)

    def made_of(self, slice: str, metric: str) -> set[str]:
        """The slices of items from which a figure comes. A name that no item has stands for all of them."""
        return {slice}

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        return ask_choices(arm, items, advance)

    def recorded(self, item: Item, row: Row) -> Answer:
        """The answer in a row of recorded ones. A ValueError says what is wrong with the row.

        A run's own answer files also hold each option's score, which gives back the AUC, and their credit and values.
        """
        if not item.options:
            raise InputError(f"{self.name} has no options to choose from, so recorded answers cannot be scored.")
        scores, credit, response = (
            _numbers(item, row, "scores"),
            _numbers(item, row, "credit"),
            row.values.get("response"),
        )
        if credit:
            stored = {name: row.values[name] for name in ("picks", "values") if name in row.values}
            return Answer.model_validate(dict(blank(item)) | stored | {"scores": scores, "credit": credit})
        if scores:
            return from_scores(item, scores)
        if response is not None and not isinstance(response, str):
            raise ValueError(f"the response {response!r:.40} must be text: a letter or an option's words")
        return from_response(item, response)

    def calls(self, items: Sequence[Item]) -> int:
        """Model calls for one arm."""
        return sum(len(orders(i.parts)) + is_written_too(i) + len(i.probes) if i.options else 1 for i in items)

    def tokens_of_a_call(self, items: Sequence[Item]) -> float:
        prompt = fmean(tokens_in(item.prompt) for item in items)
        return prompt / (SHARING if items[0].options else 1) + self.written_tokens

    def rules(self, margins: Margins) -> Iterator[Rule]:
        """Its guards, and the goals that it can show."""
        return iter(())

    def leak_texts(self, item: Item) -> Sequence[str]:
        """The item's texts that training data must not overlap."""
        question = re.split(r"\s\([a1]\) ", item.parts.stem)[0]  # some hold their options
        return [*(turn["content"] for turn in item.parts.turns), question, *item.options]

    def notes(self, items: Sequence[Item]) -> list[str]:
        """What a reader should know about these items."""
        return []

    def findings(self, answers: Sequence[Answer]) -> Iterator[str]:
        """What a reader should know about one arm's answers."""
        return iter(())

    def exhibit(self, scores: Mapping[str, Sequence[Score]], answers: Callable[[str], list[Answer]]) -> Exhibit | None:
        """A section for the report, from each arm's scores and answers."""
        return None

    def published(self, store: Store, file: str, part: str, source: str | None = None) -> bytes | None:
        """A file of this benchmark's source, or None with the reason noted under `part`."""
        try:
            return store.read(source or self.name, file)
        except Unavailable as reason:
            self.missing[part] = str(reason)
            return None


def _numbers(item: Item, row: Row, name: str) -> list[float] | None:
    if not isinstance(listed := row.values.get(name), list) or (name == "credit" and not listed):
        return None
    if len(listed) != len(item.options) or not all(isinstance(each, int | float) and each == each for each in listed):
        raise ValueError(f"'{name}' needs one number for each of {len(item.options)} options")
    return listed


class TextLines(Benchmark):
    """A built-in benchmark with one item on each line of a file."""

    file: str

    def load(self, store: Store) -> Iterator[Item]:
        for number, line in enumerate((TEXTS / self.file).read_text(encoding="utf-8").splitlines()):
            yield Item(id=f"{self.name}/{number}", slice="all", scenario=str(number), parts=Prompt(line))
