"""The shipped recipes, and loading a recipe by name or path."""

import shutil
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from evenhand.core.errors import InputError, suggestion

if TYPE_CHECKING:
    from evenhand.recipes.schema import Recipe

FOLDER = Path(__file__).parent
RecipeSource: TypeAlias = "Recipe | str | PathLike[str] | Mapping[str, Any]"
Overrides: TypeAlias = Iterable[str] | Mapping[str, Any]


def list_recipes() -> dict[str, str]:
    """Each shipped recipe's name and the first line of its description."""
    files = sorted(FOLDER.glob("*.yaml"))
    return {file.stem: file.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ") for file in files}


def recipe_path(recipe: str | PathLike[str]) -> Path:
    """The file of a shipped recipe, of a launch file such as accelerate/ddp, or at a path."""
    path, shipped = Path(recipe).expanduser(), list_recipes()
    if str(recipe) in shipped:
        return FOLDER / f"{recipe}.yaml"
    for launcher in (FOLDER / "accelerate").iterdir():
        if str(recipe) == f"accelerate/{launcher.stem}":
            return launcher
    if path.is_file():
        return path
    nearby = [str(file) for file in path.parent.glob("*.y*ml")]
    raise InputError(
        f"'{recipe}' is neither a shipped recipe nor a file. {suggestion(str(recipe), [*shipped, *nearby])}"
    )


def load_recipe(recipe: RecipeSource, overrides: Overrides = ()) -> "Recipe":
    """A shipped recipe's name, a YAML file or a dict, with overrides as `key=value` strings or as a dict."""
    # These import the benchmarks, which listing recipes does without.
    from evenhand.recipes.reading import read_recipe
    from evenhand.recipes.schema import Recipe

    if isinstance(recipe, Recipe):
        return read_recipe(recipe.model_dump(mode="json"), overrides) if overrides else recipe
    if not isinstance(recipe, str | PathLike | Mapping):
        raise InputError(f"A recipe is a name, a path or a dict, and not {type(recipe).__name__}.")
    return read_recipe(recipe if isinstance(recipe, Mapping) else recipe_path(recipe), overrides)


def copy_recipe(recipe: str, target: str | PathLike[str] | None = None) -> Path:
    """Copy a recipe to a new file, by default NAME.yaml in the current folder."""
    source = recipe_path(recipe)
    path = Path(target or ".")
    path = path / source.name if path.is_dir() else path
    if path.exists():
        raise InputError(f"{path} exists already. Name another file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(source, path))
