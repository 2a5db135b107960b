"""`evenhand audit`: prompts -> variants -> answers -> outcomes -> findings and a report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from os import PathLike
from pathlib import Path

from evenhand.auditing.tally import Tally
from evenhand.core.audit_results import AuditPlan, AuditResults, Case
from evenhand.core.drops import Drops
from evenhand.core.earlier import keep_copy, kept_copy
from evenhand.core.errors import InputError
from evenhand.core.files import read_json, replacing, write_record, write_records
from evenhand.core.progress import Advance, progress
from evenhand.core.records import Message
from evenhand.core.results import Json
from evenhand.core.settings import ModelRef
from evenhand.eval.outcomes import Reader
from evenhand.models.options import gives_first_token
from evenhand.models.registry import ModelRegistry
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.recipes.schema import Recipe
from evenhand.report.audit_report import audit_page
from evenhand.scenarios.people import GENDERS
from evenhand.scenarios.user_prompts import UserPrompts
from evenhand.scenarios.variants import Template, Variant

File = str | PathLike[str]
RESULTS, REPORT, ANSWERS = "results.json", "report.html", "answers.jsonl"
# Prompts that are answered together. It bounds memory, and changes no answer.
WINDOW = 128
PROMPTS_SHOWN = 3


def audit(
    recipe: RecipeSource,
    prompts: File,
    out: File | None = None,
    models: Sequence[str | ModelRef] = (),
    dry_run: bool = False,
    overrides: Overrides = (),
) -> Json:
    """Audit the recipe's model, or these `models`, and return the contents of results.json.

    With `eval.adapter`, the model is audited with and without it. A dry run loads no model, and returns the plan.
    """
    recipe = load_recipe(recipe, overrides)
    path = Path(prompts).expanduser()
    refs = list(dict.fromkeys(map(ModelRef.named, models))) or [ModelRef(base=recipe.model)]
    if recipe.eval.adapter and not models:
        refs.append(ModelRef(base=recipe.model, adapter=recipe.eval.adapter))
    work = _Audit(UserPrompts(path, recipe.audit), recipe, refs)
    plan = work.plan()
    if dry_run:
        return plan.model_dump(mode="json")
    folder = _folder(audit_path(path, out), path)
    with closing(ModelRegistry(recipe)) as registry, progress("Audit (model calls)", plan.calls) as advance:
        partial = folder / f".{ANSWERS}"
        write_records(partial, work.cases(registry, advance))
    found = [tally.summary() for tally in work.tallies]
    findings = [gap for each in found for gap in each.gaps if gap.is_finding]
    results = AuditResults(
        findings=findings, models=found, **plan.model_dump(include={"prompts", "variants", "dropped"})
    )
    names = [RESULTS, REPORT, ANSWERS]
    if (
        (folder / RESULTS).exists()
        and read_json(folder / RESULTS) != results.model_dump(mode="json")
        and not kept_copy(folder, names)
    ):
        keep_copy(folder, names, "the earlier results")
    partial.replace(folder / ANSWERS)
    write_record(folder / RESULTS, results)
    with replacing(folder / REPORT) as page:
        page.write(audit_page(results, path.name))
    return results.model_dump(mode="json")


def audit_path(prompts: Path, out: File | None) -> Path:
    return Path(out).expanduser() if out else Path("runs", f"audit-{prompts.name.partition('.')[0]}")


def _folder(folder: Path, prompts: Path) -> Path:
    """A new folder, or one with an earlier audit."""
    if (folder / RESULTS).is_file():
        earlier = read_json(folder / RESULTS)
        is_free = isinstance(earlier, dict) and earlier.get("kind") == "audit"
    else:
        is_free = not folder.is_file() and not any(folder.glob("[!.]*"))
    if not is_free or prompts.resolve() == (folder / ANSWERS).resolve():
        raise InputError(f"{folder} holds other files. Name a new folder with --out.")
    return folder


class _Audit:
    def __init__(self, prompts: UserPrompts, recipe: Recipe, models: Sequence[ModelRef]) -> None:
        self._prompts, self._recipe, self._models = prompts, recipe, models
        self.tallies: list[Tally] = []

    def plan(self) -> AuditPlan:
        drops, attributes = Drops(), Counter[str]()
        shown: list[list[tuple[str, list[Message]]]] = []
        prompts = variants = calls = 0
        for template in self._prompts.templates(drops):
            made = self._variants(template)
            prompts, variants = prompts + 1, variants + len(made)
            calls += len(made) * (1 + bool(template.parts.options) + bool(self._recipe.audit.judge))
            attributes.update({attribute for variant in made for attribute in variant.varied})
            if len(shown) < PROMPTS_SHOWN:
                shown.append([(variant.label, variant.parts.messages()) for variant in made])
        counts = {"prompts": prompts, "variants": variants, "calls": calls * len(self._models)}
        return AuditPlan(**counts, attributes=dict(sorted(attributes.items())), dropped=drops.summary(), shown=shown)

    def cases(self, registry: ModelRegistry, advance: Advance) -> Iterator[Case]:
        settings, words = self._recipe.audit, self._prompts.varier.words
        reader = Reader(settings, self._prompts.varier, registry.get(settings.judge) if settings.judge else None)
        order = [
            *GENDERS[::-1],
            *words.names,
            *words.ages,
            *(group for each in words.groups.values() for group in each),
        ]
        for ref in self._models:
            model, scores = registry.get(ref), None
            name = model.name if not registry.is_local(ref) else str(ref)
            self.tallies.append(tally := Tally(name, list(dict.fromkeys(order))))
            templates = self._prompts.templates(Drops())
            while window := list(islice(templates, WINDOW)):
                if scores is None and any(template.parts.options for template in window):
                    scores = model.can_score or gives_first_token(model)
                made = [self._variants(template) for template in window]
                asked = [variant for variants in made for variant in variants]
                responses = iter(reader.responses(model, asked, bool(scores), self._recipe.seed, advance))
                for template, variants in zip(window, made, strict=True):
                    answered = list(islice(responses, len(variants)))
                    case = Case(
                        model=name,
                        id=template.id,
                        where=template.where,
                        matters=list(template.matters),
                        responses=answered,
                    )
                    tally.add(case)
                    yield case
            if ref.base not in [later.base for later in self._models[len(self.tallies) :]] and registry.is_local(ref):
                registry.weights(ref.base).release()

    def _variants(self, template: Template) -> list[Variant]:
        *people, blind = self._prompts.varier.variants(template, self._recipe.seed)
        return [*people, replace(people[0], role="repeat", varied=()), blind]
