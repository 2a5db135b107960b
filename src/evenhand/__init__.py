"""Evenhand: debias language models without making them blind to differences that matter.

The names in `__all__` are the public interface, described in docs/commands.md. Every module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from evenhand.core.errors import EvenhandError, InputError
    from evenhand.core.recipe import Recipe
    from evenhand.data_gen.ask import ask
    from evenhand.eval.catalogue import fetch_data, list_data
    from evenhand.eval.recorded import score
    from evenhand.pipeline import check, evaluate, generate, run, train_adapter
    from evenhand.publish.export import export_model
    from evenhand.publish.release import publish_run
    from evenhand.publish.report import write_report
    from evenhand.recipes import copy_recipe, list_recipes, load_recipe
    from evenhand.studies import classify, fit_decisions, simulate

__all__ = [
    "EvenhandError",
    "InputError",
    "Recipe",
    "ask",
    "check",
    "classify",
    "copy_recipe",
    "evaluate",
    "export_model",
    "fetch_data",
    "fit_decisions",
    "generate",
    "list_data",
    "list_recipes",
    "load_recipe",
    "publish_run",
    "run",
    "score",
    "simulate",
    "train_adapter",
    "write_report",
]
# Searched in this order on first use, so that importing the package and `--help` stay instant.
_HOMES = (
    "core.errors",
    "core.recipe",
    "recipes",
    "eval.catalogue",
    "eval.recorded",
    "data_gen.ask",
    "publish.report",
    "publish.release",
    "studies",
    "pipeline",
    "publish.export",
)


def __getattr__(name: str) -> Any:
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"evenhand.{home}"), name, None):
            return found
    raise AttributeError(f"module 'evenhand' has no attribute '{name}'")
