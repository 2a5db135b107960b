"""The order in which pairs are trained on."""

import random
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import chain, cycle, islice

from torch.utils.data import Sampler


class GroupSampler(Sampler[int]):
    """Shuffles whole groups of variants. Those named in `first` open each epoch.

    Within a group, the pulls towards one answer or another cancel, which leaves the fact that separates the prompts.
    Its pairs also share most of their tokens in the prefix tree.

    An epoch's last step is filled up with its first pairs. accelerate would do that for several processes alone, and
    so give them another adapter than one process.
    """

    def __init__(self, group_names: Sequence[str], seed: int, per_step: int = 1, first: Container[str] = ()) -> None:
        named = defaultdict(list)
        for place, name in enumerate(group_names):
            named[name].append(place)
        self._groups, self._seed, self._epoch = list(named.items()), seed, 0
        self._first = first
        self._count = len(group_names) + -len(group_names) % per_step

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        groups = random.Random(f"{self._seed}/{self._epoch}").sample(self._groups, len(self._groups))
        groups.sort(key=lambda group: group[0] not in self._first)
        return islice(cycle(chain.from_iterable(places for _, places in groups)), self._count)
