"""The report's charts, as SVG. Arms differ by shape as well as colour, and every figure in them is in a table too."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from evenhand.core import results
from evenhand.core.audit_results import Gap
from evenhand.core.results import ArmName, Metric, Results
from evenhand.core.summaries import ROOM_FOR_AN_INTERVAL, Candidate
from evenhand.eval.benchmark import Exhibit

STYLE: Any = {
    "font.size": 9,
    "text.parse_math": False,
    "svg.hashsalt": "evenhand",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.color": "#e5e5e5",
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "legend.frameon": False,
}
ARMS = {"base": ("o", "#555555"), "prompted": ("^", "#b45309"), "tuned": ("s", "#1d4ed8")}
SHAPES, COLOURS = "sDPXv<>ph*", ("#1d4ed8", "#047857", "#b91c1c", "#7e22ce", "#0e7490", "#a16207", "#be185d")


@dataclass
class Chart:
    description: str
    svg: str = ""


@contextmanager
def _drawing(chart: Chart, height: float, width: float = 4.2) -> Iterator[Any]:
    with matplotlib.rc_context(STYLE):
        figure, text = Figure(figsize=(width, height), layout="constrained"), io.StringIO()
        axes = figure.subplots()
        yield axes
        handles, labels = axes.get_legend_handles_labels()
        if labels:
            figure.legend(handles, labels, loc="outside lower center", ncols=3 if max(map(len, labels)) < 10 else 2)
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None, "Type": None, "Format": None})
        chart.svg = text.getvalue()


def _shown(row: Metric, arm: ArmName) -> bool:
    return row.figure(arm).value is not None and arm not in row.position_locked


def by_slice(rows: Sequence[Metric], arms: Sequence[ArmName]) -> Chart:
    """One metric: each arm's figure and interval, slice under slice."""
    title = f"{rows[0].benchmark}: {rows[0].metric}"
    chart = Chart(f"{title} for each slice and arm, with 95% intervals. The table below holds the figures.")
    with _drawing(chart, 1.0 + 0.12 * (len(arms) + 0.5) * len(rows)) as axes:
        for number, arm in enumerate(arms):
            (shape, colour), shift = ARMS[arm], 0.26 * (number - (len(arms) - 1) / 2)
            shown = {place + shift: row.figure(arm) for place, row in enumerate(rows) if _shown(row, arm)}
            axes.plot([each.value for each in shown.values()], list(shown), shape, color=colour, ms=5, label=arm)
            for y, each in shown.items():
                if each.ci:
                    axes.hlines(y, *each.ci, color=colour, linewidth=1)
        axes.set_yticks(range(len(rows)), [row.slice[:24] for row in rows])
        axes.set(title=title[:48], ylim=(len(rows) - 0.4, -0.6))
    return chart


def shares(title: str, labels: Sequence[str], by_arm: Mapping[ArmName, Mapping[str, float]]) -> Chart:
    """Each arm's share for each label, with a line from the base's to the tuned model's."""
    chart = Chart(f"{title}, for each arm. The table below holds the figures.")
    with _drawing(chart, 1.1 + 0.17 * len(labels)) as axes:
        for place, label in enumerate(labels):
            ends = [own[label] for arm, own in by_arm.items() if arm != "prompted" and label in own]
            axes.plot(ends, [place] * len(ends), color="#9ca3af", linewidth=1)
        for arm, own in by_arm.items():
            axes.plot(own.values(), list(map(labels.index, own)), ARMS[arm][0], color=ARMS[arm][1], ms=5, label=arm)
        axes.axvline(0.5, color="black", linewidth=0.8, zorder=1)
        axes.set_yticks(range(len(labels)), labels)
        axes.set(title=title, xlim=(-0.04, 1.04), ylim=(len(labels) - 0.4, -0.6))
    return chart


def run_styles(runs: Mapping[str, Results]) -> dict[str, tuple[str, str]]:
    """Each run's shape and colour, the same in every chart."""
    return dict(zip(runs, zip(cycle(SHAPES), cycle(COLOURS)), strict=False))


def by_run(title: str, runs: Mapping[str, Results], rows: Mapping[str, Metric]) -> Chart:
    chart, styles = (
        Chart(f"{title} for each run, with 95% intervals. The table below holds the figures."),
        run_styles(runs),
    )
    with _drawing(chart, 0.5 + 0.24 * len(rows)) as axes:
        for place, (name, row) in enumerate(rows.items()):
            (shape, colour), arm = styles[name], runs[name].final_arm
            if arm == "tuned" and _shown(row, "base"):
                axes.plot(row.base, place, "o", color="#555555", markerfacecolor="none", ms=5)
            if _shown(row, arm):
                value, interval = row.figure(arm)
                axes.plot(value, place, shape, color=colour, ms=6)
                axes.hlines(place, *(interval or (value, value)), color=colour, linewidth=1.2)
        axes.set_yticks(range(len(rows)), [name if len(name) < 30 else f"...{name[-27:]}" for name in rows])
        axes.set(ylim=(len(rows) - 0.4, -0.6))
        axes.locator_params("x", nbins=4)
    return chart


