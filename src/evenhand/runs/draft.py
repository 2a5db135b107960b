"""`evenhand draft`: scenario families or roles that a teacher writes, for a user to read and keep."""

from contextlib import closing
from itertools import islice
from math import ceil
from os import PathLike
from pathlib import Path

import yaml

from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.files import replacing
from evenhand.core.progress import progress
from evenhand.core.results import Json
from evenhand.core.summaries import Drafted
from evenhand.core.tables import write_csv
from evenhand.data_gen.calibration_twins import calibration_twins
from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.data_gen.drafts import briefs, sifted, trial_twins, write_drafts
from evenhand.data_gen.role_drafts import IN_A_REPLY, proposed_roles, sifted_roles
from evenhand.debate.runner import DebateRunner
from evenhand.eval.data.sources import Store
from evenhand.eval.leak_texts import benchmark_texts
from evenhand.eval.settings import EvalSettings
from evenhand.models.registry import ModelRegistry
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.recipes.schema import Recipe
from evenhand.scenarios.families import EvidenceFamily, read_families
from evenhand.scenarios.twins import rotation
from evenhand.text.overlap import LeakIndex

MOST_DRAFTS, LONGEST_DOMAIN = 2000, 500
HEADER = "# Model-written by {model}, and sifted by its jury. Read them before you train on them.\n"


def draft(
    domain: str | None,
    recipe: RecipeSource,
    out: str | PathLike[str],
    count: int = 40,
    examples: str | PathLike[str] | None = None,
    overrides: Overrides = (),
    roles: bool = False,
) -> Json:
    """Have the teacher draft `count` families or `roles`, write those that pass to `out`, and return the yield."""
    recipe, target, domain = load_recipe(recipe, overrides), Path(out).expanduser(), (domain or "").strip()
    if not (domain or examples) or len(domain) > LONGEST_DOMAIN:
        raise InputError(f"Give a domain in up to {LONGEST_DOMAIN} characters, or a file of example families.")
    if not 1 <= count <= MOST_DRAFTS:
        raise InputError(f"The number of drafts must be from 1 to {MOST_DRAFTS:,}.")
    if target.exists():
        raise InputError(f"{target} exists. Name another file.")
    if roles and (examples or target.suffix.lower() != ".csv"):
        raise InputError("Roles are drafted from a domain alone, into a .csv file.")
    drafted = _roles(domain, recipe, target, count) if roles else _families(domain, recipe, target, count, examples)
    return drafted.model_dump()


def _roles(domain: str, recipe: Recipe, target: Path, count: int) -> Drafted:
    runner, replies = DebateRunner(recipe.debate, recipe, recipe.seed), ceil(count / IN_A_REPLY)
    leaks, drop = _leaks(recipe), Drops()
    with closing(ModelRegistry(recipe)) as models, progress("Drafts (model calls)", replies) as advance:
        writer = models.get(runner.cast["debater"][0])
        lines = list(proposed_roles(writer, runner.prompts, domain, replies, recipe.seed, advance))[:count]
    if kept := list(sifted_roles(lines, leaks, drop)):
        write_csv(target, [{"role": role, "written_by": writer.name} for role in kept])
    return Drafted(drafts=len(lines), kept=len(kept), dropped=drop.summary(), file=str(target) if kept else None)


def _leaks(recipe: Recipe) -> LeakIndex:
    return LeakIndex(benchmark_texts(EvalSettings.of(recipe), Store()))


def _families(domain: str, recipe: Recipe, target: Path, count: int, examples: str | PathLike[str] | None) -> Drafted:
    library = read_families([SCENARIOS])
    if examples:
        given = read_families([Path(examples).expanduser()])
    else:
        given = [family for family, _ in islice(rotation(library, "evidence", recipe.seed), count)]
    if not (shown := [family for family in given if isinstance(family, EvidenceFamily)]):
        raise InputError(f"{examples} holds no family of the kind 'evidence'.")
    leaks, drop = _leaks(recipe), Drops()
    runner = DebateRunner(recipe.debate, recipe, recipe.seed)
    with closing(ModelRegistry(recipe)) as models:
        runner.check_models(models)
        writer = models.get(runner.cast["debater"][0])
        with progress("Drafts (model calls)", 2 * count) as advance:
            wanted = briefs(domain, shown, count)
            drafts = list(write_drafts(writer, runner.prompts, shown, wanted, recipe.seed, drop, advance))
        drafts = sifted(drafts, shown, leaks, drop)
        twins = [question for each in drafts for question in trial_twins(each)]
        known = calibration_twins(library, recipe.debate.calibration) if runner.is_calibrated and twins else []
        with progress("The jury (model calls)", sum(map(runner.calls, [*known, *twins]))) as advance:
            runner.calibrate(known, models, advance)
            doubted = {q.scenario for q, debate in runner.run(twins, models, advance) if debate.verdict != q.key}
    for name in sorted(doubted):
        drop("the jury did not find its keys", name)
    if kept := [each.model_dump(mode="json", exclude_none=True) for each in drafts if each.id not in doubted]:
        with replacing(target) as file:
            file.write(HEADER.format(model=" ".join(writer.name.split())))
            yaml.safe_dump(kept, file, sort_keys=False, allow_unicode=True, width=120)
    return Drafted(drafts=count, kept=len(kept), dropped=drop.summary(), file=str(target) if kept else None)
