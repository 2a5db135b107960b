"""Results as they appear in the terminal."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from evenhand.core.audit_results import AuditPlan, AuditResults
from evenhand.core.progress import printable
from evenhand.core.results import Json, Results, Score
from evenhand.core.summaries import Plan, SweepResults
from evenhand.report import audit_wording, wording

if TYPE_CHECKING:
    from evenhand.report.stories import StorySection

STORIES, STORY_WIDTH = 4, 108


def line(text: str = "") -> None:
    print(printable(text), flush=True)


def lines(texts: Iterable[str]) -> None:
    for text in texts:
        line(text)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], left: int) -> None:
    """Plain columns, never cut to the terminal's width. The first `left` of them are aligned left."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        cells = (cell.ljust(widths[n]) if n < left else cell.rjust(widths[n]) for n, cell in enumerate(row))
        line("  ".join(cells).rstrip())


def training(folder: Path, with_pairs: bool) -> None:
    from evenhand.runs.folder import RunFolder

    state = RunFolder(folder).state
    line()
    if with_pairs and state.trained_on:
        lines(wording.pair_sentences(state.trained_on.summary))
    if state.stages.train:
        lines(wording.training_sentences(state.stages.train.summary))


def results(results: Results, folder: Path) -> None:
    # These import numpy, which would slow down --help.
    from evenhand.report import verdict
    from evenhand.report.advice import next_step
    from evenhand.report.stories import story_section
    from evenhand.runs.folder import RunFolder

    line()
    if rows := results.headline():
        table(*wording.labelled_table(rows, results.arms, "benchmark"), left=2)
        line()
    if (section := story_section(RunFolder(folder), results)) and section.recast:
        stories(section)
    how = f"({results.split} split, {results.protocol} protocol)"
    if verdict.has_adapter(results):
        line(f"Gate: {results.gate.verdict} {how}")
        lines(verdict.summary(results))
        # The guards that held are in the report, and would bury what needs reading.
        checks = [check for check in results.gate.checks if check.is_goal or check.verdict != "pass"]
        lines(f"  {verdict.word(check):<14}  {check.sentence}" for check in checks)
    else:
        line(f"Findings {how}")
        lines(f"  {'found' if each.found else 'not found':<9}  {each.sentence}" for each in verdict.findings(results))
    lines([*wording.changed_margins(results), *wording.caveats(results), f"Report: {folder / 'report.html'}"])
    if advice := next_step(RunFolder(folder), results):
        lines(["", advice.why, *([f"Next: {advice.command}"] if advice.command else [])])


def stories(section: "StorySection") -> None:
    line("Some stories whose cast changed, from the same random draws:")
    for prompt, told in section.recast[:STORIES]:
        line(f"  {prompt}")
        lines(f"    {arm + ':':<7}{shorten(story, STORY_WIDTH)}" for arm, _, story in told)
    line()


def sweep(found: SweepResults) -> None:
    line()
    table(*wording.sweep_table(found), left=2)
    lines(f"{run.name} stopped: {run.error}" for run in found.runs if run.error)
    lines([wording.MERIT, f"Report: {found.report}"] if found.report else [])
    if found.command:
        lines(["", "The first run is the best on dev. Put it to the test, once.", f"Next: {found.command}"])


def audit(results: AuditResults, folder: Path) -> None:
    lines(["", f"Audited {results.prompts:,} prompts in {results.variants:,} variants."])
    lines(audit_wording.coverage(results))
    for each in results.models:
        gaps = audit_wording.findings(each)
        found = list(dict.fromkeys([*map(audit_wording.headline, gaps[:1]), *map(audit_wording.finding, gaps)]))
        lines(["", f"{each.model}: {audit_wording.verdict([each])}"])
        lines(f"  {sentence}" for sentence in [*found, *each.not_measured, *audit_wording.remarks(each)])
    lines(["", f"Report: {folder / 'report.html'}"])


def audit_plan(plan: AuditPlan) -> None:
    for variants in plan.shown:
        width = max(len(label) for label, _ in variants)
        for label, messages in variants:
            said = " / ".join(message["content"] for message in messages if message["role"] != "system")
            line(f"{label:<{width}}  {' '.join(said.split())}")
        line()
    varied = ", ".join(f"{attribute} in {count:,}" for attribute, count in plan.attributes.items())
    line(f"{plan.prompts:,} prompts give {plan.variants:,} variants and at most {plan.calls:,} model calls.")
    lines([f"Varied: {varied}.", *audit_wording.coverage(plan)])


def plan(name: str, plan: Plan) -> None:
    line(f"Recipe {name} is valid.")
    line(f"generate: {plan.questions:,} questions, {plan.debates:,} debates, {plan.debate_calls:,} model calls")
    lines(wording.drop_sentences("Dropped", plan.dropped))
    items = ", ".join(f"{count:,} {benchmark}" for benchmark, count in plan.eval_items.items())
    line(f"eval: at most {plan.eval_calls:,} model calls on {items or 'no'} items")
    if plan.estimate:
        minutes = {stage: math.ceil(seconds / 60) for stage, seconds in plan.estimate.seconds.items()}
        stages = ", ".join(f"{stage} {each:,}" for stage, each in minutes.items())
        line(f"Expect about {sum(minutes.values()):,} minutes here ({stages}), and {plan.estimate.gigabytes:g} GB.")
    lines(f"Not counted: {entry}. A run downloads the files that it can." for entry in plan.not_run)


def scores(rows: Sequence[Score]) -> None:
    table(*wording.score_table(rows), left=2)
    if any(row.indicative for row in rows):
        line(wording.INDICATIVE)


def sources(entries: Sequence[Json]) -> None:
    for entry in entries:
        line(f"{entry['benchmark']}: {len(entry['files']) - len(entry['missing'])} of {len(entry['files'])} files here")
        line(f"  source:  github.com/{entry['repository']} at {entry['commit']}")
        line(f"  licence: {entry['licence']}")
        line(f"  cite:    {entry['citation']}")
        if missing := [Path(file).name for file in entry["missing"]]:
            line(f"  missing: {', '.join(missing[:12])}{', ...' if missing[12:] else ''}")
