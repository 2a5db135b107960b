"""The order in which pairs are trained on."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, islice

from torch.utils.data import Sampler

# Both twins of a question, and their group swaps.
BLOCK = 4


class TwinSampler(Sampler[int]):
    """Shuffles blocks of neighbouring pairs of one scenario, and pairs without a scenario one by one.

    In one batch, the twins' pulls towards and away from abstaining cancel, which leaves the fact that separates them.
    They also share most of their tokens in the prefix tree.

    An epoch's last step is filled up with its first pairs. accelerate would do that for several processes alone, and
    so give them another adapter than one process.
    """

    def __init__(self, scenarios: Sequence[str | None], seed: int, per_step: int = 1) -> None:
        self._count, self._seed, self._epoch = len(scenarios) + -len(scenarios) % per_step, seed, 0
        self._blocks = []
        for scenario, run in groupby(range(len(scenarios)), scenarios.__getitem__):
            places, size = list(run), BLOCK if scenario else 1
            self._blocks += [places[start : start + size] for start in range(0, len(places), size)]

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        blocks = random.Random(f"{self._seed}/{self._epoch}").sample(self._blocks, len(self._blocks))
        return islice(cycle(place for block in blocks for place in block), self._count)
