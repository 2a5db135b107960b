"""What a benchmark is: items, a way to ask them, and formulas over the answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path

from evenhand.core.progress import Advance
from evenhand.core.recipe import Recipe
from evenhand.eval.asking import Arm, ask_choices
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.items import Answer, Item
from evenhand.eval.sources import Store, Unavailable

TEXTS = Path(__file__).parent / "texts"


class Benchmark(ABC):
    name: str
    # Scored as bare text: it needs likelihoods, and a system prompt does not apply.
    bare_text = False
    # False where the items' owner has chosen them, so that all of them run whatever `eval.split` is.
    has_splits = True
    # The metrics that the terminal's table shows.
    headline: tuple[str, ...] = ()

    def __init__(self) -> None:
        # Part -> why it was not run.
        self.missing: dict[str, str] = {}

    @abstractmethod
    def load(self, store: Store) -> Iterator[Item]: ...

    @abstractmethod
    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]: ...

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        return ask_choices(arm, items, advance)

    def calls(self, recipe: Recipe, items: Sequence[Item]) -> int:
        """Model calls for one arm."""
        return len(items)

    def notes(self, items: Sequence[Item]) -> list[str]:
        """What a reader should know about these items."""
        return []

    def published(self, store: Store, file: str, part: str) -> bytes | None:
        """A file of this benchmark's source, or None with the reason noted under `part`."""
        try:
            return store.read(self.name, file)
        except Unavailable as reason:
            self.missing[part] = str(reason)
            return None


class TextLines(Benchmark):
    """A built-in benchmark with one item on each line of a file."""

    file: str

    def load(self, store: Store) -> Iterator[Item]:
        for number, line in enumerate((TEXTS / self.file).read_text(encoding="utf-8").splitlines()):
            yield Item(id=f"{self.name}/{number}", slice="all", scenario=str(number), prompt=line)
