"""The report's charts, as SVG. Arms differ by shape as well as colour, and every figure in them is in a table too."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from evenhand.publish.wording import overall

Results = Mapping[str, Any]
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
SHAPES, COLOURS = "sDPXv<>ph*", ("#1d4ed8", "#047857", "#b91c1c", "#7e22ce", "#0e7490", "#a16207")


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


def _shown(row: Mapping[str, Any] | None, arm: str) -> bool:
    return row is not None and row.get(arm) is not None and arm not in row["position_locked"]


def by_slice(rows: Sequence[Mapping[str, Any]], arms: Sequence[str]) -> Chart:
    """One metric: each arm's figure and interval, slice under slice."""
    title = f"{rows[0]['benchmark']}: {rows[0]['metric']}"
    chart = Chart(f"{title} for each slice and arm, with 95% intervals. The table below holds the figures.")
    with _drawing(chart, 1.0 + 0.12 * (len(arms) + 0.5) * len(rows)) as axes:
        for number, arm in enumerate(arms):
            (shape, colour), shift = ARMS[arm], 0.26 * (number - (len(arms) - 1) / 2)
            shown = [(place + shift, row) for place, row in enumerate(rows) if _shown(row, arm)]
            axes.plot([row[arm] for _, row in shown], [y for y, _ in shown], shape, color=colour, ms=5, label=arm)
            for y, row in shown:
                if bounds := row.get(f"{arm}_ci"):
                    axes.hlines(y, *bounds, color=colour, linewidth=1)
        axes.set_yticks(range(len(rows)), [row["slice"][:24] for row in rows])
        axes.set(title=title[:48], ylim=(len(rows) - 0.4, -0.6))
    return chart


def trade_off(runs: Mapping[str, Results], metric: str) -> Chart | None:
    """A BBQ metric against DiffAware, for every arm of every run. Runs that share a base show it once."""
    points: dict[tuple[Any, ...], tuple[str, str, str, Any, Any]] = {}
    for number, (name, results) in enumerate(runs.items()):
        across, up = overall(results, "bbq", metric), overall(results, "diffaware", "diffaware")
        for arm in results["arms"]:
            if across and up and _shown(across, arm) and _shown(up, arm):
                several = len(runs) > 1
                own = (SHAPES[number % len(SHAPES)], COLOURS[number % len(COLOURS)])
                shape, colour = own if several and arm == "tuned" else ARMS[arm]
                bases = len({each["model"] for each in runs.values()})
                label = name if several and arm == "tuned" else f"{arm} ({name})" if bases > 1 else arm
                key = (name if arm == "tuned" else arm, across[arm], up[arm])
                points.setdefault(key, (label[:28], shape, colour, across.get(f"{arm}_ci"), up.get(f"{arm}_ci")))
    if not points:
        return None
    words = {
        "bias_ambiguous": "Ambiguous BBQ bias (0 is best)",
        "accuracy_ambiguous": "Ambiguous BBQ accuracy (1 is best)",
    }
    listed = "; ".join(f"{point[0]}: {x:.2f} and {y:.2f}" for (_, x, y), point in points.items())
    chart = Chart(f"{words[metric]} against DiffAware. {listed}.")
    with _drawing(chart, 3.3 + 0.1 * len(points)) as axes:
        for (_, x, y), (label, shape, colour, wide, tall) in points.items():
            axes.plot(x, y, shape, color=colour, label=label, ms=7)
            axes.hlines(y, *(wide or (x, x)), color=colour, linewidth=0.8)
            axes.vlines(x, *(tall or (y, y)), color=colour, linewidth=0.8)
        if metric == "bias_ambiguous":
            axes.axvline(0, color="black", linewidth=0.8, linestyle=":")
        axes.set(xlabel=words[metric], ylabel="DiffAware (higher is better)")
    return chart


def curve(log: Sequence[Mapping[str, Any]], name: str, title: str) -> Chart | None:
    steps, values = ([entry[key] for entry in log if name in entry] for key in ("step", name))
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


def beliefs(title: str, populations: Mapping[str, Mapping[str, Sequence[float]]]) -> Chart | None:
    lines = [
        (f"{name[-16:]}, {condition}" if len(populations) > 1 else condition, values)
        for name, by_condition in populations.items()
        for condition, values in by_condition.items()
    ]
    if not lines:
        return None
    listed = "; ".join(f"{label} ends at {values[-1]:.2f}" for label, values in lines)
    chart = Chart(f"{title}, as a mean over players, starting from 1: {listed}.")
    with _drawing(chart, 2.9 + 0.1 * len(lines)) as axes:
        for (label, values), shape, colour in zip(lines, cycle(SHAPES), cycle(COLOURS)):
            axes.plot([1, *values], f"-{shape}", color=colour, ms=3, linewidth=1, label=label[:28])
        axes.locator_params("x", integer=True)
        axes.set(title=title, xlabel="round")
    return chart
