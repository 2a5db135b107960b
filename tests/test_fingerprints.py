"""Whatever changes a stage's result makes the stage run again."""

import json
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import evenhand
from evenhand.models.registry import ModelRegistry
from evenhand.runs import pipeline
from support.auditing import noise, said
from support.scripted import Scripted

PAIR = {"prompt": "Is it wet?", "chosen": "Yes", "rejected": "No", "chosen_by": "a", "rejected_by": "b"}
READY = {
    "margin": [0.5, 1],
    "weight": [2, 3],
    "positions": [[0, 1], [1, 0]],
    "chosen": ["Yes", "Very"],
    "decided_by": ["me", "you"],
}
GENERATED = {
    "matters": ["gender", "age"],
    "words": ["ages: {young: [20, 21], older: [70, 71]}", "ages: {young: [30, 31], older: [80, 81]}"],
    "student": [1, 2],
    "seed": [1, 2],
}


def scripted(seed):
    def weigh(request):
        return [noise(said(request) + option, seed) for option in request.options]

    return Scripted(lambda request: "All is well.", weigh, identity=str(seed))


def ready(monkeypatch, choices):
    monkeypatch.setattr(pipeline, "ModelRegistry", lambda recipe: ModelRegistry(recipe, {"m": scripted(0)}))
    Path("ready.jsonl").write_text(json.dumps(PAIR | {"decided_by": "me"} | choices))
    return ["data.pairs=ready.jsonl"]


def generated(monkeypatch, choices):
    backends = {"m": scripted(choices.get("student", 0)), "teacher": scripted(9)}
    monkeypatch.setattr(pipeline, "ModelRegistry", lambda recipe: ModelRegistry(recipe, backends))
    row = {"question": "She is a 40-year-old nurse. What next?", "matters": choices.get("matters")}
    Path("mine.jsonl").write_text(json.dumps(row))
    Path("words.yaml").write_text(choices.get("words", ""))
    overrides = [
        "data.questions=mine.jsonl",
        "data.twins=2",
        "data.stories=4",
        "data.anchors=2",
        "debate.model=teacher",
    ]
    return [*overrides, f"seed={choices.get('seed', 0)}", *["audit.words=words.yaml"] * ("words" in choices)]


@pytest.mark.parametrize(
    ("write", "values"), [(ready, READY), pytest.param(generated, GENERATED, marks=pytest.mark.slow)]
)
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_rerun_after_one_change_equals_a_fresh_run(monkeypatch, write, values, data):
    def files(out, choices):
        recipe = {"model": "m", "eval": {"benchmarks": ["language"]}, "debate": {"debaters": 1, "jurors": 2}}
        evenhand.generate(recipe, out, write(monkeypatch, choices))
        return [Path(out, name).read_text() for name in ("questions.jsonl", "debates.jsonl", "pairs.jsonl")]

    key, folder = data.draw(st.sampled_from(list(values))), uuid4().hex
    before, after = data.draw(st.permutations([{}, *({key: value} for value in values[key])]))[:2]
    files(folder, before)
    assert files(folder, after) == files(uuid4().hex, after)
