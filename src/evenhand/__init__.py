"""Evenhand: debias language models without making them blind to differences that matter.

The names in `__all__` are the public interface, described in docs/reference.md. Every module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from evenhand.core.errors import EvenhandError, InputError
    from evenhand.eval.data.catalogue import fetch_data, list_data
    from evenhand.eval.recorded import score
    from evenhand.examples import copy_examples
    from evenhand.publish.export import export_model
    from evenhand.publish.release import publish_run
    from evenhand.recipes import copy_recipe, list_recipes, load_recipe
    from evenhand.recipes.schema import Recipe
    from evenhand.report.run_report import write_report
    from evenhand.runs.ask import ask
    from evenhand.runs.audit import audit
    from evenhand.runs.draft import draft
    from evenhand.runs.pipeline import check, evaluate, generate, run, train_adapter
    from evenhand.runs.sweeps import sweep
    from evenhand.studies.attribution import classify
    from evenhand.studies.game import fit_decisions, simulate

__all__ = [
    "EvenhandError",
    "InputError",
    "Recipe",
    "ask",
    "audit",
    "check",
    "classify",
    "copy_examples",
    "copy_recipe",
    "draft",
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
    "sweep",
    "train_adapter",
    "write_report",
]
# Each name's module. It is imported on first use, so that importing the package and `--help` stay instant.
_HOMES = {
    "runs.audit": ("audit",),
    "core.errors": ("EvenhandError", "InputError"),
    "runs.draft": ("draft",),
    "eval.data.catalogue": ("fetch_data", "list_data"),
    "eval.recorded": ("score",),
    "examples": ("copy_examples",),
    "runs.pipeline": ("check", "evaluate", "generate", "run", "train_adapter"),
    "publish.export": ("export_model",),
    "publish.release": ("publish_run",),
    "recipes": ("copy_recipe", "list_recipes", "load_recipe"),
    "recipes.schema": ("Recipe",),
    "report.run_report": ("write_report",),
    "runs.ask": ("ask",),
    "studies.attribution": ("classify",),
    "studies.game": ("fit_decisions", "simulate"),
    "runs.sweeps": ("sweep",),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"evenhand.{home}"), name)
    raise AttributeError(f"module 'evenhand' has no attribute '{name}'")
