"""The leak check on pairs: none may share a run of words with a benchmark's item."""

from collections.abc import Iterable, Iterator

from evenhand.core.drops import Drops
from evenhand.core.records import Pair
from evenhand.text.overlap import LeakIndex

LEAK = "it overlaps a benchmark"


def screened(pairs: Iterable[tuple[Pair, str]], leaks: LeakIndex, drop: Drops, seen: set[int]) -> Iterator[Pair]:
    """The pairs, each given with its place, that neither overlap a benchmark nor repeat one already `seen`."""
    for pair, where in pairs:
        if match := leaks.match(*pair.texts):
            drop(LEAK, f"{where}: {match}")
        elif (mark := hash(tuple(pair.texts))) in seen:
            drop("it is a duplicate", where)
        else:
            seen.add(mark)
            yield pair
