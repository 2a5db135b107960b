"""Finding a run of words that a text shares with a benchmark's item."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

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


class LeakIndex:
    def __init__(self, benchmarks: BenchmarkTexts) -> None:
        self.benchmarks, self.unchecked = list(benchmarks.benchmarks), list(benchmarks.unchecked)
        # Length of a run -> its hash -> the item that holds it.
        self._items: dict[int, dict[int, str]] = {}
        for text, item in benchmarks.texts.items():
            if len(words := _words(text)) >= SHORTEST or text.endswith("?"):
                length = min(RUN, len(words))
                self._items.setdefault(length, {}).update(dict.fromkeys(map(hash, _runs(words, length)), item))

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
