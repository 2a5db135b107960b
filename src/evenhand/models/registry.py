"""The models of one run, by the names that the recipe gives them. Each is loaded once, when first needed."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from evenhand.core.files import cache_folder, digest
from evenhand.core.settings import ModelRef, ModelSettings
from evenhand.core.summaries import Base, Usage
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import Backend
from evenhand.models.unfinished import Unfinished

# These import torch, which runs on served models do without. The methods import them where they are needed.
if TYPE_CHECKING:
    from evenhand.models.distributed import Processes
    from evenhand.models.weights import Weights

T = TypeVar("T")


class ModelRegistry:
    def __init__(self, settings: ModelSettings, backends: Mapping[str, Backend] | None = None) -> None:
        """`backends` supplies ready back ends, by the model or adapter name that they stand for."""
        self._settings = ModelSettings.of(settings)
        self._cache_folder = cache_folder()
        self._cache: RequestCache | None = None
        self._unfinished: Unfinished | None = None
        self._backends = dict(backends or {})
        self.local_weights: dict[str, Weights] = {}
        self._models: dict[ModelRef, Model] = {}
        self.processes: Processes | None = None

    def get(self, name: str | ModelRef) -> Model:
        ref = ModelRef.named(name)
        if ref.adapter and self.is_local(ref):  # it may have been trained again since it was last asked for
            self._models.pop(ref, None)
        if ref not in self._models:
            self._models[ref] = self._model(ref, self._backend(ref))
        return self._models[ref]

    @contextmanager
    def asking_servers_afresh(self, folder: Path, with_stored: bool = True) -> Iterator[None]:
        """Served models' answers last only until the block has ended without an error.

        Formats 1 and 2 kept them in the shared cache, which `with_stored` reads if the model's server is not there.
        """
        name, is_away = self._settings.model, False
        if with_stored and name in self._settings.servers and name not in self._backends:
            from evenhand.models.backends.connections import listens

            is_away = not listens(self._settings.servers[name].url)
        self._keep_served_answers_in(unfinished := Unfinished(folder, self._shared_cache() if is_away else None))
        yield
        self._keep_served_answers_in(None)
        unfinished.delete()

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
        for each in (self._cache, self._unfinished):
            if each:
                each.close()

    def _keep_served_answers_in(self, unfinished: Unfinished | None) -> None:
        self._unfinished = unfinished
        for ref, model in self._models.items():
            if not self.is_local(ref):
                self._models[ref] = self._model(ref, model.backend)

    def _model(self, ref: ModelRef, backend: Backend) -> Model:
        if self._unfinished and not self.is_local(ref):
            return self._unfinished.model(backend, is_a_server=backend not in self._backends.values())
        return Model(backend, self._shared_cache())

    def _shared_cache(self) -> RequestCache:
        self._cache = self._cache or RequestCache(self._cache_folder)
        return self._cache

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
