"""From a YAML file and `key=value` overrides to a validated recipe."""

from collections.abc import Iterator, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from evenhand.core.errors import InputError, suggestion
from evenhand.core.progress import note
from evenhand.core.stage_settings import RecipeKeys
from evenhand.core.yaml_files import parse_yaml, read_yaml
from evenhand.recipes import Overrides
from evenhand.recipes.schema import Recipe
from evenhand.runs.migrations import format_2

Key = tuple[str, ...]


def read_recipe(source: Path | Mapping[str, Any], overrides: Overrides = ()) -> Recipe:
    overrides = overrides if isinstance(overrides, Mapping | str) else list(overrides)
    settings = _settings(source, overrides)
    while True:
        try:
            return Recipe.model_validate(settings)
        except ValidationError as error:
            problems = error.errors()
        written = _settings(source, overrides, as_text=True)
        if not [each for each in problems if each["type"] == "string_type" and _as_written(settings, written, each)]:
            # A misspelt key also makes the intended one missing; the misspelling is the cause.
            problem = min(problems, key=lambda each: each["type"] != "extra_forbidden")
            raise InputError(f"Recipe {settings['name']}: {_explain(problem)}")


def _as_written(settings: Any, written: Any, problem: ErrorDetails) -> bool:
    """Put back the text of a value that only looked like a number, such as a revision. False if there is none."""
    for part in problem["loc"]:
        try:
            value, text = settings[part], written[part]
        except (KeyError, IndexError, TypeError):
            return False
        if isinstance(value, int | float):
            settings[part] = str(text)
            return True
        settings, written = value, text
    return False


def _settings(source: Path | Mapping[str, Any], overrides: Overrides, as_text: bool = False) -> RecipeKeys:
    settings = read_yaml(source, as_text=as_text) if isinstance(source, Path) else _plain(source)
    if not isinstance(settings, dict):
        raise InputError(f"{source} is not a recipe: it needs lines such as 'model: NAME'.")
    name = source.stem if isinstance(source, Path) else "recipe"
    return _overridden({"name": name} | {k: v for k, v in settings.items() if v is not None}, overrides, as_text)


def _overridden(settings: RecipeKeys, overrides: Overrides, as_text: bool) -> RecipeKeys:
    changes = list(_changes(overrides, as_text))
    if retired := format_2.retired_keys(settings):
        settings = _migrated(settings, retired, [".".join(key) for key, _ in changes], quietly=as_text)
    weights = _train(settings).get("loss_weights")
    losses = _train(settings).get("loss_type")
    for key, value in changes:
        if gone := format_2.retired_key(".".join(key)):
            raise InputError(f"There is no key '{gone}' any more. {format_2.RETIRED[gone]}")
        _apply(settings, key, value)
    train = _train(settings)
    # The file's weights go with the file's losses, and give way to another number of losses.
    replaced = train.get("loss_type") is not losses and weights is not None and train.get("loss_weights") is weights
    if replaced and _length(train.get("loss_type")) != _length(weights):
        del train["loss_weights"]
    return settings


def _migrated(settings: RecipeKeys, retired: list[str], overridden: list[str], quietly: bool) -> RecipeKeys:
    if not quietly:
        note(
            f"Recipe {settings['name']} is of an earlier release. CHANGELOG.md says what replaces {', '.join(retired)}."
        )
    try:
        return format_2.recipe(settings, overridden)
    except (TypeError, AttributeError):
        raise InputError(f"Recipe {settings['name']}: remove {', '.join(retired)}, which cannot be read.") from None


def _train(settings: RecipeKeys) -> RecipeKeys:
    return settings["train"] if isinstance(settings.get("train"), dict) else {}


def _length(value: Any) -> int:
    return len(value if isinstance(value, list) else str(value).split(","))


def _plain(value: Any) -> Any:
    """A copy of a caller's value as YAML would have given it."""
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return fspath(value) if isinstance(value, PathLike) else value


def _changes(overrides: Overrides, as_text: bool) -> Iterator[tuple[Key, Any]]:
    """Each key with its value. A dict's keys may be dotted or nested."""
    if isinstance(overrides, Mapping):
        for key, value in _plain(overrides).items():
            yield from _leaves(tuple(key.split(".")), value)
        return
    for override in [overrides] if isinstance(overrides, str) else overrides:
        key, value = parse_override(override, as_text)
        yield tuple(key.split(".")), value


def _leaves(key: Key, value: Any) -> Iterator[tuple[Key, Any]]:
    if not (isinstance(value, dict) and value):
        yield key, value
        return
    for name, inner in value.items():
        yield from _leaves((*key, name), inner)


def parse_override(override: str, as_text: bool = False) -> tuple[str, Any]:
    key, equals, text = override.partition("=")
    if not equals or not key:
        raise InputError(f"'{override}' is not an override. Write key=value, as in eval.limit=100.")
    # Only brackets open YAML structure, so that a sentence may hold a colon or a '#'.
    is_yaml = text.startswith(("[", "{", '"', "'", "-")) or (text[:1].isalnum() and " " not in text)
    return key, text if text and not is_yaml else parse_yaml(text, f"The value of '{key}'", as_text)


def _apply(settings: RecipeKeys, key: Key, value: Any) -> None:
    *sections, last = key
    for section in sections:
        if settings.get(section) is None:
            settings[section] = {}
        settings = settings[section]
        if not isinstance(settings, dict):
            raise InputError(f"Cannot set '{'.'.join(key)}': '{section}' is a value, not a section.")
    settings[last] = value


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
