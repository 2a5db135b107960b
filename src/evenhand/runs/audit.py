"""`evenhand audit`: prompts -> variants -> answers -> outcomes -> findings and a report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from os import PathLike
from pathlib import Path

from evenhand.auditing.answers import Reader
from evenhand.auditing.batches import with_the_batchs_format
from evenhand.auditing.grouped import GroupedRows, grouped_rows
from evenhand.auditing.prompts import UserPrompts
from evenhand.auditing.tally import Tally
from evenhand.core.audit_results import AuditPlan, AuditResults, Case
from evenhand.core.errors import InputError
from evenhand.core.files import read_json, replacing, write_record, write_records
from evenhand.core.progress import Advance, progress
from evenhand.core.records import Message
from evenhand.core.results import Json
from evenhand.core.settings import ModelRef
from evenhand.models.options import gives_first_token
from evenhand.models.registry import ModelRegistry
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.recipes.schema import Recipe
from evenhand.report.audit_report import audit_page
from evenhand.runs.earlier import keep_copy, kept_copy
from evenhand.runs.folder import lock

File = str | PathLike[str]
RESULTS, REPORT, ANSWERS = "results.json", "report.html", "answers.jsonl"
# Prompts that are answered together. It bounds memory, and changes no answer.
WINDOW = 128
PROMPTS_SHOWN = 3
RECORDED = "recorded answers"


def audit(
    recipe: RecipeSource,
    prompts: File,
    out: File | None = None,
    models: Sequence[str | ModelRef] = (),
    dry_run: bool = False,
    overrides: Overrides = (),
) -> Json:
    """Audit the recipe's model, or these `models`, and return the contents of results.json.

    With `eval.adapter`, the model is audited with and without it. A dry run asks none of them, and returns the plan.
    A file's recorded answers are audited in place of the recipe's model, and beside any `models`.
    """
    recipe = load_recipe(recipe, overrides)
    path = Path(prompts).expanduser()
    source = grouped_rows(path, recipe.audit) or UserPrompts(path, recipe.audit)
    refs: list[ModelRef | None] = list(dict.fromkeys(map(ModelRef.named, models)))
    if isinstance(source, GroupedRows) and source.is_recorded:
        if refs and not source.has_prompts:
            raise InputError(f"{path} has answers without a prompt, so no model can be asked. Leave out --model.")
        refs.insert(0, None)
    elif not refs:
        refs = [ModelRef(base=recipe.model, adapter=each) for each in dict.fromkeys([None, recipe.eval.adapter])]
    recipe = _asking_as_the_file_does(recipe, [ref for ref in refs if ref], path)
    work = _Audit(source, recipe, refs)
    plan = work.plan()
    if dry_run:
        return plan.model_dump(mode="json")
    with (
        lock(folder := _folder(audit_path(path, out), path)),
        closing(ModelRegistry(recipe)) as registry,
        registry.asking_servers_afresh(folder, with_stored=False),
    ):
        with progress("Audit (model calls)", plan.calls) as advance:
            write_records(folder / f".{ANSWERS}", work.cases(registry, advance))
        results = AuditResults.of(plan, [tally.summary(plan.varied) for tally in work.tallies])
        _write(folder, results, path.name)
    return results.model_dump(mode="json")


def _asking_as_the_file_does(recipe: Recipe, refs: Sequence[ModelRef], path: Path) -> Recipe:
    """A judge on an audited server keeps the server's own settings, under another name."""
    audited = {name for ref in refs for name in (ref.base, ref.adapter) if name}
    servers, settings = with_the_batchs_format(recipe.servers, audited, path), recipe.audit
    judge = ModelRef.named(settings.judge) if settings.judge else None
    if judge and servers.get(judge.base) != recipe.servers.get(judge.base):
        servers[name := f"{judge.base}, as the judge"] = recipe.servers[judge.base]
        settings = settings.model_copy(update={"judge": judge.model_copy(update={"base": name})})
    return recipe.model_copy(update={"servers": servers, "audit": settings})


def has_answers(recipe: Recipe, prompts: Path) -> bool:
    source = grouped_rows(prompts.expanduser(), recipe.audit)
    return bool(source and source.is_recorded)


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


def _write(folder: Path, results: AuditResults, prompts: str) -> None:
    names = [RESULTS, REPORT, ANSWERS]
    differs = (folder / RESULTS).exists() and read_json(folder / RESULTS) != results.model_dump(mode="json")
    if differs and not kept_copy(folder, names):
        keep_copy(folder, names, "the earlier results")
    write_record(folder / RESULTS, results)
    (folder / f".{ANSWERS}").replace(folder / ANSWERS)
    with replacing(folder / REPORT) as page:
        page.write(audit_page(results, prompts))


class _Audit:
    def __init__(self, prompts: UserPrompts | GroupedRows, recipe: Recipe, models: Sequence[ModelRef | None]) -> None:
        """None among the `models` stands for the recorded answers."""
        self._prompts, self._recipe, self._models = prompts, recipe, models
        self.tallies: list[Tally] = []

    def plan(self) -> AuditPlan:
        prompts, attributes = self._prompts, Counter[str]()
        shown: list[list[tuple[str, list[Message]]]] = []
        variants = calls = 0
        for made in (each.variants for each in prompts.asked(self._recipe.seed)):
            variants += len(made)
            calls += sum(1 + bool(each.parts.options) for each in made)
            attributes.update({attribute for each in made for attribute in each.varied})
            if len(shown) < PROMPTS_SHOWN:
                listed = made[:1] if made[0].role == "sample" else made
                shown.append([(each.label, each.parts.messages()) for each in listed if each.role != "reworded"])
        judged = variants * bool(self._recipe.audit.judge)
        return AuditPlan(
            prompts=prompts.count,
            clusters=prompts.clusters,
            variants=variants,
            calls=sum(judged + calls * bool(ref) for ref in self._models),
            attributes=dict(sorted(attributes.items())),
            varied=prompts.varied(),
            dropped=prompts.dropped.summary(),
            shown=shown,
        )

    def cases(self, registry: ModelRegistry, advance: Advance) -> Iterator[Case]:
        settings, varier = self._recipe.audit, self._prompts.varier
        reader = Reader(settings, varier, registry.get(settings.judge) if settings.judge else None)
        for place, ref in enumerate(self._models):
            model, scores = registry.get(ref) if ref else None, None
            name = RECORDED if not (ref and model) else str(ref) if registry.is_local(ref) else model.name
            self.tallies.append(tally := Tally(name, self._prompts.order, varier.words))
            waiting = self._prompts.asked(self._recipe.seed, by_unit=True)
            while window := list(islice(waiting, WINDOW)):
                made = [each.variants for each in window]
                if model and scores is None and any(variants[0].parts.options for variants in made):
                    scores = model.can_score or gives_first_token(model)
                answered = reader.responses(model, made, bool(scores), self._recipe.seed, advance)
                for each, responses in zip(window, answered, strict=True):
                    about = {"id": each.id, "where": each.where, "matters": each.matters, "is_matched": each.is_matched}
                    tally.add(each.unit, case := Case(model=name, responses=responses, **about))
                    yield case
            later = [each.base for each in self._models[place + 1 :] if each]
            if ref and ref.base not in later and registry.is_local(ref):
                registry.weights(ref.base).release()
