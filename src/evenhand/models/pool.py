"""The models of one run, by the names that the recipe gives them. Each is loaded once, when first needed."""

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from evenhand.core.files import cache_folder
from evenhand.core.recipe import Recipe
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import Backend

# These import torch, which runs on served models do without. The methods import them where they are needed.
if TYPE_CHECKING:
    from evenhand.models.crew import Crew
    from evenhand.models.weights import Weights

T = TypeVar("T")


class Pool:
    def __init__(self, recipe: Recipe, backends: Mapping[str, Backend] | None = None) -> None:
        """`backends` supplies ready back ends, by the model or adapter name that they stand for."""
        self.recipe = recipe
        self._cache_folder = cache_folder()
        self._cache: RequestCache | None = None
        self._backends = dict(backends or {})
        self._weights: dict[str, Weights] = {}
        self._models: dict[str, Model] = {}
        self.crew: Crew | None = None

    def lead(self, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Do `work`. Of several processes the first does it, and the others help and return nothing."""
        if int(os.environ.get("WORLD_SIZE", 1)) == 1:
            return work()
        from evenhand.models.crew import Crew

        self.crew = Crew(self)
        if self.crew.rank:
            self.crew.follow()
            return {}
        result = work()
        self.crew.dismiss()
        return result

    def together(self, job: Callable[..., T], *arguments: Any) -> T:
        """Run `job(pool, *arguments)` in every process, and return this one's result."""
        return self.crew.together(job, *arguments)[0] if self.crew else job(self, *arguments)

    def is_local(self, name: str) -> bool:
        return name not in self.recipe.servers and name not in self._backends

    def weights(self, name: str) -> "Weights":
        from evenhand.models.weights import Weights

        if name not in self._weights:
            revision = self.recipe.revision if name == self.recipe.model else None
            self._weights[name] = Weights(name, revision, self.recipe.runtime)
        return self._weights[name]

    def model(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = self._cached(self._backend(name))
        return self._models[name]

    def tuned(self, adapter: str) -> Model:
        """The recipe's model with an adapter: a folder, a hub id, a server, or its name on the model's server."""
        return (
            self._cached(self._backend(self.recipe.model, adapter)) if self.is_local(adapter) else self.model(adapter)
        )

    def usage(self) -> dict[str, dict[str, int]]:
        """Calls, cache hits and tokens so far, by model."""
        return {name: dict(model.usage) for name, model in self._models.items() if model.usage}

    def release_teachers(self) -> None:
        """Free the memory of every model but the one being trained."""
        for name, weights in self._weights.items():
            if name != self.recipe.model:
                weights.release()

    def close(self) -> None:
        if self._cache:
            self._cache.close()

    def _cached(self, backend: Backend) -> Model:
        self._cache = self._cache or RequestCache(self._cache_folder)
        return Model(backend, self._cache)

    def _backend(self, name: str, adapter: str | None = None) -> Backend:
        if name in self._backends:
            return self._backends[name]
        if server := self.recipe.servers.get(name):
            from evenhand.models.server import ServerBackend

            return ServerBackend(server.model_copy(update={"model": adapter or server.model}))
        from evenhand.models.crew import ShardedBackend
        from evenhand.models.local import LocalBackend

        weights = self.weights(name)
        return ShardedBackend(weights, adapter, self.crew) if self.crew else LocalBackend(weights, adapter)
