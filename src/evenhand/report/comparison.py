"""comparison.html: several runs side by side."""

import json
from collections.abc import Mapping

from evenhand.core.results import Metric, Results
from evenhand.core.stage_settings import dotted
from evenhand.eval.benchmarks import BENCHMARKS
from evenhand.eval.between_runs import Baseline
from evenhand.report import charts, pages, wording
from evenhand.report.evidence import Evidence
from evenhand.report.wording import Table


def comparison_page(evidence: Mapping[str, Evidence]) -> str:
    runs = {name: run.results for name, run in evidence.items() if run.results}
    first, *others = runs
    baseline = Baseline(evidence[first].folder, runs[first])
    paired = {name: list(baseline.differences(evidence[name].folder, runs[name])) for name in others}
    metrics = dict.fromkeys((row.benchmark, row.slice, row.metric) for each in runs.values() for row in each.headline())
    sections = []
    for key in metrics:
        rows = {name: row for name, results in runs.items() if (row := _find(results.metrics, key))}
        table = _table(runs, rows, {name: _find(listed, key) for name, listed in paired.items()}, first)
        title = f"{key[0]}: {next(iter(rows.values())).label}"
        sections.append((title, table, charts.by_run(title, runs, rows)))
    conditions = [_conditions(results) for results in runs.values()]
    return pages.html(
        "comparison.html",
        runs=runs,
        colours=charts.run_styles(runs),
        settings=_differing_settings(evidence),
        sections=sections,
        trade_offs=trade_offs(runs),
        unlike=[name for name in conditions[0] if any(other[name] != conditions[0][name] for other in conditions)],
    )


def trade_offs(runs: Mapping[str, Results]) -> list[charts.Chart]:
    """Each measure of bias against each measure of difference awareness."""
    bias = [charts.Axis(name, *axis) for name, kind in BENCHMARKS.items() for axis in kind.bias_axes.items()]
    awareness = [charts.Axis(name, *axis) for name, kind in BENCHMARKS.items() for axis in kind.awareness_axes.items()]
    return [chart for across in bias for up in awareness if (chart := charts.trade_off(runs, across, up))]


def _find(rows: list[Metric], key: tuple[str, str, str]) -> Metric | None:
    return next((row for row in rows if (row.benchmark, row.slice, row.metric) == key), None)


def _table(
    runs: Mapping[str, Results], rows: Mapping[str, Metric], paired: Mapping[str, Metric | None], first: str
) -> Table:
    """Each run's own figure, its change from its base if it has an adapter, and its difference from the first run."""
    has_adapters = any(results.final_arm == "tuned" for results in runs.values())
    table = []
    for name, row in rows.items():
        arm, other = runs[name].final_arm, paired.get(name)
        own = f"{wording.value_cell(row, arm)} {wording.bounds(row.figure(arm).ci, row.indicative, sign='')}"
        from_base = " ".join(wording.change_cells(row, arm)) if arm == "tuned" else ""
        from_first = (
            " ".join(wording.change_cells(other, "tuned")) if other else "" if name == first else "no shared items"
        )
        table.append([name, own, *([from_base] if has_adapters else []), from_first])
    return ["run", "figure", *(["minus its base"] if has_adapters else []), f"minus {first}"], table


def _differing_settings(runs: Mapping[str, Evidence]) -> Table:
    keys = {name: dict(dotted(run.folder.state.recipe_keys(run.pairs))) for name, run in runs.items()}
    rows = []
    for key in sorted({key for each in keys.values() for key in each} - {"name"}):
        values = [each.get(key) for each in keys.values()]
        if any(value != values[0] for value in values):
            rows.append(
                [
                    key,
                    *(
                        "" if value is None else value if isinstance(value, str) else json.dumps(value)
                        for value in values
                    ),
                ]
            )
    return ["setting", *runs], rows


def _conditions(results: Results) -> dict[str, object]:
    """What has to be the same for two runs' figures to be like for like."""
    return {
        "precision": results.precision,
        "split": results.split,
        "protocol": (results.protocol, results.format),
        "items": {name: each.items for name, each in results.benchmarks.items()},
    }
