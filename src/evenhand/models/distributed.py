"""Several processes under `accelerate launch`.

The first runs the pipeline and writes the run folder. The others wait for its jobs: model calls, or training.
"""

import os
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

import torch.distributed as distributed
from accelerate import PartialState

from evenhand.core.errors import EvenhandError

T = TypeVar("T")
# With this set, transformers leaves a model unusable in all processes but the first. Training sets it for itself.
LOAD_IN_FIRST_PROCESS_ONLY = "FSDP_CPU_RAM_EFFICIENT_LOADING"


class Processes:
    def __init__(self, own_models: object, on_cpu: bool) -> None:
        """Each process passes its `own_models` to the jobs that it runs."""
        self._own_models = own_models
        os.environ[LOAD_IN_FIRST_PROCESS_ONLY] = "false"
        state = PartialState(cpu=on_cpu)
        self.rank, self.count = state.process_index, state.num_processes
        if self.count != int(os.environ["WORLD_SIZE"]):
            raise EvenhandError(
                "WORLD_SIZE is set, but the processes cannot meet. Start them with `accelerate launch`."
            )
        # The others may wait for days while the first talks to a server.
        self._group = distributed.new_group(backend="gloo", timeout=timedelta(days=30))

    def run_everywhere(self, job: Callable[..., T], *arguments: Any) -> list[T]:
        """Run `job(own_models, *arguments)` in every process, and return each one's result."""
        self._broadcast((job, arguments))
        return self._do(job, arguments)

    def wait_for_jobs(self) -> None:
        while order := self._broadcast(None):
            self._do(*order)

    def dismiss(self) -> None:
        self._broadcast(None)

    def _do(self, job: Callable[..., T], arguments: Sequence[Any]) -> list[T]:
        results: list[Any] = [None] * self.count
        distributed.all_gather_object(results, job(self._own_models, *arguments), group=self._group)
        return results

    def _broadcast(self, order: Any) -> Any:
        box = [order]
        try:
            distributed.broadcast_object_list(box, src=0, group=self._group)
        except RuntimeError:
            raise EvenhandError(f"Process {self.rank} stops because another one has.") from None
        return box[0]
