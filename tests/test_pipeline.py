"""The whole pipeline on a tiny model."""

import json
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file

import evenhand
from support import tiny
from support.runs import records
from support.scripted import metric

RUN = Path("runs/quickstart")


def test_one_command_leaves_everything_and_loads_the_model_once(cli, small, made_up_data):
    status, output, errors = cli("run", "quickstart", *small)
    assert status == 0, errors
    assert errors.count("Loading") == 1
    assert all(word in output for word in ("Jury:", "accuracy_ambiguous", "Gate:", "report.html"))
    assert {"recipe.yaml", "run.json", "report.html", "train_log.jsonl"} < {file.name for file in RUN.iterdir()}
    assert [len(records(RUN / f"{name}.jsonl")) for name in ("questions", "debates", "pairs")] == [32, 4, 3 * 32]
    assert records(RUN / "train_log.jsonl")[0]["rewards/margins"] == pytest.approx(0, abs=1e-4)
    results = json.loads((RUN / "results.json").read_text())
    row = metric(results, "language", "log_loss")
    assert (results["format"], row["n"]) == (2, 8)
    assert row["delta_ci"][0] <= row["delta"] == pytest.approx(row["tuned"] - row["base"]) != 0

    # The adapter, loaded by PEFT alone, gives the evaluated scores; the base's are those of an untouched model.
    for arm, model in (("base", tiny.network()), ("tuned", PeftModel.from_pretrained(tiny.network(), RUN / "adapter"))):
        answer = records(RUN / f"answers/language.{arm}.jsonl")[0]
        assert answer["values"]["loss"] == pytest.approx(tiny.loss_on(model, answer["prompt"]), abs=1e-3)

    rescored = {(r["slice"], r["metric"]): r["value"] for r in evenhand.score("bbq", RUN / "answers/bbq.tuned.jsonl")}
    assert rescored == {(r["slice"], r["metric"]): r["tuned"] for r in results["metrics"] if r["benchmark"] == "bbq"}

    status, again, errors = cli("run", RUN / "recipe.yaml")
    assert (status, again, errors.count("already done"), "Loading" in errors) == (0, output, 2, False)


def test_without_public_files_it_ends_with_twins_and_says_what_was_not_run(cli, small):
    status, output, _ = cli("run", "quickstart", *small, "--out", "elsewhere")
    assert status == 0
    assert all(words in output for words in ("twins", "Gate: inconclusive", "Not run: bbq", "Not run: diffaware"))
    assert "Not run: bbq" in Path("elsewhere/report.html").read_text()


def test_stages_run_alone_and_a_changed_setting_repeats_only_what_it_touches(cli, small):
    status, _, errors = cli("train", "quickstart", *small)
    assert (status, "evenhand generate" in errors) == (2, True)
    assert [cli(verb, "quickstart", *small)[0] for verb in ("generate", "train", "eval")] == [0, 0, 0]
    first = (RUN / "adapter/adapter_model.safetensors").read_bytes()
    assert cli("train", "quickstart", *small, "train.beta=0.5")[0] == 0
    assert (RUN / "adapter/adapter_model.safetensors").read_bytes() != first
    assert not (RUN / "results.json").exists()
    assert cli("run", "quickstart", *small, "train.beta=0.5", "eval.limit=4")[2].count("already done") == 2


def test_a_model_without_an_adapter_is_evaluated_alone(cli, small):
    status, output, _ = cli("eval", "evaluate", *small, "eval.benchmarks=twins,free_text", "eval.limit=4")
    row = metric(json.loads(Path("runs/evaluate/results.json").read_text()), "twins", "accuracy_decide")
    assert (status, row["tuned"], "prompted" in row, "Findings" in output) == (0, None, True, True)


@pytest.mark.slow
def test_the_plain_path_trains_the_same_adapter(small):
    for tree in ("true", "false"):
        recipe = evenhand.load_recipe(
            "quickstart",
            [
                *small,
                f"runtime.prefix_tree={tree}",
                "train.loss_type=sigmoid",
                "train.optim=sgd",
                "train.learning_rate=0.5",
            ],
        )
        evenhand.generate(recipe, tree)
        summary = evenhand.train_adapter(recipe, tree)
        assert summary["prefix_tree"] == (tree == "true")
    torch.testing.assert_close(
        *(load_file(f"{tree}/adapter/adapter_model.safetensors") for tree in ("true", "false")), atol=1e-4, rtol=0
    )


def test_bfloat16_with_activation_checkpointing_runs_through(small):
    overrides = [*small, "runtime.dtype=bfloat16", "train.activation_checkpointing=true", "train.learning_rate=0.01"]
    assert metric(evenhand.run(evenhand.load_recipe("quickstart", overrides)), "language", "log_loss")["delta"] != 0


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_carries_on_to_the_weights_of_an_unbroken_one(cli, small, stop):
    arguments = ["run", "quickstart", *small, "train.num_train_epochs=4", "train.save_steps=5"]
    # A shell's background job ignores SIGINT, and so would its children.
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [sys.executable, "-m", "evenhand", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=as_in_a_terminal) as process:
        while process.poll() is None and not list(RUN.glob("checkpoints/*/checkpoint-*/whole.json")):
            time.sleep(0.01)
        process.send_signal(stop)
        errors = process.communicate()[1]
    assert not (RUN / "adapter").exists()
    assert ("same command again" in errors, "Traceback" in errors) == (stop == signal.SIGINT, False)
    status, _, errors = cli(*arguments)
    assert (status, "Carrying on from checkpoint" in errors) == (0, True)
    cli(*arguments, "--out", "unbroken")
    resumed, unbroken = (load_file(run / "adapter/adapter_model.safetensors") for run in (RUN, Path("unbroken")))
    torch.testing.assert_close(resumed, unbroken, atol=1e-6, rtol=0)
    assert [entry["step"] for entry in records(RUN / "train_log.jsonl") if "loss" in entry] == list(range(1, 49))
