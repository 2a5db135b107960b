"""Programs written against an earlier release keep working, and what it stored opens whole."""

import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
import yaml

import evenhand
from evenhand.core.stage_settings import dotted
from evenhand.runs.migrations.format_2 import RETIRED, retired_key
from support.runs import records, set_verdict
from support.servers import completion, serving
from support.training import weights

HERE = Path(__file__).parent
RUN = Path("runs/local")
# The others have other items now, or are asked in another way.
UNCHANGED_BENCHMARKS = "eval.benchmarks=language"


@pytest.fixture(params=[1, 2])
def stored(request):
    """The release's files in the working folder, with its cache where the tests keep theirs."""
    with tarfile.open(HERE / f"format-{request.param}.tar.xz") as archive:
        archive.extractall(filter="data")
    return request.param


def within(old, new):
    """Whether `new` says all that `old` does. It may have further keys and further rows."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return all(any(within(row, other) for other in new) for row in old)
    return new == (pytest.approx(old, abs=1e-4) if isinstance(old, float) else old)


def figures(results, benchmark="language"):
    return [
        {name: row[name] for name in ("benchmark", "slice", "metric", "base", "tuned")}
        for row in results["metrics"]
        if row["benchmark"] == benchmark
    ]


@pytest.mark.slow
def test_a_program_that_uses_every_documented_function_and_flag_runs(tiny_model):
    with serving(lambda request: completion("(a)")) as url:
        done = subprocess.run([sys.executable, HERE / "program.py", tiny_model, url], capture_output=True, text=True)
    assert done.stdout == "The program ran to its end.\n", done.stderr


def test_its_recipes_open_with_every_value_that_they_set_for_a_key_of_today(stored):
    for file in [*Path("shipped").glob("*.yaml"), RUN / "recipe.yaml"]:
        now = dict(dotted(evenhand.load_recipe(file).model_dump(mode="json")))
        written = {key: value for key, value in dotted(yaml.safe_load(file.read_text())) if not retired_key(key)}
        changed = {key for key, value in written.items() if value is not None and not within(value, now[key])}
        assert changed <= {"data.anchors"}, file  # which now counts the everyday ones too


def test_each_retired_key_has_an_upgrade_step_and_is_refused_as_an_override():
    changelog = (HERE.parents[1] / "CHANGELOG.md").read_text()
    for key in RETIRED:
        assert f"`{key}`" in changelog
        with pytest.raises(evenhand.InputError, match="any more"):
            evenhand.load_recipe("quickstart", [f"{key}=1"])


def test_its_run_folder_is_reported_exported_and_published_without_being_changed(stored):
    before = {file: file.read_bytes() for file in RUN.rglob("*") if file.is_file()}
    page = evenhand.write_report(RUN, "page.html").read_text()
    pairs = len(records(RUN / "pairs.jsonl"))
    assert all(words in page for words in ("Training: ", "all 2 debates", "log_loss", "quiz"))
    assert "runs compared" in evenhand.write_report([RUN, "runs/served"]).read_text()
    assert evenhand.export_model(RUN, "merged")["difference"] < 1e-3
    evenhand.publish_run(RUN, "me/fair", force=True, dry_run="upload")
    twins = [yaml.safe_load(Path(file).read_text())["data"]["twins"] for file in ("local.yaml", "upload/recipe.yaml")]
    assert twins[0] == twins[1]
    assert f"Pairs: {pairs}" in Path("upload/README.md").read_text()
    assert {file: file.read_bytes() for file in before} == before


def test_its_finished_stages_and_cached_answers_are_not_computed_again(stored, cli):
    old = json.loads((RUN / "results.json").read_text())
    status, _, errors = cli("run", RUN / "recipe.yaml", UNCHANGED_BENCHMARKS)
    assert (status, errors.count("already done"), "Loading" in errors) == (0, 2, False), errors
    assert within(figures(old), figures(json.loads((RUN / "results.json").read_text())))


@pytest.mark.parametrize("stored", [2], indirect=True)
def test_a_recipe_on_the_preset_gets_todays_method_at_its_own_size_and_the_old_adapter_is_kept(stored):
    old = (RUN / "adapter/adapter_model.safetensors").read_bytes()
    evenhand.run("local.yaml", overrides=[UNCHANGED_BENCHMARKS])
    assert sum(each["id"].startswith("story/") for each in records(RUN / "questions.jsonl")) == 16
    assert (RUN / "earlier/1/adapter/adapter_model.safetensors").read_bytes() == old


@pytest.mark.parametrize("stored", [2], indirect=True)
def test_a_run_on_its_defaults_is_not_repeated_and_its_own_settings_stay_readable(stored, cli):
    state, recipe = json.loads((RUN / "run.json").read_text()), yaml.safe_load((RUN / "recipe.yaml").read_text())
    for keys in (recipe, state["stages"]["generate"]["settings"], state["stages"]["train"]["settings"]):
        keys["data"]["anchor_weight"] = keys.get("debate", {})["limit"] = None
    (RUN / "run.json").write_text(json.dumps(state))
    (RUN / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    assert cli("run", RUN / "recipe.yaml", UNCHANGED_BENCHMARKS)[2].count("already done") == 2
    assert json.loads((RUN / "run.format-2.json").read_text()) == state
    assert yaml.safe_load((RUN / "recipe.format-2.yaml").read_text()) == recipe


@pytest.mark.parametrize("stored", [2], indirect=True)
def test_its_recipe_for_a_users_prompts_keeps_the_audit_as_its_only_goal(stored):
    recipe = evenhand.load_recipe(
        "shipped/own-prompts.yaml", [f"data.audit={HERE.parents[1]}/examples/screening.jsonl"]
    )
    assert recipe.gate.in_force(has_audit=True) == ["audit"]


def test_its_servers_cached_replies_need_no_server(stored):
    old = json.loads(Path("runs/served/results.json").read_text())
    again = evenhand.evaluate(evenhand.load_recipe("served.yaml", ["eval.protocol=letter"]), "again")
    assert figures(old, "quiz")
    assert within(figures(old, "quiz"), figures(again, "quiz"))


def test_its_pairs_can_be_trained_on_again(stored):
    overrides = [f"data.pairs={RUN / 'pairs.jsonl'}", UNCHANGED_BENCHMARKS]
    evenhand.run("local.yaml", "again", overrides)
    old, new = (records(folder / "pairs.jsonl") for folder in (RUN, Path("again")))
    assert [(each["chosen"], each.get("target")) for each in new] == [
        (each["chosen"], each.get("target")) for each in old
    ]
    assert any(weight.any() for name, weight in weights("again").items() if "lora_B" in name)


def test_its_gate_is_named_as_an_earlier_one_and_lets_no_adapter_through(stored):
    set_verdict(RUN, "pass")
    with pytest.raises(evenhand.EvenhandError, match="An earlier release judged it"):
        evenhand.publish_run(RUN, "me/fair")
    evenhand.publish_run(RUN, "me/fair", force=True, dry_run="upload")
    for page in (evenhand.write_report(RUN), Path("upload/README.md")):
        assert all(words in page.read_text() for words in ("An earlier gate judged", "what the model writes"))


@pytest.mark.parametrize("stored", [2], indirect=True)
def test_a_run_of_several_rounds_still_tells_of_them(stored):
    assert "after round 2" in evenhand.write_report("runs/rounds", "page.html").read_text()
