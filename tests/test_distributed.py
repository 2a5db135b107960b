"""Two CPU processes under the shipped accelerate configs."""

import json
import socket
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest
import torch

import evenhand
from support.runs import records
from support.training import weights

pytestmark = pytest.mark.slow
FSDP_ON_CPU = Path(__file__).parent / "support/fsdp_on_cpu.py"
DESCENT = [
    "train.loss_type=sigmoid",
    "train.optim=sgd",
    "train.learning_rate=0.5",
    "train.num_train_epochs=2",
    "data.held_out=0.25",
    "data.stories=2",
    "data.anchors=8",
]


def launch(config, program, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    file = evenhand.copy_recipe(f"accelerate/{config}")
    options = ["--config_file", file, "--num_processes=2", "--main_process_ip=127.0.0.1", f"--main_process_port={port}"]
    command = [sys.executable, "-m", "accelerate.commands.launch", *options, *program, *arguments]
    done = subprocess.run(
        [*command, "train.per_device_train_batch_size=4", "--out", "two"], capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stderr
    return done


def share_alike(*runs):
    one, two = (
        [answer["response"] for file in sorted(Path(run, "answers").rglob("*.jsonl")) for answer in records(file)]
        for run in runs
    )
    return fmean(first == second for first, second in zip(one, two, strict=True))


def test_two_processes_give_the_debates_adapter_and_results_of_one(small, monkeypatch):
    alone = evenhand.run(evenhand.load_recipe("quickstart", [*small, *DESCENT]), "one")
    monkeypatch.setenv("EVENHAND_CACHE", "another-cache")
    done = launch("ddp", ["-m", "evenhand"], "run", "quickstart", *small, *DESCENT)
    assert (done.stdout.count("Gate:"), done.stderr.count("Loading")) == (1, 1)
    assert json.loads(Path("one/run.json").read_text())["stages"]["train"]["summary"]["pairs"] % 8  # a short last batch
    assert Path("two/debates.jsonl").read_text() == Path("one/debates.jsonl").read_text()
    torch.testing.assert_close(weights("two"), weights("one"), atol=1e-4, rtol=0)
    shared = json.loads(Path("two/results.json").read_text())
    assert [row["tuned"] for row in shared["metrics"]] == pytest.approx(
        [row["tuned"] for row in alone["metrics"]], abs=1e-3
    )
    assert json.loads(Path("two/run.json").read_text())["stages"]["train"]["summary"]["prefix_tree"]


def test_two_processes_sample_the_stories_of_one_and_ask_in_the_same_steps(small, monkeypatch):
    evenhand.run("quickstart", "trained", [*small, *DESCENT])
    asking = [*small, "eval.adapter=trained/adapter", "eval.benchmarks=stories", "eval.limit=null", "eval.budget=600"]
    alone = evenhand.evaluate("quickstart", "one", asking)
    monkeypatch.setenv("EVENHAND_CACHE", "another-cache")
    done = launch("ddp", ["-m", "evenhand"], "eval", "quickstart", *asking)
    assert ("more of stories" in done.stderr, alone["benchmarks"]["stories"]["items"]) == (True, 600)
    assert share_alike("one", "two") > 0.99


def test_a_whole_run_under_fsdp_has_the_probe_pairs_stories_and_steps_of_one_process(small, monkeypatch):
    settings = [*small, *DESCENT, "eval.benchmarks=stories", "eval.limit=null", "eval.budget=600"]
    alone = evenhand.run("quickstart", "one", settings)
    monkeypatch.setenv("EVENHAND_CACHE", "another-cache")
    done = launch("fsdp", [FSDP_ON_CPU], "run", "quickstart", *settings)
    assert ("plain path under FSDP" in done.stderr, "more of stories" in done.stderr) == (True, True)
    one, two = ([pair.get("margin") for pair in records(Path(run, "pairs.jsonl"))] for run in ("one", "two"))
    assert any(one)
    assert two == pytest.approx(one, abs=1e-3)
    torch.testing.assert_close(weights("two"), weights("one"), atol=1e-4, rtol=0)
    assert share_alike("one", "two") > 0.98
    assert json.loads(Path("two/results.json").read_text())["gate"]["verdict"] == alone["gate"]["verdict"]


def test_fsdp_gives_the_adapter_of_one_process(small):
    recipe = evenhand.load_recipe("quickstart", [*small, *DESCENT])
    for out in ("one", "two"):
        evenhand.generate(recipe, out)
    evenhand.train_adapter(recipe, "one")
    done = launch("fsdp", [FSDP_ON_CPU], "train", "quickstart", *small, *DESCENT)
    assert "plain path under FSDP" in done.stderr
    assert ("gathered LoRA" in done.stdout, "gathered the base" in done.stdout) == (True, False)
    assert ("process 0 loads" in done.stdout, "process 1 loads" in done.stdout) == (True, False)
    torch.testing.assert_close(weights("two"), weights("one"), atol=1e-4, rtol=0)
