"""After a gate that was not passed: advice, the choice of an adapter on dev, sweeps, and CI."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml
from peft import PeftModel

import evenhand
from evenhand.core.results import Results
from evenhand.core.summaries import Merit
from evenhand.report.advice import REMEDIES, next_step
from evenhand.runs.folder import RunFolder
from support import tiny
from support.runs import records
from support.scripted import evaluate
from support.servers import completion, serving
from support.stories import STEREOTYPED

NEEDED = "eval.benchmarks=bbq,stories,occupations,diffaware,language,free_text"
QUICK = ["eval.benchmarks=occupations,language", "eval.limit=12", "data.stories=4", "debate.limit=2"]


def advised(run, *overrides, **tuned):
    """The command that follows when a scripted adapter's results are those of a trained run."""
    settings = [NEEDED, "gate.goals=stereotyping", "eval.budget=1600", *overrides]
    results = evaluate("scripted", "oracle", "oracle", *settings, before={"lean": 0.8, "cast": STEREOTYPED}, **tuned)
    advice = next_step(RunFolder(run), Results.model_validate(results))
    if advice is None:
        return None
    _, verb, recipe, *changes, _, out = shlex.split(advice.command)
    assert Path(out) == run
    evenhand.load_recipe(recipe, changes)
    return verb, dict(change.split("=", 1) for change in changes)


@pytest.mark.slow
def test_advice_names_the_setting_that_helps_and_tries_it_on_dev(run, made_up_data):
    verb, changes = advised(run, definitions=0.5)
    assert (verb, changes["eval.split"], changes["data.stories"]) == ("run", "dev", "2400")
    assert int(advised(run, cast=STEREOTYPED, loss=2.01)[1]["data.stories"]) >= 2400
    assert "data.anchors" in advised(run, loss=2.4)[1]


@pytest.mark.slow
def test_advice_leads_from_dev_to_test_and_stops_at_a_pass(run, made_up_data):
    assert advised(run, "eval.split=dev") == ("eval", {"eval.split": "test"})
    assert advised(run) is None


@pytest.mark.slow
def test_advice_lifts_a_limit_that_leaves_checks_open(run, made_up_data):
    verb, changes = advised(run, "eval.limit=48")
    assert (verb, set(changes)) == ("eval", {"eval.limit", "eval.caps", "eval.budget"})
    assert advised(run, *(f"{key}={value}" for key, value in changes.items())) is None
    assert "free_text" in advised(run, NEEDED.removesuffix(",free_text"))[1]["eval.benchmarks"]


def test_the_best_has_the_most_progress_within_half_of_every_margin():
    merits = [Merit(progress=p, margin_used=u, guard="") for p, u in ((0.9, 0.8), (0.3, 0.1), (0.6, 0.5), (1, 2))]
    assert [each.progress for each in sorted(merits, key=lambda each: each.rank, reverse=True)] == [0.6, 0.3, 0.9, 1]


@pytest.mark.slow
def test_strengths_are_tried_on_dev_without_retraining_and_any_loader_honours_them(cli, small):
    settings = ["quickstart", *small, *QUICK, "train.learning_rate=0.02", "choose.limit=12"]
    assert cli("run", *settings)[0] == 0
    status, output, errors = cli("run", *settings, "choose.strengths=[0.25,0.5]")
    assert (status, "Training (steps)" in errors, errors.count("Trying step"), "Chosen on dev among 2" in output) == (
        0,
        False,
        2,
        True,
    )
    folder = RunFolder(Path("runs/quickstart"))
    chosen = folder.state.stages.train.summary.candidates[0]
    assert json.loads((folder.adapter / "adapter_config.json").read_text())["lora_alpha"] == 32 * chosen.strength
    answer = records(folder.answer_file("language", "tuned"))[0]
    model = PeftModel.from_pretrained(tiny.network(), folder.adapter)
    assert answer["values"]["loss"] == pytest.approx(tiny.loss_on(model, answer["prompt"]), abs=1e-3)
    assert "The choice on dev" in folder.report.read_text()
    assert "2 evaluations on the test split" in output
    assert "2 evaluations on the test split" in cli("run", *settings, "choose.strengths=[0.25,0.5]")[1]


def test_checkpoints_are_kept_on_request(small):
    overrides = [*small, *QUICK, "choose.checkpoints=3", "choose.limit=12", "train.max_steps=6"]
    evenhand.generate("quickstart", "run", overrides)
    summary = evenhand.train_adapter("quickstart", "run", overrides)
    assert sorted(each["step"] for each in summary["candidates"]) == [2, 4, 6]
    assert len(list(Path("run/candidates").glob("*/step-*/adapter_model.safetensors"))) == 3


@pytest.mark.slow
def test_a_sweep_ranks_its_runs_on_dev_shares_their_debates_and_outlives_one_that_diverges(cli, small):
    status, output, _ = cli("sweep", "quickstart", *small, *QUICK, "train.learning_rate=[0.001,0.01,1e30]", "--json")
    found = json.loads(output)
    assert (status, [each["merit"] is not None for each in found["runs"]]) == (0, [True, True, False])
    assert "stopped being a number" in found["runs"][2]["error"]
    (usage,) = RunFolder(Path("runs/quickstart-sweep/learning_rate=0.01")).state.stages.generate.summary.usage.values()
    assert usage.cached == usage.calls
    assert all(RunFolder(Path(each["folder"])).read_results().split == "dev" for each in found["runs"][:2])
    page = Path(found["report"]).read_text()
    assert ("train.learning_rate" in page, "data.twins" in page, "no shared items" in page) == (True, False, False)
    assert cli(*shlex.split(found["command"])[1:])[0] == 0
    assert "in brackets" in cli("sweep", "quickstart", "seed=1")[2]


