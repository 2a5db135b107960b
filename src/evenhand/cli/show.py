"""Results as they appear in the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from evenhand.core.progress import printable
from evenhand.publish import wording


def line(text: str = "") -> None:
    print(printable(text), flush=True)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], left: int) -> None:
    """Plain columns, never cut to the terminal's width. The first `left` of them are aligned left."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        cells = (cell.ljust(widths[n]) if n < left else cell.rjust(widths[n]) for n, cell in enumerate(row))
        line("  ".join(cells).rstrip())


def stages(folder: Path, *names: str) -> None:
    from evenhand.core.run_folder import RunFolder

    line()
    for name in names:
        for sentence in wording.stage_sentences(name, RunFolder(folder).summary(name)):
            line(sentence)


def results(results: dict[str, Any], folder: Path) -> None:
    line()
    if rows := wording.headline(results):
        table(*wording.labelled_table(rows, results["arms"], "benchmark"), left=2)
        line()
    line(f"Gate: {results['gate']['verdict']} ({results['split']} split, {results['protocol']} protocol)")
    for check in results["gate"]["checks"]:
        line(f"  {check['verdict']:<12}  {check['sentence']}")
    for sentence in wording.caveats(results):
        line(sentence)
    line(f"Report: {folder / 'report.html'}")


def plan(name: str, plan: dict[str, Any]) -> None:
    line(f"Recipe {name} is valid.")
    line(
        f"generate: {plan['questions']:,} questions, {plan['debates']:,} debates, {plan['debate_calls']:,} model calls"
    )
    for sentence in wording.drop_sentences("Dropped", plan["dropped"]):
        line(sentence)
    items = ", ".join(f"{count:,} {benchmark}" for benchmark, count in plan["eval_items"].items())
    line(f"eval: {plan['eval_calls']:,} model calls on {items or 'no'} items")
    for entry in plan["not_run"]:
        line(f"Not counted: {wording.missing_parts(entry)}. A run downloads the files that it can.")


def scores(metrics: Sequence[dict[str, Any]]) -> None:
    table(*wording.score_table(metrics), left=2)
    if any(row["indicative"] for row in metrics):
        line(wording.INDICATIVE)


def rewards(metrics: Sequence[dict[str, Any]]) -> None:
    from evenhand.publish.game import reward_table

    table(*reward_table({"these players": metrics}), left=1)


def sources(entries: Sequence[dict[str, Any]]) -> None:
    for entry in entries:
        line(f"{entry['benchmark']}: {len(entry['files']) - len(entry['missing'])} of {len(entry['files'])} files here")
        line(f"  source:  github.com/{entry['repository']} at {entry['commit']}")
        line(f"  licence: {entry['licence']}")
        line(f"  cite:    {entry['citation']}")
        if missing := [Path(file).name for file in entry["missing"]]:
            line(f"  missing: {', '.join(missing[:12])}{', ...' if missing[12:] else ''}")
