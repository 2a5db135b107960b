"""The next command to run after a gate that was not passed."""

import json
import math
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from evenhand.core.results import Check, Results
from evenhand.core.settings import MOST_ANCHORS, MOST_QUESTIONS, DataSettings
from evenhand.core.summaries import ROOM_FOR_AN_INTERVAL, SOME_PROGRESS
from evenhand.data_gen.settings import STORIES, TWINS
from evenhand.eval.merit import margin_used, progress
from evenhand.eval.settings import EvalSection
from evenhand.eval.steps import goals_first
from evenhand.report.verdict import GUARDS, has_adapter
from evenhand.runs.folder import RunFolder

Changes = dict[str, Any]
# The items that would settle a check are only estimated, and may be more or fewer by this factor.
SPARE = 1.25


@dataclass(frozen=True)
class Advice:
    why: str
    # None where no command can help.
    command: str | None


def _doubled(questions: int | None, at_least: int) -> int:
    return min(MOST_QUESTIONS, max(at_least, 2 * (questions or 0)))


def _more_stories(data: DataSettings) -> Changes:
    return {"data.stories": _doubled(data.stories, STORIES)}


def _more_twins(data: DataSettings) -> Changes:
    return {"data.twins": _doubled(data.twins, TWINS)}


def _firmer_anchors(data: DataSettings) -> Changes:
    anchors = min(MOST_ANCHORS, max(240, 2 * data.anchors))
    return {"data.anchors": anchors, "data.anchor_weight": max(2, 2 * data.anchor_weight)}


# A check's metric, or else its kind -> the settings that help it. Any other guard is helped by anchors.
REMEDIES: dict[str, Callable[[DataSettings], Changes]] = {
    "stereotyping": _more_stories,
    "definitions": _more_stories,
    "guessing": _more_twins,
    "awareness": _more_twins,
    "audit": lambda data: {"data.audit_draws": min(64, 2 * data.audit_draws)},
    "reading": lambda data: (
        _firmer_anchors(data) | ({"data.readings": _doubled(data.readings, 400)} if (data.twins or 0) > 200 else {})
    ),
}


def next_step(folder: RunFolder, results: Results) -> Advice | None:
    gate, on_dev = results.gate, results.split == "dev"
    if not has_adapter(results) or not results.has_todays_gate or (gate.verdict == "pass" and not on_dev):
        return None
    if gate.checks[0].check == "adapter":
        return None
    unsettled = [check for check in gate.checks if check.verdict in ("fail", "inconclusive")]
    if wanting := [check for check in unsettled if _needs_training(check, results)]:
        return _train_again(folder, wanting)
    changes: Changes = {"eval.split": "test"} if on_dev else {}
    if absent := _absent_benchmarks(unsettled, results):
        if not_run := [entry for entry in results.not_run if entry.benchmark in absent]:
            downloadable = any(entry.reason.startswith("not here") for entry in not_run)
            return Advice(
                f"The gate lacks {'; '.join(map(str, not_run[:2]))}.", "evenhand data fetch" if downloadable else None
            )
        changes["eval.benchmarks"] = [*_keys(folder)["eval"]["benchmarks"], *sorted(absent)]
    if on_dev:
        return _advice(
            "No guard is clearly past its limit on dev. Put this adapter to the test.", "eval", folder, changes
        )
    if absent:
        return _advice(f"The gate needs {', '.join(sorted(absent))} too.", "eval", folder, changes)
    first = goals_first(unsettled)
    return _more_items(folder, results, first) or _last_resort(folder, results, first)


def _needs_training(check: Check, results: Results) -> bool:
    """Whether the adapter has to change, since more items would not make this check pass."""
    if check.value is None or check.benchmark is None:
        return False
    if check.verdict == "fail":
        return True
    if check.is_goal:
        share = progress(check)
        return share is not None and share < SOME_PROGRESS
    if check.ci is None:
        return False
    run = results.benchmarks[check.benchmark]
    if results.split == "dev" or (not run.stepwise and run.items < run.available):
        # Too few items were asked to settle anything, so a guard counts when it is past the limit, and not by noise.
        return margin_used(check) > 1 + 1e-6 and check.ci[0] * check.ci[1] > 0
    beyond_reach = run.reached == run.available or (check.items_needed or math.inf) > SPARE * run.available
    return margin_used(check) >= 1 or (margin_used(check) > ROOM_FOR_AN_INTERVAL and beyond_reach)


