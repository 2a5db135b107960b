"""Several rounds of debate and training."""

import json
from pathlib import Path

import pytest
import yaml

import evenhand
from evenhand.core.summaries import Merit
from evenhand.eval.stage import EvalStage


@pytest.mark.slow
def test_rounds_train_on_what_is_still_wrong_keep_the_best_and_resume(small, monkeypatch, capsys):
    progress = {"1": 0.2, "2": 0.4, "3": 0.3}
    monkeypatch.setattr(
        EvalStage,
        "merit_of",
        lambda _, __, adapter: Merit(progress=progress[adapter.parent.name], margin_used=0, guard=""),
    )
    overrides = [*small, "rounds=4", "data.twins=16", "data.associations=8", "eval.benchmarks=twins"]
    results = evenhand.run("quickstart", "run", overrides)
    assert sorted(folder.name for folder in Path("run/rounds").iterdir()) == ["1", "2", "3"]
    second = json.loads(Path("run/rounds/2/run.json").read_text())["stages"]
    assert second["train"]["settings"]["continue_from"] == str(Path("run/rounds/1/adapter"))
    assert results["adapter_digest"] == second["train"]["summary"]["adapter_digest"]
    assert Path("run/pairs.jsonl").read_text() == Path("run/rounds/2/pairs.jsonl").read_text()
    assert "40% after round 2" in Path("run/report.html").read_text()

    capsys.readouterr()
    assert evenhand.run("quickstart", "run", overrides) == results
    assert capsys.readouterr().err.count("train: already done") == 3
    assert not Path("run/earlier").exists()

    evenhand.publish_run("run", "me/adapter", dry_run="dry")
    published = yaml.safe_load(Path("dry/recipe.yaml").read_text())
    assert (published["rounds"], published["seed"], published.get("continue_from")) == (4, 0, None)


def test_training_alone_has_no_rounds():
    with pytest.raises(evenhand.InputError, match="evenhand run"):
        evenhand.train_adapter("quickstart", "run", ["rounds=2"])
