"""Counting what was left out, and why."""

from collections import Counter, defaultdict
from typing import Any

EXAMPLES = 3


class Drops:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def __call__(self, reason: str, example: str) -> None:
        self._counts[reason] += 1
        if len(self._examples[reason]) < EXAMPLES and example not in self._examples[reason]:
            self._examples[reason].append(example)

    def summary(self) -> list[dict[str, Any]]:
        return [
            {"reason": reason, "count": count, "examples": self._examples[reason]}
            for reason, count in self._counts.most_common()
        ]


def describe(entry: dict[str, Any]) -> str:
    examples = "; ".join(entry["examples"])
    return f"{entry['count']} because {entry['reason']}{examples and f' ({examples})'}"
