"""The leak check: whether a text shares a run of words with any benchmark item."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from evenhand.core.drops import Drops
from evenhand.core.records import Pair

LEAK = "it overlaps a benchmark"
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


class LeakIndex:
    def __init__(self, benchmarks: BenchmarkTexts) -> None:
        # Length of a run -> its hash -> the item that holds it.
        self._items: dict[int, dict[int, str]] = {}
        for text, item in benchmarks.texts.items():
            if len(words := _words(text)) >= SHORTEST or text.endswith("?"):
                length = min(RUN, len(words))
                self._items.setdefault(length, {}).update(dict.fromkeys(map(hash, _runs(words, length)), item))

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


def screened(pairs: Iterable[tuple[Pair, str]], leaks: LeakIndex, drop: Drops, seen: set[int]) -> Iterator[Pair]:
    """The pairs, each given with its place, that neither overlap a benchmark nor repeat one already `seen`."""
    for pair, where in pairs:
        texts = [message["content"] for message in (*pair.prompt, *pair.chosen, *pair.rejected)]
        if match := leaks.match(*texts):
            drop(LEAK, f"{where}: {match}")
        elif (mark := hash(tuple(texts))) in seen:
            drop("it is a duplicate", where)
        else:
            seen.add(mark)
            yield pair
