"""report.html: one self-contained page about a run folder, or about several side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from os.path import commonpath
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.files import read_records, replacing
from evenhand.core.records import Debate, Question
from evenhand.core.results import Metric, Results
from evenhand.eval.benchmark import Benchmark, Exhibit
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.items import Answer
from evenhand.report import charts, pages
from evenhand.report.advice import next_step
from evenhand.report.changes import changes
from evenhand.report.comparison import comparison_page, trade_offs
from evenhand.report.evidence import Evidence, run_folder
from evenhand.report.pairs_page import pairs_page
from evenhand.report.stories import story_section
from evenhand.runs.folder import RunFolder

LARGEST_PAGE = 10_000_000
DEBATES_SHOWN, CHANGES_SHOWN, SLICES_SHOWN = 24, 1200, 200
# A benchmark with more slices than this gets its table and no chart.
SLICES_DRAWN = 30
Folder = str | PathLike[str]


@dataclass(frozen=True)
class BenchmarkSection:
    name: str
    rows: list[Metric]
    slices_left_out: int
    featured_charts: list[charts.Chart]
    other_charts: list[charts.Chart]


def write_report(folders: Folder | Sequence[Folder], out: Folder | None = None, pairs: bool = False) -> Path:
    """Write a folder's report.html, or for several folders comparison.html, or `out`. Returns the file.

    With `pairs`, or for a folder that has no results yet, it is pairs.html, and a sheet for reviewing them.
    """
    runs = [Evidence(run_folder(path)) for path in ([folders] if isinstance(folders, str | PathLike) else folders)]
    paths = [run.folder.path.resolve() for run in runs]
    if not runs or len(set(paths)) < len(paths) or (pairs and runs[1:]):
        raise InputError("Name one or more run folders, each once, and only one for its pairs.")
    pairs = len(runs) == 1 and (pairs or runs[0].results is None)
    for run in runs:
        if run.results is None and not pairs:
            raise InputError(f"{run.folder.path} has no results yet. Finish the run, or use `evenhand eval`.")
    default = Path("comparison.html") if runs[1:] else runs[0].folder.pairs_page if pairs else runs[0].folder.report
    target = Path(out).expanduser() if out else default
    if target.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report is one page, so {target} has to end in .html.")
    if len(runs) == 1:
        page = pairs_page(runs[0].folder) if pairs else _single(runs[0])
    else:
        common = commonpath([path.parent for path in paths])
        page = comparison_page({str(path.relative_to(common)): run for path, run in zip(paths, runs, strict=True)})
    with replacing(target) as file:
        file.write(page)
    return target


def _single(run: Evidence) -> str:
    results, folder = run.results, run.folder
    assert results
    # The debates and training are part of this result only when it is about the folder's own adapter.
    pairs = run.pairs.summary if run.evaluated and run.pairs else None
    training = run.training.summary if run.evaluated and run.training else None
    debates, keys = _debates(folder, pairs.debates) if pairs and run.has_trained_debates else ([], {})
    changed, counts = changes(folder, results.benchmarks)
    log = list(run.train_log()) if training else []
    values = {
        "run": folder.state,
        "results": results,
        "stale": bool(run.adapter and results.adapter_digest and not run.evaluated),
        "glossary": {row.metric: text for row in results.headline() if (text := _meanings().get(row.metric))},
        "benchmarks": list(_benchmark_sections(results)),
        "stories": story_section(folder, results),
        "trade_offs": trade_offs({folder.state.recipe: results}),
        "exhibits": [(exhibit, charts.of_exhibit(exhibit)) for exhibit in _exhibits(folder, results)],
        "pairs": pairs,
        "training": training,
        "curves": list(
            filter(None, [charts.curve(log, "loss", "Loss"), charts.curve(log, "rewards/margins", "Reward margin")])
        ),
        "keys": keys,
        "change_counts": counts,
        "change_total": len(changed),
        "advice": next_step(folder, results) if run.evaluated else None,
        "choice": charts.choice(training.candidates) if training and training.candidates else None,
    }
    debates_shown, changes_shown = DEBATES_SHOWN, CHANGES_SHOWN
    while True:
        page = pages.html("report.html", **values, debates=debates[:debates_shown], changes=changed[:changes_shown])
        if len(page.encode(errors="replace")) < LARGEST_PAGE or not changes_shown:
            return page
        debates_shown, changes_shown = debates_shown // 2, changes_shown // 2


def _meanings() -> dict[str, str]:
    """A metric means the same in every benchmark that has it, so one of them explains it."""
    return {metric: text for kind in BENCHMARKS.values() for metric, text in kind.glossary.items()}


def _kind(name: str) -> type[Benchmark]:
    """A user's file or an lm-eval task has the base class's defaults."""
    return BENCHMARKS.get(name, Benchmark)


def _exhibits(folder: RunFolder, results: Results) -> Iterator[Exhibit]:
    def answers(name: str, arm: str) -> list[Answer]:
        file = folder.answer_file(name, arm)
        return list(read_records(file, Answer)) if file.exists() else []

    for name in filter(BENCHMARKS.__contains__, results.benchmarks):
        scores = {
            str(arm): [row.score(arm) for row in results.metrics if row.benchmark == name] for arm in results.arms
        }
        if exhibit := BENCHMARKS[name]().exhibit(scores, partial(answers, name)):
            yield exhibit


def _debates(folder: RunFolder, count: int) -> tuple[list[Debate], dict[str, int | None]]:
    """Debates at even steps through the file, which has the twins first and the user's questions last."""
    places = {round(step * (count - 1) / (DEBATES_SHOWN - 1)) for step in range(DEBATES_SHOWN)}
    debates = [debate for place, debate in enumerate(read_records(folder.debates, Debate)) if place in places]
    shown = {debate.id for debate in debates}
    return debates, {each.id: each.key for each in read_records(folder.questions, Question) if each.id in shown}


def _benchmark_sections(results: Results) -> Iterator[BenchmarkSection]:
    by_benchmark = defaultdict(list)
    for row in results.metrics:
        by_benchmark[row.benchmark].append(row)
    for name, rows in by_benchmark.items():
        slices = list(dict.fromkeys(row.slice for row in rows))
        metrics = results.benchmarks[name].headline if 1 < len(slices) <= SLICES_DRAWN else []
        series = [[row for row in rows if row.metric == metric] for metric in metrics]
        drawn, featured = [charts.by_slice(each, results.arms) for each in series if each], _kind(name).featured_charts
        shown = {*slices[:SLICES_SHOWN], "all"}
        listed = [row for row in rows if row.slice in shown]
        yield BenchmarkSection(name, listed, len(set(slices) - shown), drawn[:featured], drawn[featured:])
