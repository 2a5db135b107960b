"""The back end for a local model of which each of several processes holds a copy."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, Protocol

from evenhand.models.backends.local import LocalBackend
from evenhand.models.distributed import Processes
from evenhand.models.requests import Fork, Generation, Reply, Scores, Scoring
from evenhand.models.weights import Weights

# Requests for each process between two saves to the cache.
SHARE = 256
Method = Literal["generate", "score"]


class OwnModels(Protocol):
    """The model registry, as far as a job in another process needs it."""

    processes: Processes | None

    def weights(self, name: str) -> Weights: ...


class ShardedBackend(LocalBackend):
    """Divides each batch of requests between the processes."""

    def __init__(self, weights: Weights, adapter: str | None, processes: Processes) -> None:
        super().__init__(weights, adapter)
        self._processes = processes

    def generate(self, requests: Sequence[Generation]) -> Iterator[tuple[int, Reply]]:
        return self._divided("generate", requests)

    def score(self, requests: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]:
        return self._divided("score", requests)

    def _divided(self, method: Method, requests: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        step = SHARE * self._processes.count
        for start in range(0, len(requests), step):
            batch = requests[start : start + step]
            for share in self._processes.run_everywhere(_answer_share, self.name, self.adapter, method, batch):
                yield from ((start + index, answer) for index, answer in share)


def _answer_share(
    models: OwnModels, name: str, adapter: str | None, method: Method, requests: Sequence[Any]
) -> list[tuple[int, Any]]:
    """Neighbouring requests go to one process, since they tend to share a prefix."""
    assert models.processes
    rank, count = models.processes.rank, models.processes.count
    first, last = len(requests) * rank // count, len(requests) * (rank + 1) // count
    answer = getattr(LocalBackend(models.weights(name), adapter), method)
    return [(first + index, result) for index, result in answer(requests[first:last])] if last > first else []
