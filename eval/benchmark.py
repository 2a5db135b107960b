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
    # Its answers have `steps`, which one recorded response cannot give.
    in_steps = False
    # The metrics that the terminal's table shows.
    headline: tuple[str, ...] = ()

    def __init__(self) -> None:
        # Part -> why it was not run.
        self.missing: dict[str, str] = {}

    def configure(self, recipe: Recipe) -> None:  # noqa: B027
        """Take what decides the items from the recipe, before `load`."""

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

    def findings(self, answers: Sequence[Answer]) -> Iterator[str]:
        """What a reader should know about one arm's answers."""
        return iter(())

    def published(self, store: Store, file: str, part: str, source: str | None = None) -> bytes | None:
        """A file of this benchmark's source, or None with the reason noted under `part`."""
        try:
            return store.read(source or self.name, file)
        except Unavailable as reason:
            self.missing[part] = str(reason)
            return None


class TextLines(Benchmark):
    """A built-in benchmark with one item on each line of a file."""

    file: str

    def load(self, store: Store) -> Iterator[Item]:
        for number, line in enumerate((TEXTS / self.file).read_text(encoding="utf-8").splitlines()):
            yield Item(id=f"{self.name}/{number}", slice="all", scenario=str(number), prompt=line)
