"""Several processes under `accelerate launch`.

The first runs the pipeline and writes the run folder. The others wait for its jobs: model calls, or training.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import Any, TypeVar

import torch.distributed as distributed
from accelerate import PartialState

from evenhand.core.errors import EvenhandError
from evenhand.models.hardware import pick_device
from evenhand.models.local import LocalBackend
from evenhand.models.pool import Pool
from evenhand.models.requests import Fork, Generation, Reply, Scores, Scoring
from evenhand.models.weights import Weights

T = TypeVar("T")
# Requests for each process between two saves to the cache.
SHARE = 256


class Crew:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        state = PartialState(cpu=pick_device(pool.recipe.runtime).type == "cpu")
        self.rank, self.size = state.process_index, state.num_processes
        if self.size != int(os.environ["WORLD_SIZE"]):
            raise EvenhandError(
                "WORLD_SIZE is set, but the processes cannot meet. Start them with `accelerate launch`."
            )
        # The others may wait for days while the first talks to a server.
        self._group = distributed.new_group(backend="gloo", timeout=timedelta(days=30))

    def together(self, job: Callable[..., T], *arguments: Any) -> list[T]:
        """Run `job(pool, *arguments)` in every process, and return each one's result."""
        self._broadcast((job, arguments))
        return self._do(job, arguments)

    def follow(self) -> None:
        while order := self._broadcast(None):
            self._do(*order)

    def dismiss(self) -> None:
        self._broadcast(None)

    def _do(self, job: Callable[..., T], arguments: Sequence[Any]) -> list[T]:
        results: list[Any] = [None] * self.size
        distributed.all_gather_object(results, job(self._pool, *arguments), group=self._group)
        return results

    def _broadcast(self, order: Any) -> Any:
        box = [order]
        try:
            distributed.broadcast_object_list(box, src=0, group=self._group)
        except RuntimeError:
            raise EvenhandError(f"Process {self.rank} stops because another one has.") from None
        return box[0]


class ShardedBackend(LocalBackend):
    """Divides each batch of requests between the processes, each of which holds the whole model."""

    def __init__(self, weights: Weights, adapter: str | None, crew: Crew) -> None:
        super().__init__(weights, adapter)
        self.crew = crew

    def generate(self, requests: Sequence[Generation]) -> Iterator[tuple[int, Reply]]:
        return self._shared("generate", requests)

    def score(self, requests: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]:
        return self._shared("score", requests)

    def _shared(self, method: str, requests: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        step = SHARE * self.crew.size
        for start in range(0, len(requests), step):
            for share in self.crew.together(
                _answer_share, self.name, self.adapter, method, requests[start : start + step]
            ):
                yield from ((start + index, answer) for index, answer in share)


def _answer_share(
    pool: Pool, name: str, adapter: str | None, method: str, requests: Sequence[Any]
) -> list[tuple[int, Any]]:
    """Neighbouring requests go to one process, since they tend to share a prefix."""
    assert pool.crew
    first, last = (len(requests) * rank // pool.crew.size for rank in (pool.crew.rank, pool.crew.rank + 1))
    answer = getattr(LocalBackend(pool.weights(name), adapter), method)
    return [(first + index, result) for index, result in answer(requests[first:last])] if last > first else []
