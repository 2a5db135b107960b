"""The models of one run, by the names that the recipe gives them. Each is loaded once, when first needed."""

import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from evenhand.core.files import cache_folder, digest
from evenhand.core.progress import note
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
UNFINISHED, RESUMES_FOR_SECONDS = ".unfinished", 24 * 3600


class ModelRegistry:
    def __init__(self, settings: ModelSettings, backends: Mapping[str, Backend] | None = None) -> None:
        """`backends` supplies ready back ends, by the model or adapter name that they stand for."""
        self._settings = ModelSettings.of(settings)
        self._cache_folder = self._served_folder = cache_folder()
        self._served_fallback: RequestCache | None = None
        self._caches: dict[Path, RequestCache] = {}
        self._backends = dict(backends or {})
        self.local_weights: dict[str, Weights] = {}
        self._models: dict[ModelRef, Model] = {}
        self.processes: Processes | None = None

    def get(self, name: str | ModelRef) -> Model:
        ref = ModelRef.named(name)
        folder = self._cache_folder if self.is_local(ref) else self._served_folder
        if ref.adapter and self.is_local(ref):  # it may have been trained again since it was last asked for
            self._models.pop(ref, None)
        if ref not in self._models:
            self._models[ref] = Model(self._backend(ref), self._cache(folder))
        return self._models[ref]

    @contextmanager
    def asking_servers_afresh(self, folder: Path, with_stored: bool = True) -> Iterator[None]:
        """A served name may stand for other weights tomorrow, so its answers last only until the measurement is done.

        They lie in `folder`, from where an interrupted one carries on. Formats 1 and 2 kept them in the shared cache,
        which `with_stored` reads if the model's server is not there to be asked.
        """
        own = folder / UNFINISHED
        if all(time.time() - file.stat().st_mtime > RESUMES_FOR_SECONDS for file in own.glob("*")):
            shutil.rmtree(own, ignore_errors=True)
        else:
            note(f"Carrying on with an interrupted command's answers. If the weights have changed, delete {own}.")
        name = self._settings.model
        server = None if name in self._backends else self._settings.servers.get(name)
        self._served_fallback = None
        if with_stored and server:
            from evenhand.models.backends.connections import listens

            self._served_fallback = None if listens(server.url) else self._cache(self._cache_folder)
        self._serve_from(own)
        yield
        self._serve_from(self._cache_folder)
        if cache := self._caches.pop(own, None):
            cache.close()
        shutil.rmtree(own, ignore_errors=True)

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

    def _serve_from(self, folder: Path) -> None:
        self._served_folder = folder
        for ref, model in self._models.items():
            if not self.is_local(ref):
                self._models[ref] = Model(model.backend, self._cache(folder))

    def _cache(self, folder: Path) -> RequestCache:
        if folder not in self._caches:
            self._caches[folder] = RequestCache(folder, None if folder == self._cache_folder else self._served_fallback)
        return self._caches[folder]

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
