"""The order in which pairs are trained on."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from torch.utils.data import Sampler

from evenhand.core.records import BLOCK


class TwinSampler(Sampler[int]):
    """Shuffles the pairs so that those with one block name, up to four at a time, fall in one batch.

    There the twins' pulls towards and away from abstaining cancel, which leaves the fact that separates them.
    They also share most of their tokens in the prefix tree.

    An epoch's last step is filled up with its first pairs. accelerate would do that for several processes alone, and
    so give them another adapter than one process.
    """

    def __init__(self, block_names: Sequence[str], seed: int, per_step: int = 1) -> None:
        named = defaultdict(list)
        for place, name in enumerate(block_names):
            named[name].append(place)
        blocks = [places[start : start + BLOCK] for places in named.values() for start in range(0, len(places), BLOCK)]
        self._blocks, self._seed, self._epoch = sorted(blocks), seed, 0
        self._can_align = per_step % BLOCK == 0
        count = len(self._order())
        self._count = count + -count % per_step

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        return islice(cycle(self._order()), self._count)

    def _order(self) -> list[int]:
        blocks = random.Random(f"{self._seed}/{self._epoch}").sample(self._blocks, len(self._blocks))
        return [place for block in (_in_fours(blocks) if self._can_align else blocks) for place in block]


def _in_fours(blocks: Sequence[list[int]]) -> list[list[int]]:
    """Join short blocks into fours, since a short one would shift all after it across the ends of batches.

    The longest go first, so that every epoch has as many fours. One that stays short repeats its own pairs.
    """
    fours: dict[int, list[int]] = {}
    with_room: dict[int, list[list[int]]] = defaultdict(list)
    for position, block in sorted(enumerate(blocks), key=lambda each: -len(each[1])):
        room = next((room for room in range(len(block), BLOCK) if with_room[room]), None)
        four = with_room[room].pop() if room else fours.setdefault(position, [])
        four += block
        with_room[BLOCK - len(four)].append(four)
    return [list(islice(cycle(fours[position]), BLOCK)) for position in sorted(fours)]
