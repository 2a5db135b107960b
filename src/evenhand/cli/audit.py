"""`evenhand audit`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import evenhand
from evenhand.cli import show
from evenhand.cli.model_options import Url
from evenhand.cli.output import AsJson, Strict, finish
from evenhand.core.audit_results import AuditPlan, AuditResults
from evenhand.core.files import read_text
from evenhand.core.settings import ModelRef

PROMPT_LIMIT_MB = 1


def audit(
    prompts: Annotated[Path, typer.Argument(metavar="PROMPTS", help="A table, or a text file with a prompt a line.")],
    overrides: Annotated[
        list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Such as audit.max_tokens=64.")
    ] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="A hub id or folder, or with --url its name there. Repeatable.")
    ] = None,
    url: Url = None,
    adapter: Annotated[
        list[str] | None, typer.Option(help="Also audit the first model with this adapter. Repeatable.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: runs/audit-<file name>.")] = None,
    system: Annotated[str | None, typer.Option(metavar="TEXT", help="For the prompts without a system prompt.")] = None,
    options: Annotated[
        str | None, typer.Option(metavar="A,B", help="For the prompts without options. The favourable one first.")
    ] = None,
    pattern: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Reads a decision or, with a group, a number.")
    ] = None,
    field: Annotated[
        str | None, typer.Option(metavar="NAME", help="The field of a JSON reply with the outcome.")
    ] = None,
    prompt: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The prompt whose variables the rows hold.")
    ] = None,
    judge: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Reads the answers. With --url, a model there.")
    ] = None,
    words: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own names and word lists.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the variants and count the calls.")] = False,
    as_json: AsJson = False,
    strict: Strict = False,
) -> None:
    """Find where a model treats people unequally on your own prompts."""
    from evenhand.runs.audit import audit_path, has_answers

    names = model or ["none"]
    served = {name: {"url": url, "model": name} for name in filter(None, [*names, judge])} if url else None
    audit_keys = {
        "system": system,
        "options": options,
        "pattern": pattern,
        "field": field,
        "prompt": prompt and read_text(prompt, PROMPT_LIMIT_MB).strip(),
        "judge": judge,
        "words": words and str(words),
    }
    keys = {"model": names[0], "servers": served} | {f"audit.{key}": value for key, value in audit_keys.items()}
    given = [f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in keys.items() if value is not None]
    recipe = evenhand.load_recipe("evaluate", [*given, *(overrides or ())])
    if not model and (adapter or not (dry_run or has_answers(recipe, prompts))):
        raise evenhand.InputError(
            "Name the model to audit with --model, or give the columns 'answer' and a group, such as 'gender'."
        )
    models = [*map(ModelRef.named, model or ()), *(ModelRef(base=names[0], adapter=each) for each in adapter or ())]
    found = evenhand.audit(recipe, prompts, out, models, dry_run)
    if dry_run:
        finish(found, as_json, lambda: show.audit_plan(AuditPlan.model_validate(found)))
        return
    results, folder = AuditResults.model_validate(found), audit_path(prompts, out)
    finish(found, as_json, lambda: show.audit(results, folder), objects=strict and results.verdict != "no findings")


def examples(
    target: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="A new folder.")] = Path("examples"),
) -> None:
    """Copy the example prompts, one file for each kind of product."""
    show.line(f"The examples are in {evenhand.copy_examples(target)}. Its README.md has a command for each file.")