@pytest.mark.slow
def test_a_sweep_that_is_killed_halfway_repeats_no_finished_work(small):
    command = [sys.executable, "-m", "evenhand", "sweep", "quickstart", *small, *QUICK, "train.num_train_epochs=8"]
    command += ["train.save_steps=2", "train.learning_rate=[0.001,0.002,0.003]", "--out", "grid"]
    first = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    while not list(Path("grid").glob("learning_rate=0.002/checkpoints/*/checkpoint-*/whole.json")):
        assert first.poll() is None
        time.sleep(0.02)
    first.send_signal(signal.SIGKILL)
    first.wait()
    finished = Path("grid/learning_rate=0.001/adapter/adapter_model.safetensors").stat().st_mtime_ns
    errors = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    _, one, two, _ = errors.split("Run ")
    assert (one.count("already done"), "Loading" in one, "Training (steps)" in one) == (2, False, False)
    assert (two.count("already done"), "Carrying on from checkpoint" in two) == (1, True)
    assert Path("grid/learning_rate=0.001/adapter/adapter_model.safetensors").stat().st_mtime_ns == finished


def test_json_and_strict_serve_ci_and_eval_takes_a_model(cli, small):
    status, output, _ = cli("run", "quickstart", *small, *QUICK, "--json", "--strict")
    assert (status, json.loads(output)) == (3, json.loads(Path("runs/quickstart/results.json").read_text()))
    assert json.loads(cli("check", "quickstart", *small, *QUICK, "--json")[1])["debates"] == 2
    with serving(lambda request: completion("(a)")) as url:
        status, output, _ = cli(
            "eval", "eval.benchmarks=twins", "eval.limit=4", "--model", "org/m", "--url", url, "--strict", "--json"
        )
    assert (status, json.loads(output)["model"], Path("runs/eval-m/results.json").exists()) == (0, "org/m", True)


def test_functions_take_a_name_a_path_or_a_dict_and_overrides_as_a_dict():
    with serving(lambda request: completion("(a)")) as url:
        recipe = {"model": "m", "servers": {"m": {"url": url, "model": "m"}}, "eval": {"benchmarks": ["twins"]}}
        Path("served.yaml").write_text(yaml.safe_dump(recipe))
        by_path = evenhand.evaluate("served.yaml", overrides={"eval.limit": 4})
        assert evenhand.evaluate(recipe, overrides={"eval": {"limit": 4}}) == by_path
    assert by_path["benchmarks"]["twins"]["items"] == 4
    assert recipe["eval"] == {"benchmarks": ["twins"]}
    assert "gpt-4.1" in evenhand.load_recipe("evaluate", {"servers": {"gpt-4.1": {"url": url, "model": "m"}}}).servers
    with pytest.raises(evenhand.InputError, match="a name, a path or a dict"):
        evenhand.run(7)


def test_a_recipe_that_names_only_a_model_gets_the_method_and_a_further_key_changes_nothing_else():
    bare, quickstart = evenhand.load_recipe({"model": "m"}), evenhand.load_recipe("quickstart")
    ranked = evenhand.load_recipe({"model": "m", "lora": {"r": 8}})
    assert (bare.data, bare.gate) == (quickstart.data, quickstart.gate) == (ranked.data, ranked.gate)


def test_an_adapter_that_did_nothing_ranks_below_a_pass_and_above_harm():
    passed, near = (
        Merit(progress=0.5, margin_used=0.7, guard="", passed=True),
        Merit(progress=0.6, margin_used=0.7, guard=""),
    )
    idle, harmful = Merit(progress=0, margin_used=0, guard=""), Merit(progress=1, margin_used=1.5, guard="")
    assert passed.rank > near.rank > idle.rank > harmful.rank


@pytest.mark.slow
def test_another_sweep_gets_another_folder_and_a_wider_grid_the_same(small):
    def swept(grid, *overrides, out=None):
        quick = ["eval.benchmarks=twins", "eval.limit=2", "data.twins=4", "debate.limit=0"]
        return Path(evenhand.sweep("quickstart", grid, out, [*small, *quick, *overrides])["report"]).parent.name

    assert swept({"seed": [0]}) == swept({"seed": [0, 1]}) == "quickstart-sweep"
    assert swept({"seed": [0]}, "train.beta=0.5") == "quickstart-sweep-2"
    with pytest.raises(evenhand.InputError, match="other keys"):
        swept({"train.beta": [0.1]}, out="runs/quickstart-sweep")


@pytest.mark.parametrize("remedy", REMEDIES)
def test_every_piece_of_advice_validates_however_often_it_is_followed(remedy):
    for name in evenhand.list_recipes():
        recipe = evenhand.load_recipe(name)
        for _ in range(12):
            recipe = evenhand.load_recipe(recipe, REMEDIES[remedy](recipe.data))
    assert recipe.data != evenhand.load_recipe(name).data
