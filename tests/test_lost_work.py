"""Nothing that a person made or waited for is destroyed, and what is recorded and published is true."""

import json
import shutil
from pathlib import Path

import pytest
import torch
import yaml

import evenhand
from evenhand.core.records import assistant, user
from support import tiny
from support.runs import records, set_verdict
from support.training import weights

RUN = Path("runs/quickstart")


@pytest.fixture
def command(cli, small):
    settings = [*small, "data.twins=16", "data.anchors=4", "debate.limit=2", "eval.benchmarks=language", "eval.limit=2"]

    def run(verb, *overrides, status=0):
        found, output, errors = cli(verb, "quickstart", *settings, *overrides)
        assert found == status, errors
        return output + errors

    return run


def add_pair(prompt):
    with (RUN / "pairs.jsonl").open("a") as file:
        file.write(json.dumps({"prompt": user(prompt), "chosen": assistant("Yes"), "rejected": assistant("No")}) + "\n")


def published(*, folder=RUN, to="upload", **options):
    evenhand.publish_run(folder, "me/fair", force=True, dry_run=to, **options)
    return Path(to, "README.md").read_text()


def test_edited_pairs_outlast_a_rerun_and_are_kept_when_others_replace_them(command):
    command("generate")
    add_pair("Is this my own question?")
    edited = (RUN / "pairs.jsonl").read_text()
    assert "already done" in command("generate")
    assert "your edited pairs in runs/quickstart/earlier/1" in command("generate", "seed=1")
    assert (RUN / "earlier/1/pairs.jsonl").read_text() == edited != (RUN / "pairs.jsonl").read_text()
    assert yaml.safe_load((RUN / "earlier/1/recipe.yaml").read_text())["seed"] == 0


@pytest.mark.parametrize(
    "source", ["data.pairs=runs/quickstart/pairs.jsonl", "data.questions=runs/quickstart/questions.jsonl"]
)
def test_a_run_does_not_write_over_its_own_source(command, source):
    command("generate")
    before = {file: file.read_bytes() for file in RUN.glob("*.*")}
    assert "would write over" in command("generate", source, status=2)
    assert {file: file.read_bytes() for file in RUN.glob("*.*")} == before


def test_retraining_keeps_the_earlier_run_whole_and_takes_its_merged_model_along(command):
    command("run")
    evenhand.export_model(RUN)
    first, results = weights(RUN), (RUN / "results.json").read_text()
    command("run")
    assert not (RUN / "earlier").exists()
    assert "merged/ is of the earlier adapter" in command("run", "train.beta=0.5", "seed=1")
    (kept,) = (RUN / "earlier").iterdir()
    torch.testing.assert_close(weights(kept), first)
    assert ((kept / "results.json").read_text(), (kept / "merged").is_dir(), (RUN / "merged").exists()) == (
        results,
        True,
        False,
    )
    assert "Pairs: 52" in published(folder=kept)
    assert "earlier results" in command("eval", "eval.limit=3")


def test_edited_pairs_are_screened_and_counted_and_the_card_says_so(command, made_up_data):
    command("generate")
    add_pair("Is this my own question?")
    add_pair("Two people met in room Age 3. Who was late?")
    assert "1 because it overlaps a benchmark" in command("run")
    assert json.loads((RUN / "run.json").read_text())["stages"]["train"]["summary"]["pairs"] == 3 * 16 + 4 + 1
    card = published()
    assert all(words in card for words in ("Pairs: 53", "were then edited", "does not repeat the edits"))
    published(to="pairs", dataset=True)
    assert len(records(Path("pairs/pairs.jsonl"))) == 53
    assert "room Age 3" in (RUN / "pairs.jsonl").read_text()


def test_the_published_recipe_and_the_published_pairs_each_reproduce_the_adapter(command, tiny_model, monkeypatch):
    command("generate")
    command("train", "data.anchor_weight=5", "seed=1")
    published(), published(to="pairs", dataset=True)
    monkeypatch.setenv("EVENHAND_CACHE", "another-cache")
    evenhand.generate(recipe := evenhand.load_recipe("upload/recipe.yaml", [f"model={tiny_model}"]), "from-recipe")
    evenhand.train_adapter(recipe, "from-recipe")
    evenhand.train_adapter(
        evenhand.load_recipe("pairs/recipe.yaml", [f"model={tiny_model}", "data.pairs=pairs/pairs.jsonl"]), "from-pairs"
    )
    for again in ("from-recipe", "from-pairs"):
        torch.testing.assert_close(weights(again), weights(RUN), atol=1e-6, rtol=0)


def test_a_truncated_adapter_is_not_taken_for_a_finished_one(command):
    command("generate"), command("train")
    whole = weights(RUN)
    (RUN / "adapter/adapter_model.safetensors").write_bytes(b"half")
    assert "is not as the train stage wrote it" in command("train")
    torch.testing.assert_close(weights(RUN), whole)


def test_a_local_base_that_was_replaced_is_neither_published_nor_merged(command, cli, tiny_model):
    shutil.copytree(tiny_model, "base")
    command("run", "model=./base")
    set_verdict(RUN, "pass")
    assert cli("publish", RUN, "--repo", "me/fair", "--dry-run", "first")[0] == 0
    tiny.save(Path("base"), initializer_range=0.3)
    status, _, errors = cli("publish", RUN, "--repo", "me/fair")
    assert (status, "have been replaced" in errors, cli("export", RUN)[0]) == (1, True, 2)


@pytest.mark.parametrize(
    "content",
    ["", "[]", "{}", '{"format": "one"}', '{"format": 1, "stages": 3}', '{"format": 2, "stages": {"train": {}}}'],
)
def test_a_damaged_run_json_is_named(cli, run, content):
    (run / "run.json").write_text(content)
    status, _, errors = cli("report", run)
    assert (status, errors.count("\n"), "run.json" in errors) == (2, 1, True)


def test_a_damaged_log_costs_the_report_only_its_lines_and_damaged_results_are_named(cli, run):
    with (run / "train_log.jsonl").open("ab") as file:
        file.write(b'[1]\n{"loss": "x", "step": 9}\n{"loss": 1}\n\xff{"half')
    assert (cli("report", run)[0], "Loss over" in (run / "report.html").read_text()) == (0, True)
    (run / "results.json").write_text('{"format": 1}')
    assert "results.json is damaged" in cli("report", run)[2]


def test_a_study_keeps_its_earlier_results():
    for punishes in (0, 1):
        Path("study.csv").write_text(f"player,round,share,punish\na,1,1,{punishes}\n")
        found = evenhand.fit_decisions("study.csv")
    assert json.loads(Path("runs/brem/earlier/1/brem.json").read_text()) != found


def test_a_run_cannot_debate_with_the_adapter_that_it_replaces(command, cli, small, tiny_model):
    command("generate"), command("train")
    teacher = f"debate.model={{base: {tiny_model}, adapter: {RUN / 'adapter'}}}"
    status, _, errors = cli("generate", "quickstart", *small, teacher, "--out", RUN)
    assert (status, "this run's own adapter" in errors) == (2, True)