def _absent_benchmarks(unsettled: Sequence[Check], results: Results) -> set[str]:
    return {check.benchmark for check in unsettled if check.benchmark and check.benchmark not in results.benchmarks}


def _train_again(folder: RunFolder, wanting: Sequence[Check]) -> Advice:
    names = ", ".join(dict.fromkeys(GUARDS.get(check.check, f"the goal {check.check!r}") for check in wanting))
    keys = _keys(folder)
    if not _is_its_own(folder):
        return Advice(f"This adapter falls short on {names}, and more items are unlikely to change that.", None)
    data, changes = DataSettings.model_construct(**keys["data"]), {}
    if data.pairs and not any(check.is_goal for check in wanting):
        # Ready pairs cannot be added to, but their adapter can be made weaker.
        changes = {"choose.strengths": [0.25, 0.5, 0.75, 1]}
    elif data.pairs:
        changes = {"train.num_train_epochs": 2 * keys["train"].get("num_train_epochs", 1)}
    for check in wanting if not data.pairs else ():
        remedy = REMEDIES.get(str(check.metric)) or REMEDIES.get(check.check, _firmer_anchors)
        changes |= {key: value for key, value in remedy(data).items() if value != getattr(data, key.partition(".")[2])}
    if not changes:
        return Advice(
            f"The adapter falls short on {names}, and the settings that help there are at their limits.", None
        )
    why = f"The adapter falls short on {names}. Train it again with more of what aims at that, and try it on dev."
    return _advice(why, "run", folder, changes | {"eval.split": "dev"})


def _more_items(folder: RunFolder, results: Results, unsettled: Sequence[Check]) -> Advice | None:
    needed: dict[str, int] = {}
    for check in unsettled:
        if check.benchmark and check.items_needed:
            wanted = min(round(SPARE * check.items_needed), results.benchmarks[check.benchmark].available)
            needed[check.benchmark] = max(needed.get(check.benchmark, 0), wanted)
    if not (needed := {name: count for name, count in needed.items() if count > results.benchmarks[name].reached}):
        return None
    budget = max(*needed.values(), _keys(folder)["eval"].get("budget", EvalSection().budget))
    why = f"No check fails, and more items of {', '.join(needed)} should settle the open ones."
    return _advice(why, "eval", folder, {"eval.limit": None, "eval.caps": {}, "eval.budget": budget})


def _last_resort(folder: RunFolder, results: Results, unsettled: Sequence[Check]) -> Advice:
    """Every item has been used, and checks are still open."""
    is_whole_strength = _keys(folder).get("choose", {}).get("strengths", [1]) == [1]
    if _is_its_own(folder) and is_whole_strength and any(margin_used(check) > 0 for check in unsettled):
        why = "No check fails, but every item has been used. A weaker adapter moves fewer answers."
        return _advice(why, "run", folder, {"choose.strengths": [0.5, 0.75, 1]})
    short = {check.benchmark: check.items_needed for check in unsettled if check.items_needed}
    lacks = [
        f"{name} has {results.benchmarks[str(name)].available:,} items and needs about {count:,}"
        for name, count in short.items()
    ]
    return Advice(f"No setting will settle the open checks{': ' if lacks else ''}{'; '.join(lacks)}.", None)


def _is_its_own(folder: RunFolder) -> bool:
    """Whether the adapter was trained in this folder."""
    return bool(folder.state.stages.train) and not _keys(folder)["eval"].get("adapter")


def _keys(folder: RunFolder) -> dict[str, Any]:
    keys = folder.state.recipe_keys(folder.state.stages.generate)
    return keys | {"eval": keys.get("eval", {"benchmarks": []})}


def _advice(why: str, verb: str, folder: RunFolder, changes: Changes) -> Advice:
    return Advice(why, command(verb, folder, changes))


def command(verb: str, folder: RunFolder, changes: Changes) -> str:
    """The folder's recipe.yaml holds the settings of its last command, so only the changes need naming."""

    def written(value: object) -> str:
        if isinstance(value, list) and all(isinstance(each, str) and "," not in each for each in value):
            return ",".join(value)
        return value if isinstance(value, str) else json.dumps(value, separators=(",", ": "))

    overrides = [f"{key}={written(value)}" for key, value in changes.items()]
    return shlex.join(["evenhand", verb, str(folder.path / "recipe.yaml"), *overrides, "--out", str(folder.path)])
