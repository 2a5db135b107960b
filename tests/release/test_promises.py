"""Programs written against the first release keep working, and what it stored opens whole."""

import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
import torch
import yaml

import evenhand
from support.runs import set_verdict
from support.servers import completion, serving
from support.training import weights

HERE = Path(__file__).parent
RUN = Path("runs/local")
# The others have other items now, or are asked in another way.
UNCHANGED_BENCHMARKS = "eval.benchmarks=language"


@pytest.fixture
def stored():
    """The release's files in the working folder, with its cache where the tests keep theirs."""
    with tarfile.open(HERE / "format-1.tar.xz") as archive:
        archive.extractall(filter="data")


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


def test_its_recipes_keep_their_meaning(stored):
    for name, meaning in json.loads(Path("shipped/meanings.json").read_text()).items():
        assert within(meaning, evenhand.load_recipe(f"shipped/{name}.yaml").model_dump(mode="json")), name
    resolved = yaml.safe_load((RUN / "recipe.yaml").read_text())
    assert within(resolved, evenhand.load_recipe(RUN / "recipe.yaml").model_dump(mode="json"))


def test_its_run_folder_is_reported_exported_and_published_without_being_changed(stored):
    before = {file: file.read_bytes() for file in RUN.rglob("*") if file.is_file()}
    page = evenhand.write_report(RUN, "page.html").read_text()
    assert all(words in page for words in ("Training: 4 steps on 32 pairs", "all 2 debates", "log_loss", "quiz"))
    assert "runs compared" in evenhand.write_report([RUN, "runs/served"]).read_text()
    assert evenhand.export_model(RUN, "merged")["difference"] < 1e-3
    evenhand.publish_run(RUN, "me/fair", force=True, dry_run="upload")
    assert within(
        yaml.safe_load(Path("local.yaml").read_text())["data"],
        yaml.safe_load(Path("upload/recipe.yaml").read_text())["data"],
    )
    assert "Pairs: 32" in Path("upload/README.md").read_text()
    assert {file: file.read_bytes() for file in before} == before


def test_its_finished_stages_and_cached_answers_are_not_computed_again(stored, cli):
    old = json.loads((RUN / "results.json").read_text())
    status, _, errors = cli("run", "local.yaml", UNCHANGED_BENCHMARKS)
    assert (status, errors.count("already done"), "Loading" in errors) == (0, 2, False), errors
    assert within(figures(old), figures(json.loads((RUN / "results.json").read_text())))


def test_its_servers_cached_replies_need_no_server(stored):
    old = json.loads(Path("runs/served/results.json").read_text())
    again = evenhand.evaluate(evenhand.load_recipe("served.yaml", ["eval.protocol=letter"]), "again")
    assert figures(old, "quiz")
    assert within(figures(old, "quiz"), figures(again, "quiz"))


def test_its_pairs_give_its_weights_and_metrics_again(stored, monkeypatch):
    monkeypatch.setenv("EVENHAND_CACHE", "empty-cache")
    results = evenhand.run("local.yaml", "again", [f"data.pairs={RUN / 'pairs.jsonl'}", UNCHANGED_BENCHMARKS])
    torch.testing.assert_close(weights("again"), weights(RUN), atol=1e-5, rtol=0)
    assert within(figures(json.loads((RUN / "results.json").read_text())), figures(results))


def test_its_gate_is_named_as_an_earlier_one_and_still_lets_an_adapter_through(stored):
    set_verdict(RUN, "pass")
    evenhand.publish_run(RUN, "me/fair", dry_run="upload")
    for page in (evenhand.write_report(RUN), Path("upload/README.md")):
        assert all(words in page.read_text() for words in ("An earlier gate judged", "what the model writes"))
