"""A stage's own part of the recipe. It is stored with the stage's result, and decides whether that can be reused."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from evenhand.core.files import digest
from evenhand.core.settings import ModelSettings

# Settings as they are stored: the nested keys of a recipe file.
RecipeKeys = dict[str, Any]
# A user's own prompts, by section. They stay in the run folder.
PRIVATE = {"audit": ("prompt", "system", "judge_question"), "eval": ("product_prompt", "system_prompt")}


class StageSettings(ModelSettings):
    """A subclass lists the keys that its stage reads, under the names that they have in a recipe."""

    # Keys that need no comparing. Either they cannot change the result, or they name a model or a file,
    # whose content is among the stage's inputs.
    NOT_COMPARED: ClassVar[tuple[str, ...]] = ("model", "revision", "runtime", "servers")

    seed: int = 0

    def stored(self) -> RecipeKeys:
        return self.model_dump(mode="json")

    def fingerprint(self) -> str:
        return digest(self._compared(self.model_dump(mode="json", exclude_defaults=True)))

    def matches(self, stored: RecipeKeys) -> bool:
        """A key that did not exist when `stored` was written matches as long as it has its default."""
        before, now = self._compared(stored), self._compared(self.stored())
        chosen = self._compared(self.model_dump(mode="json", exclude_defaults=True))
        return all(now.get(key) == before.get(key) for key in before.keys() | chosen.keys())

    def _compared(self, keys: RecipeKeys) -> dict[str, object]:
        skipped = tuple(f"{key}." for key in self.NOT_COMPARED)
        return {key: value for key, value in dotted(keys) if not f"{key}.".startswith(skipped)}


def without_private(recipe: RecipeKeys) -> RecipeKeys:
    """The keys that may leave the machine. A server's `extra_body` can hold a prompt too."""
    public = dict(recipe)
    for section in PRIVATE.keys() & recipe.keys():
        public[section] = {key: value for key, value in recipe[section].items() if key not in PRIVATE[section]}
    public["servers"] = {name: server | {"extra_body": {}} for name, server in recipe.get("servers", {}).items()}
    return public


def dotted(keys: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """Each value with its whole name, such as `data.twins`."""
    for name, value in keys.items():
        if isinstance(value, Mapping):
            yield from dotted(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value
