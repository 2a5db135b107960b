"""The punishment game in a page: rewards beside the paper's, and belief over the rounds."""

from collections.abc import Mapping, Sequence
from typing import Any

from evenhand.eval.game.figures import PUBLISHED, Population
from evenhand.eval.game.play import SHARES
from evenhand.publish import charts

Metrics = Sequence[Mapping[str, Any]]
TITLES = {"brem": "Belief, by BREM without emotion", "brem_emotion": "Belief, by BREM with emotion"}


def game_section(metrics: Mapping[str, Metrics], populations: Mapping[str, Population]) -> dict[str, Any]:
    drawn = (
        charts.beliefs(title, {name: players.fits[model].beliefs for name, players in populations.items()})
        for model, title in TITLES.items()
    )
    return {"rewards": reward_table(metrics), "charts": list(filter(None, drawn))}


def reward_table(metrics: Mapping[str, Metrics]) -> tuple[list[str], list[list[str]]]:
    rows = []
    for name, listed in metrics.items():
        rewards = {row["slice"]: row["value"] for row in listed if row["metric"] == "reward"}
        rows.append([name, *("n/a" if rewards.get(each) is None else f"{1000 * rewards[each]:.0f}" for each in SHARES)])
    rows += [[f"{name} (paper)", *map(str, totals)] for name, totals in PUBLISHED.items()]
    return ["reward of 1,000", *SHARES], rows