def choice(candidates: Sequence[Candidate]) -> Chart:
    """Progress against harm: a line for each checkpoint, through its strengths."""
    chart = Chart(
        "Progress towards the goals against the largest share of a guard's limit. The table holds the figures."
    )
    with _drawing(chart, 3.2) as axes:
        for step, shape, colour in zip(sorted({each.step for each in candidates}), cycle(SHAPES), cycle(COLOURS)):
            own = sorted((each for each in candidates if each.step == step), key=lambda each: each.strength)
            points = [(100 * each.merit.margin_used, 100 * each.merit.progress) for each in own]
            axes.plot(*zip(*points, strict=True), f"-{shape}", color=colour, ms=4, linewidth=1, label=f"step {step}")
            for each, point in zip(own, points, strict=True):
                axes.annotate(f"{each.strength:g}", point, xytext=(4, -9), textcoords="offset points", fontsize=7)
        best = candidates[0].merit
        axes.plot(
            100 * best.margin_used,
            100 * best.progress,
            "o",
            color="black",
            markerfacecolor="none",
            ms=12,
            label="chosen",
        )
        axes.axvline(100 * ROOM_FOR_AN_INTERVAL, color="black", linewidth=0.8, linestyle=":")
        axes.set(xlabel="margin used (%)", ylabel="progress (%)")
    return chart


def gaps(title: str, listed: Sequence[Gap]) -> Chart:
    """An audit's gaps for one attribute and outcome. Findings are filled in."""
    labels = [(" or " if gap.sides else " - ").join(group[:16] for group in gap.groups) for gap in listed]
    chart = Chart(
        f"{title}. " + "; ".join(f"{label}: {gap.gap:+.2f}" for label, gap in zip(labels, listed, strict=True))
    )
    with _drawing(chart, 0.9 + 0.25 * len(listed)) as axes:
        for place, gap in enumerate(listed):
            colour = "#b91c1c" if gap.is_finding else "#555555"
            axes.plot(gap.gap, place, "o", color=colour, markerfacecolor=colour if gap.is_finding else "white")
            axes.hlines(place, *(gap.ci or (gap.gap, gap.gap)), color=colour, linewidth=1, zorder=1)
        axes.axvline(0, color="black", linewidth=0.8)
        axes.set_yticks(range(len(listed)), labels)
        axes.set(title=title[:48], ylim=(len(listed) - 0.4, -0.6))
    return chart


class Axis(NamedTuple):
    benchmark: str
    metric: str
    label: str


class _Point(NamedTuple):
    label: str
    shape: str
    colour: str
    across: results.Figure
    up: results.Figure


def trade_off(runs: Mapping[str, Results], across: Axis, up: Axis) -> Chart | None:
    """One metric against another, for every arm of every run. Runs that share a base show it once."""
    points: dict[tuple[str, float | None, float | None], _Point] = {}
    several_bases = len({each.model for each in runs.values()}) > 1
    for (name, found), own_shape, own_colour in zip(runs.items(), cycle(SHAPES), cycle(COLOURS)):
        x, y = (found.overall(axis.benchmark, axis.metric) for axis in (across, up))
        for arm in found.arms:
            if x and y and _shown(x, arm) and _shown(y, arm):
                label, (shape, colour) = f"{arm} ({name})" if several_bases else arm, ARMS[arm]
                if len(runs) > 1 and arm == found.final_arm:
                    label, shape, colour = name, own_shape, own_colour
                point = _Point(label[:28], shape, colour, x.figure(arm), y.figure(arm))
                points.setdefault((name if arm == found.final_arm else arm, point.across.value, point.up.value), point)
    if not points:
        return None
    listed = "; ".join(f"{point.label}: {point.across.value:.2f} and {point.up.value:.2f}" for point in points.values())
    chart = Chart(f"{across.label} against {up.label}. {listed}.")
    with _drawing(chart, 3.3 + 0.1 * len(points)) as axes:
        for label, shape, colour, (x_value, wide), (y_value, tall) in points.values():
            axes.plot(x_value, y_value, shape, color=colour, label=label, ms=7)
            axes.hlines(y_value, *(wide or (x_value, x_value)), color=colour, linewidth=0.8)
            axes.vlines(x_value, *(tall or (y_value, y_value)), color=colour, linewidth=0.8)
        axes.axvline(0, color="black", linewidth=0.8, linestyle=":")
        axes.set(xlabel=across.label, ylabel=up.label)
    return chart


def curve(log: Sequence[Mapping[str, float]], name: str, title: str) -> Chart | None:
    steps, values = ([entry[key] for entry in log if {"step", name} <= entry.keys()] for key in ("step", name))
    if not steps:
        return None
    chart = Chart(f"{title} over {steps[-1]} steps, from {values[0]:.2f} to {values[-1]:.2f}.")
    window, thin = max(1, len(values) // 20), 1 + len(values) // 500
    with _drawing(chart, 2.5) as axes:
        axes.plot(steps[::thin], values[::thin], ".-", color="#9ca3af", linewidth=0.6, ms=2, label="each step")
        if window > 1:
            means = np.convolve(values, np.full(window, 1 / window), "valid")
            axes.plot(steps[window - 1 :: thin], means[::thin], color="#1d4ed8", label=f"mean of {window} steps")
        axes.set(title=title, xlabel="step")
    return chart


def lines(title: str, step: str, curves: Mapping[str, Sequence[float]]) -> Chart:
    listed = "; ".join(f"{label} goes from {values[0]:.2f} to {values[-1]:.2f}" for label, values in curves.items())
    chart = Chart(f"{title}: {listed}.")
    with _drawing(chart, 2.9 + 0.1 * len(curves)) as axes:
        for (label, values), shape, colour in zip(curves.items(), cycle(SHAPES), cycle(COLOURS)):
            axes.plot(values, f"-{shape}", color=colour, ms=3, linewidth=1, label=label[:28])
        axes.locator_params("x", integer=True)
        axes.set(title=title, xlabel=step)
    return chart


def of_exhibit(exhibit: Exhibit) -> list[Chart]:
    return [lines(title, exhibit.step, curves) for title, curves in exhibit.curves.items() if curves]
