"""From a YAML file and `key=value` overrides to a validated recipe."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from evenhand.core.errors import InputError, suggestion
from evenhand.core.stage_settings import RecipeKeys
from evenhand.core.yaml_files import parse_yaml, read_yaml
from evenhand.recipes.schema import Recipe


def read_recipe(path: Path, overrides: Iterable[str] = ()) -> Recipe:
    settings = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path} is not a recipe: it needs lines such as 'model: NAME'.")
    settings = {"name": path.stem} | {key: value for key, value in settings.items() if value is not None}
    weights = _train(settings).get("loss_weights")
    losses = _train(settings).get("loss_type")
    for override in overrides:
        _apply(settings, override)
    train = _train(settings)
    # The file's weights go with the file's losses, and give way to another number of losses.
    replaced = train.get("loss_type") is not losses and weights is not None and train.get("loss_weights") is weights
    if replaced and _length(train.get("loss_type")) != _length(weights):
        del train["loss_weights"]
    try:
        return Recipe.model_validate(settings)
    except ValidationError as error:
        # A misspelt key also makes the intended one missing; the misspelling is the cause.
        problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise InputError(f"Recipe {path.stem}: {_explain(problem)}") from None


def _train(settings: RecipeKeys) -> RecipeKeys:
    return settings["train"] if isinstance(settings.get("train"), dict) else {}


def _length(value: Any) -> int:
    return len(value if isinstance(value, list) else str(value).split(","))


def _apply(settings: RecipeKeys, override: str) -> None:
    key, equals, text = override.partition("=")
    if not equals or not key:
        raise InputError(f"'{override}' is not an override. Write key=value, as in eval.limit=100.")
    *sections, last = key.split(".")
    for section in sections:
        if settings.get(section) is None:
            settings[section] = {}
        settings = settings[section]
        if not isinstance(settings, dict):
            raise InputError(f"Cannot set '{key}': '{section}' is a value, not a section.")
    # Only brackets open YAML structure, so that a sentence may hold a colon or a '#'.
    is_yaml = text.startswith(("[", "{", '"', "'", "-")) or (text[:1].isalnum() and " " not in text)
    settings[last] = text if text and not is_yaml else parse_yaml(text, f"The value of '{key}'")


def _explain(problem: ErrorDetails) -> str:
    location = [str(part) for part in problem["loc"]]
    key = ".".join(location)
    if problem["type"] == "extra_forbidden":
        known = list(_keys(Recipe, location))
        elsewhere = [other for other in known if other.rpartition(".")[2] == location[-1]]
        return f"unknown key '{key}'. " + (f"Did you mean '{elsewhere[0]}'?" if elsewhere else suggestion(key, known))
    if problem["type"] == "missing":
        return f"the key '{key}' is required."
    if problem["type"] == "value_error":
        reason = str(problem["ctx"]["error"])
        return f"'{key}': {reason}" if reason.endswith((".", "?")) else f"'{key}': {reason}."
    if problem["type"] == "model_type":
        return f"'{key}' is a section: set a key inside it, as in {key}.KEY=VALUE."
    return f"'{key}' cannot be {problem['input']!r:.60}. {problem['msg']}."


def _keys(section: type[BaseModel], location: list[str], prefix: str = "") -> Iterator[str]:
    """Every dotted key, with the user's own name filled in where sections are named freely."""
    for name, field in section.model_fields.items():
        key, kind = prefix + name, field.annotation
        yield key
        if get_origin(kind) is dict and len(location) > key.count(".") + 1:
            key, kind = f"{key}.{location[key.count('.') + 1]}", get_args(kind)[1]
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from _keys(kind, location, f"{key}.")
