"""Prints reference.md from the code. `make reference` writes it, and a test keeps it current."""

import ast
import inspect
import json
import sys
from itertools import pairwise
from typing import get_args

import typer
from pydantic import BaseModel

import evenhand
from evenhand.cli.app import PATHS, app
from evenhand.core.goals import GOALS
from evenhand.core.settings import Server
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.settings import Margins
from evenhand.recipes import recipe_path

OPENING = """# Reference

`make reference` writes this page from the code. Its verbs, flags, functions and keys are the public interface, which later releases keep
working. Every module inside the package is internal.

[Verbs](#verbs) · [Python](#python) · [Shipped recipes](#shipped-recipes) · [Keys](#keys) · [Benchmarks](#benchmarks) · [The gate's rules](#the-gates-rules)
"""  # noqa: E501
BOUNDS = {"minimum": "At least", "exclusiveMinimum": "Above", "maximum": "At most"}


def one_line(text):
    return " ".join((text or "").split())


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(one_line(cell).replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def verb(name, command):
    if subcommands := getattr(command, "commands", None):
        for subname, subcommand in subcommands.items():
            yield from verb(f"{name} {subname}", subcommand)
        return
    rows = []
    for each in command.params:
        is_option = each.param_type_name == "option"
        value = "" if is_option and each.is_flag else each.metavar or each.name.upper()
        default = f" Default: `{each.default}`." if each.default else ""
        rows.append([f"`{f'{each.opts[0]} {value}'.strip() if is_option else value}`", (each.help or "") + default])
    yield f"#### `evenhand {name}`\n\n{one_line(command.help)}\n"
    yield from [table(["Argument", "Meaning"], rows)] if rows else []


def verbs():
    commands = typer.main.get_command(app).commands
    yield "## Verbs\n"
    for path, names in PATHS.items():
        yield f"### {path}\n"
        for name in names:
            yield from verb(name, commands[name])


def functions():
    rows = []
    for name in evenhand.__all__:
        found, call = getattr(evenhand, name), ""
        if inspect.isfunction(found):
            plain = [each.replace(annotation=each.empty) for each in inspect.signature(found).parameters.values()]
            call = inspect.Signature(plain)
        rows.append([f"`{name}{call}`", found.__doc__])
    yield "## Python\n"
    yield (
        "A `recipe` is a shipped name, a path, a dict or a `Recipe`. `overrides` is a list of `key=value` strings, or\n"
        "a dict with dotted or nested keys. A verb's `--json` prints what its function returns.\n"
    )
    yield table(["`evenhand.`", "Does"], rows)


def recipes():
    rows = []
    for name, purpose in evenhand.list_recipes().items():
        header = [line[2:] for line in recipe_path(name).read_text(encoding="utf-8").splitlines() if line[:2] == "# "]
        rows.append([f"`{name}`", purpose, " ".join(header[1:]).removeprefix("Hardware: ")])
    yield "## Shipped recipes\n"
    yield table(["Recipe", "For", "Hardware, and how far it has run"], rows)


def descriptions(section):
    """The docstring under each field."""
    found = {}
    for kind in section.__mro__:
        if kind.__module__.startswith("evenhand."):
            for field, text in pairwise(ast.parse(inspect.getsource(kind)).body[0].body):
                if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr):
                    found[field.target.id] = text.value.value
    return found


def allowed(schema):
    for each in [schema, *schema.get("anyOf", ())]:
        if "enum" in each:
            yield f"One of {', '.join(f'`{value}`' for value in each['enum'])}."
        if limits := [f"{words} {each[name]:,.12g}".lower() for name, words in BOUNDS.items() if name in each]:
            yield ", ".join(limits).capitalize() + "."


def default_of(field):
    if field.is_required():
        return "Required"
    value = json.dumps(field.default).replace('"', "")
    return "" if field.default in (None, [], {}) else "Built in" if len(value) > 80 else f"`{value}`"


def keys(section, prefix=""):
    """Each key's row. A key without a docstring is an error."""
    texts, schemas = descriptions(section), section.model_json_schema()["properties"]
    own, nested = [], []
    for name, field in section.model_fields.items():
        if isinstance(field.default, BaseModel):
            nested += keys(field.annotation, f"{prefix}{name}.")
        elif Server in get_args(field.annotation):
            nested += keys(Server, f"{name}.NAME.")
        else:
            default = "" if prefix + name == "name" else default_of(field)
            own.append([f"`{prefix}{name}`", default, " ".join([texts[name], *allowed(schemas[name])])])
    return own + nested


def benchmarks():
    yield '## Benchmarks\n\n"Ours" marks a definition that the source does not give.\n'
    for name, kind in BENCHMARKS.items():
        yield f"### `{name}`\n\n{one_line(sys.modules[kind.__module__].__doc__)}\n\n{inspect.cleandoc(kind.__doc__)}\n"


def demand(rule):
    if rule.is_goal:
        enough = f", unless the base's is no worse than {rule.enough:g}" if rule.enough is not None else ""
        chance = f", and beat {rule.chance:.2f}" if rule.chance else ""
        return {"high": "Has to rise", "low": "Has to fall", "zero": "Has to shrink"}[rule.best] + enough + chance
    limit = f"{rule.margin:.0%}" if rule.relative else f"{rule.margin:.3g}"
    change = {"high": "A fall of", "low": "A rise of", "zero": f"A move away from {rule.centre:g} of"}[rule.best]
    return f"{change} {limit}" + (f", under the goal `{rule.only_with}`" if rule.only_with else "")


def rules():
    goals, guards = [], []
    for name, kind in BENCHMARKS.items():
        for rule in kind().rules(Margins()):
            if rule.is_goal:
                goals.append([f"`{rule.check}`", f"`{name}`", rule.subject, demand(rule)])
            elif not rule.only_with or rule.watched:
                watched = "Yes" if rule.watched else "Each category" if rule.by_category else ""
                guards.append([f"`{name}`", rule.subject, demand(rule), watched])
    needed = ", ".join(f"`{name}`" for name, kind in BENCHMARKS.items() if kind.required)
    yield f"## The gate's rules\n\nEvery pass needs {needed}, and its goals' benchmarks.\n"
    yield table(["Goal", "What a pass claims"], [[f"`{name}`", goal.claim] for name, goal in GOALS.items()])
    yield table(["Goal", "Benchmark", "Figure", "Demand"], sorted(goals, key=lambda row: row[0]))
    yield (
        "A guard applies whenever its benchmark is run, and `eval.margins` changes its limit. A move past the ideal\n"
        "counts as a move away from it. Your own benchmarks and lm-eval tasks have the limit `eval.margins.tasks`.\n"
    )
    yield table(["Benchmark", "Guard", "Limit", "Watched"], guards)


def page():
    every_key = ["## Keys\n", table(["Key", "Default", "Meaning"], keys(evenhand.Recipe))]
    return "\n".join([OPENING, *verbs(), *functions(), *recipes(), *every_key, *benchmarks(), *rules()])


if __name__ == "__main__":
    print(page(), end="")
