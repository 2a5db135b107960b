"""From format 2 to format 3, which has one method and so fewer recipe keys."""

from collections.abc import Collection
from copy import deepcopy
from pathlib import Path

from evenhand.core.stage_settings import RecipeKeys, dotted
from evenhand.runs.migrations.format_1 import Stored

MARGINS = "Each pair has its own margin and weight."
MATCHED = "Twins are always matched, and listed with their options."
ONE_ROUND = "To train further, set continue_from to the adapter."
# Each key that is gone, with what takes its place.
RETIRED = {
    "preset": "The defaults are the method.",
    "rounds": ONE_ROUND,
    "data.failures_of": ONE_ROUND,
    "data.associations": "Set data.stories.",
    "data.definitions": "Set data.stories.",
    "data.candidates": "Set data.stories.",
    "data.traits": "Set data.twins.",
    "data.decisions": "Give your own decisions in data.audit.",
    "data.facts": "Set data.knowledge_share.",
    "data.everyday": "Set data.anchors.",
    "data.keys": "A verdict decides each twin that a jury has heard.",
    "data.free_text": "Written answers come from data.questions.",
    "debate.carry": "A verdict decides its own question alone.",
    "debate.critic": "The inquiry has no critic.",
    **{f"data.{key}": MARGINS for key in ("blind_weight", "hold_weight", "contrast_weight", "own_mistakes")},
    **{f"data.{key}": MATCHED for key in ("matched", "aside_share", "unlisted_share", "evasion_share", "variants")},
}
# What a recipe without the standard preset got for a key that it left out.
DEFAULTS: RecipeKeys = {"data": {"twins": 2000, "readings": 0, "anchors": 0}, "debate": {"protocol": "panel"}}


def retired_key(key: str) -> str | None:
    return next((name for name in RETIRED if f"{key}.".startswith(f"{name}.")), None)


def retired_keys(keys: RecipeKeys) -> list[str]:
    return list(dict.fromkeys(filter(None, (retired_key(str(key)) for key, _ in dotted(keys)))))


def recipe(keys: RecipeKeys, overridden: Collection[str] = ()) -> RecipeKeys:
    """A recipe with retired keys, as near to its meaning as today's keys come. `overridden` keys are yet to be set."""
    data, new = keys.get("data") or {}, _without_retired(keys)
    if keys.get("preset") == "standard":  # which stood for the method of its day, so only the recipe's own sizes stay
        if sizes := [data[key] for key in ("associations", "definitions") if key in data]:
            new["data"].setdefault("stories", sum(sizes))
        return new
    for section, defaults in DEFAULTS.items():
        new[section] = defaults | (new.get(section) or {})
    new["data"].setdefault("stories", data.get("associations", 0) + data.get("definitions", 0))
    new["data"]["anchors"] += data.get("everyday", 0)
    if new["debate"].get("limit") is None:  # which debated every twin
        new["debate"]["limit"] = new["data"]["twins"]
    if not ((new.get("gate") or {}).get("goals") or data.get("audit") or "data.audit" in overridden):
        new["gate"] = {"goals": ["guessing"]}
    return new


def _without_retired(keys: RecipeKeys) -> RecipeKeys:
    keys = deepcopy(keys)
    for name in RETIRED:
        section, _, key = name.rpartition(".")
        (keys.get(section) or {} if section else keys).pop(key, None)
    if (keys.get("data") or {}).get("anchor_weight", 0) is None:
        del keys["data"]["anchor_weight"]
    return keys


def run_state(state: Stored, folder: Path) -> Stored:
    stages = {name: record and _stage(name, record) for name, record in state["stages"].items()}
    return state | {"stages": stages, "trained_on": state.get("trained_on") and _stage("generate", state["trained_on"])}


def _stage(name: str, record: Stored) -> Stored:
    old, summary = record["settings"], record["summary"]
    settings = {key: value for key, value in recipe(old).items() if key in old} if name == "generate" else old
    inputs = {key: value for key, value in record["inputs"].items() if key not in ("anchors", "origins")}
    if rounds := summary.get("rounds"):
        progress = ", ".join(f"{each['merit']['progress']:.0%} after round {each['number']}" for each in rounds["done"])
        told = (
            f"Rounds, by the share of the way to the goals on dev: {progress}. The adapter is that of round "
            f"{rounds['kept']}, and the pairs and steps given here are that round's alone."
        )
        summary = summary | {"notes": [told]}
    return {"format": 2} | record | {"settings": _without_retired(settings), "inputs": inputs, "summary": summary}
