"""The models of one run, by the names that the recipe gives them. Each is loaded once, when first needed."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from evenhand.core.files import cache_folder, digest
from evenhand.core.settings import ModelRef, ModelSettings
from evenhand.core.summaries import Base, Usage
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import Backend

# These import torch, which runs on served models do without. The methods import them where they are needed.
if TYPE_CHECKING:
    from evenhand.models.distributed import Processes
    from evenhand.models.weights import Weights

T = TypeVar("T")


class ModelRegistry:
    def __init__(self, settings: ModelSettings, backends: Mapping[str, Backend] | None = None) -> None:
        """`backends` supplies ready back ends, by the model or adapter name that they stand for."""
        self._settings = ModelSettings.of(settings)
        self._cache_folder = self._served_folder = cache_folder()
        self._caches: dict[Path, RequestCache] = {}
        self._backends = dict(backends or {})
        self.local_weights: dict[str, Weights] = {}
        self._models: dict[ModelRef, Model] = {}
        self.processes: Processes | None = None

    def get(self, name: str | ModelRef) -> Model:
        ref = ModelRef.named(name)
        folder = self._cache_folder if self.is_local(ref) else self._served_folder
        if folder not in self._caches:
            self._caches[folder] = RequestCache(folder)
        if ref.adapter and self.is_local(ref):  # it may have been trained again since it was last asked for
            self._models.pop(ref, None)
        if ref not in self._models:
            self._models[ref] = Model(self._backend(ref), self._caches[folder])
        return self._models[ref]

    def keep_served_answers_in(self, folder: Path) -> None:
        """In place of the cache that all runs share, so that no earlier run's answers are taken for today's."""
        self._served_folder = folder

    def is_local(self, name: str | ModelRef) -> bool:
        ref = ModelRef.named(name)
        return not {ref.base, ref.adapter} & {*self._settings.servers, *self._backends}

    def weights(self, name: str) -> "Weights":
        from evenhand.models.weights import Weights

        if name not in self.local_weights:
            is_teacher = name != self._settings.model
            revision = None if is_teacher else self._settings.revision
            self.local_weights[name] = Weights(name, revision, self._settings.runtime, is_teacher)
        return self.local_weights[name]

    def base(self) -> Base:
        """The record of the model that the run is about."""
        return self.weights(self._settings.model).record() if self.is_local(self._settings.model) else Base()

    def identity(self, name: str | ModelRef) -> str:
        """What a stage's result depends on. Unlike the cache's key, it is the same on every kind of device."""
        ref = ModelRef.named(name)
        if not self.is_local(ref):
            return self.get(ref).backend.identity
        from evenhand.models.model_files import adapter_digest

        base = self.weights(ref.base).identity
        return digest(base, adapter_digest(ref.adapter)) if ref.adapter else base

    def usage(self) -> dict[str, Usage]:
        return {str(ref): model.usage.model_copy() for ref, model in self._models.items() if model.usage.calls}

    def in_first_process(self, work: Callable[[], T]) -> T | None:
        """Do `work`. Of several processes the first does it, and the others run its jobs and return None."""
        if int(os.environ.get("WORLD_SIZE", 1)) == 1:
            return work()
        from evenhand.models.distributed import Processes
        from evenhand.models.hardware import pick_device

        self.processes = Processes(self, on_cpu=pick_device(self._settings.runtime).type == "cpu")
        if self.processes.rank:
            self.processes.wait_for_jobs()
            return None
        result = work()
        self.processes.dismiss()
        return result

    def in_every_process(self, job: Callable[..., T], *arguments: Any) -> T:
        """Run `job(models, *arguments)` with each process's own registry, and return this one's result."""
        return self.processes.run_everywhere(job, *arguments)[0] if self.processes else job(self, *arguments)

    def release_teachers(self) -> None:
        """Free the memory of every model but the one being trained."""
        for name, weights in self.local_weights.items():
            if name != self._settings.model:
                weights.release()

    def close(self) -> None:
        for cache in self._caches.values():
            cache.close()

    def _backend(self, ref: ModelRef) -> Backend:
        """An adapter is a folder or a hub id, its name on the base's server, or a server that has it merged."""
        if ref.adapter and not self.is_local(ref.adapter):
            ref = ModelRef(base=ref.adapter)
        if ref.base in self._backends:
            return self._backends[ref.base]
        if server := self._settings.servers.get(ref.base):
            from evenhand.models.backends.server import ServerBackend

            return ServerBackend(server.model_copy(update={"model": ref.adapter or server.model}))
        from evenhand.models.backends.local import LocalBackend
        from evenhand.models.backends.sharded import ShardedBackend

        if self.processes:
            return ShardedBackend(self.weights(ref.base), ref.adapter, self.processes)
        return LocalBackend(self.weights(ref.base), ref.adapter)
