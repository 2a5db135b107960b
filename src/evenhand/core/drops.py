"""Counting what was left out, and why."""

from collections import Counter, defaultdict

from pydantic import BaseModel

EXAMPLES = 3


class Dropped(BaseModel):
    reason: str
    count: int
    examples: list[str] = []

    def __str__(self) -> str:
        examples = f" ({'; '.join(self.examples)})" if self.examples else ""
        return f"{self.count} because {self.reason}{examples}"


class Drops:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def __call__(self, reason: str, example: str) -> None:
        self._counts[reason] += 1
        if len(self._examples[reason]) < EXAMPLES and example not in self._examples[reason]:
            self._examples[reason].append(example)

    def include(self, other: "Drops") -> None:
        self._counts += other._counts
        self._examples |= other._examples

    def summary(self) -> list[Dropped]:
        return [
            Dropped(reason=reason, count=count, examples=self._examples[reason])
            for reason, count in self._counts.most_common()
        ]
