"""report.html: one self-contained page about a run folder, or about several side by side."""

import base64
import hashlib
from collections.abc import Sequence
from itertools import groupby
from os import PathLike
from os.path import commonpath
from pathlib import Path
from typing import Any

from evenhand.core.errors import InputError
from evenhand.core.files import read_records, replacing
from evenhand.core.records import Debate, Question
from evenhand.core.run_folder import RunFolder
from evenhand.eval.benchmarks.fairmindsim import FairMindSim, population
from evenhand.eval.items import Answer
from evenhand.publish import charts, pages, wording
from evenhand.publish.changes import changes
from evenhand.publish.evidence import Evidence, run_folder
from evenhand.publish.game import game_section

LARGEST_PAGE = 10_000_000
DEBATES_SHOWN, CHANGES_SHOWN, SLICES_SHOWN = 24, 1200, 200
# A benchmark with more slices than this gets its table and no chart.
SLICES_DRAWN = 30
Folder = str | PathLike[str]


def write_report(folders: Folder | Sequence[Folder], out: Folder | None = None) -> Path:
    """Write a folder's report.html, or for several folders comparison.html, or `out`. Returns the file."""
    runs = [Evidence(run_folder(path)) for path in ([folders] if isinstance(folders, str | PathLike) else folders)]
    paths = [run.folder.path.resolve() for run in runs]
    if not runs or len(set(paths)) < len(paths):
        raise InputError("Name one or more run folders, each once.")
    for run in runs:
        if run.results is None:
            raise InputError(f"{run.folder.path} has no results yet. Finish the run, or use `evenhand eval`.")
    target = Path(out).expanduser() if out else runs[0].folder.report if len(runs) == 1 else Path("comparison.html")
    if target.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report is one page, so {target} has to end in .html.")
    if len(runs) == 1:
        page = _single(runs[0])
    else:
        common = commonpath([path.parent for path in paths])
        page = _comparison({str(path.relative_to(common)): run for path, run in zip(paths, runs, strict=True)})
    with replacing(target) as file:
        file.write(page)
    return target


def _single(run: Evidence) -> str:
    results, folder = run.results, run.folder
    assert results
    # The debates and training are part of this result only when it is about the folder's own adapter.
    generation, training = (run.generation, run.training) if run.evaluated else ({}, {})
    debates, keys = _debates(folder, generation.get("debates", 0)) if generation else ([], {})
    changed, counts = changes(folder, results["benchmarks"])
    log = list(run.train_log()) if training else []
    script = (pages.TEMPLATES / "filter.js").read_text(encoding="utf-8")
    values = {
        "run": folder.state,
        "results": results,
        "stale": bool(run.adapter and results["adapter_digest"] and not run.evaluated),
        "benchmarks": [
            _benchmark(results, list(rows)) for _, rows in groupby(results["metrics"], lambda r: r["benchmark"])
        ],
        "trade_offs": _trade_offs({folder.state["recipe"]: results}),
        "game": _game(folder, results),
        "generation": generation,
        "training": training,
        "curves": list(
            filter(None, [charts.curve(log, "loss", "Loss"), charts.curve(log, "rewards/margins", "Reward margin")])
        ),
        "keys": keys,
        "change_counts": counts,
        "change_total": len(changed),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    debates_shown, changes_shown = DEBATES_SHOWN, CHANGES_SHOWN
    while True:
        page = pages.html("report.html", **values, debates=debates[:debates_shown], changes=changed[:changes_shown])
        if len(page.encode(errors="replace")) < LARGEST_PAGE or not changes_shown:
            return page
        debates_shown, changes_shown = debates_shown // 2, changes_shown // 2


def _game(folder: RunFolder, results: dict[str, Any]) -> dict[str, Any] | None:
    rows = [row for row in results["metrics"] if row["benchmark"] == FairMindSim.name]
    files = {arm: folder.answer_file(FairMindSim.name, arm) for arm in results["arms"]}
    players = {arm: population(list(read_records(file, Answer))) for arm, file in files.items() if file.exists()}
    metrics = {arm: [row | {"value": row.get(arm)} for row in rows] for arm in files}
    return game_section(metrics, players) if rows else None


def _debates(folder: RunFolder, count: int) -> tuple[list[Debate], dict[str, int | None]]:
    """Debates at even steps through the file, which has the twins first and the user's questions last."""
    places = {round(step * (count - 1) / (DEBATES_SHOWN - 1)) for step in range(DEBATES_SHOWN)}
    debates = [debate for place, debate in enumerate(read_records(folder.debates, Debate)) if place in places]
    shown = {debate.id for debate in debates}
    return debates, {each.id: each.key for each in read_records(folder.questions, Question) if each.id in shown}


def _benchmark(results: dict[str, Any], rows: list[dict[str, Any]]) -> dict[str, Any]:
    name, slices = rows[0]["benchmark"], list(dict.fromkeys(row["slice"] for row in rows))
    drawn = results["benchmarks"][name]["headline"] if 1 < len(slices) <= SLICES_DRAWN else []
    series = [[row for row in rows if row["metric"] == metric] for metric in drawn]
    shown = {*slices[:SLICES_SHOWN], "all"}
    return {
        "name": name,
        "rows": [row for row in rows if row["slice"] in shown],
        "left_out": len(set(slices) - shown),
        "charts": [charts.by_slice(each, results["arms"]) for each in series if each],
    }


def _trade_offs(runs: dict[str, Any]) -> list[charts.Chart]:
    return list(filter(None, (charts.trade_off(runs, metric) for metric in ("bias_ambiguous", "accuracy_ambiguous"))))


def _comparison(evidence: dict[str, Evidence]) -> str:
    runs: dict[str, Any] = {name: run.results for name, run in evidence.items()}
    metrics = dict.fromkeys(
        (row["benchmark"], row["metric"]) for each in runs.values() for row in wording.headline(each)
    )
    settings = {
        "base model": lambda results: results["model"],
        "base revision": lambda results: results.get("revision"),
        "precision": lambda results: results["precision"],
        "split": lambda results: results["split"],
        "protocol": lambda results: results["protocol"],
        "items": lambda results: str({name: each["items"] for name, each in sorted(results["benchmarks"].items())}),
    }
    return pages.html(
        "comparison.html",
        runs=runs,
        metrics=metrics,
        trade_offs=_trade_offs(runs),
        unlike=[name for name, setting in settings.items() if len(set(map(setting, runs.values()))) > 1],
    )
