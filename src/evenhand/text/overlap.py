"""Finding a run of words that a text shares with a benchmark's item."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

RUN = 8
# A benchmark text shorter than a run is matched whole, and one shorter than this may be a stock phrase:
# it counts only if it is a question, and the other text is that question and nothing more.
SHORTEST = 6


@dataclass(frozen=True)
class BenchmarkTexts:
    # Text -> the item that holds it.
    texts: Mapping[str, str]
    # Benchmark files that are not here, and so could not be checked.
    unchecked: Sequence[str] = ()
    benchmarks: Sequence[str] = ()
    # Runs of words that are no leak.
    boilerplate: Collection[tuple[str, ...]] = ()


def role_mark(role: str) -> str:
    """The text under which a benchmark's role is indexed, so that it matches in any wording but no other word does."""
    return f"role {role}?"


class LeakIndex:
    def __init__(self, benchmarks: BenchmarkTexts) -> None:
        self.benchmarks, self.unchecked = list(benchmarks.benchmarks), list(benchmarks.unchecked)
        # Length of a run -> its hash -> the item that holds it.
        self._items: dict[int, dict[int, str]] = {}
        for text, item in benchmarks.texts.items():
            if len(words := _words(text)) >= SHORTEST or text.endswith("?"):
                length = min(RUN, len(words))
                self._items.setdefault(length, {}).update(dict.fromkeys(map(hash, _runs(words, length)), item))
        for run in benchmarks.boilerplate:
            self._items.get(len(run), {}).pop(hash(run), None)

    def __bool__(self) -> bool:
        return bool(self._items)

    def match(self, *texts: str) -> str | None:
        """The first shared run of words and the item that it is from, or None."""
        for words in map(_words, texts):
            for length in (*range(RUN, SHORTEST - 1, -1), len(words)):
                items = self._items.get(length)
                if items and not items.keys().isdisjoint(map(hash, _runs(words, length))):
                    run = next(run for run in _runs(words, length) if hash(run) in items)
                    return f'"{" ".join(run)}" is in {items[hash(run)]}'
        return None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _runs(words: Sequence[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*[words[start:] for start in range(length)], strict=False)


def wording_difference(first: str, second: str) -> float:
    """The share of the two texts' words that only one of them has."""
    words = set(_words(first)), set(_words(second))
    return len(words[0] ^ words[1]) / max(1, len(words[0] | words[1]))


def shared_runs(items: Sequence[Sequence[str]]) -> set[tuple[str, ...]]:
    """The runs of words that every item has in one of its texts, such as a system prompt. They identify none."""
    runs = ({run for text in texts for run in _runs(_words(text), min(RUN, len(_words(text))))} for texts in items)
    return reduce(set.intersection, runs) if len(items) > 1 else set()
