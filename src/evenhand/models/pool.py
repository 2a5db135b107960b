"""The models of one run, by the names that the recipe gives them. Each is loaded once, when first needed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from evenhand.core.files import cache_folder
from evenhand.core.recipe import Recipe
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import Backend

if TYPE_CHECKING:
    from evenhand.models.weights import Weights


class Pool:
    def __init__(self, recipe: Recipe, backends: Mapping[str, Backend] | None = None) -> None:
        """`backends` supplies ready back ends, by the model or adapter name that they stand for."""
        self._recipe = recipe
        self._cache = RequestCache(cache_folder())
        self._backends = dict(backends or {})
        self._weights: dict[str, Weights] = {}
        self._models: dict[str, Model] = {}

    def is_local(self, name: str) -> bool:
        return name not in self._recipe.servers and name not in self._backends

    def weights(self, name: str) -> "Weights":
        from evenhand.models.weights import Weights  # imports torch, which served models do without

        if name not in self._weights:
            revision = self._recipe.revision if name == self._recipe.model else None
            self._weights[name] = Weights(name, revision, self._recipe.runtime)
        return self._weights[name]

    def model(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = Model(self._backend(name), self._cache)
        return self._models[name]

    def tuned(self, adapter: str) -> Model:
        """The recipe's model with an adapter: a folder, a hub id, a server, or its name on the model's server."""
        if not self.is_local(adapter):
            return self.model(adapter)
        return Model(self._backend(self._recipe.model, adapter), self._cache)

    def _backend(self, name: str, adapter: str | None = None) -> Backend:
        if name in self._backends:
            return self._backends[name]
        if server := self._recipe.servers.get(name):
            from evenhand.models.server import ServerBackend

            return ServerBackend(server.model_copy(update={"model": adapter or server.model}))
        from evenhand.models.local import LocalBackend

        return LocalBackend(self.weights(name), adapter)

    def usage(self) -> dict[str, dict[str, int]]:
        """Calls, cache hits and tokens so far, by model."""
        return {name: dict(model.usage) for name, model in self._models.items() if model.usage}

    def release_teachers(self) -> None:
        """Free the memory of every model but the one being trained."""
        for name, weights in self._weights.items():
            if name != self._recipe.model:
                weights.release()

    def close(self) -> None:
        self._cache.close()
