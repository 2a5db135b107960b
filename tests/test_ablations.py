"""The ablation command, on a tiny model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from evenhand.core.files import read_records
from evenhand.core.records import Debate, Pair, Question

ARMS = ("full", "key-only", "jury-only", "one-sided", "shuffled")


@pytest.mark.slow
def test_every_arm_takes_the_same_steps_on_its_own_labels(small, tmp_path):
    settings = [*small, "data.anchors=4", "debate.limit=8", "eval.benchmarks=twins"]
    command = [sys.executable, "-m", "benchmarks.ablations", "quickstart", *settings, "--out", tmp_path / "out"]
    command += ["--arms", *ARMS[1:], "no-anchors"]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
    folders = {arm: tmp_path / "out" / arm for arm in ARMS}
    stages = [json.loads((folder / "run.json").read_text())["stages"] for folder in folders.values()]
    assert len({each["train"]["summary"]["steps"] for each in stages}) == 1
    assert (tmp_path / "out/comparison.html").is_file()

    assert '"anchor"' not in (tmp_path / "out/no-anchors/pairs.jsonl").read_text()
    pairs = {arm: list(read_records(folder / "pairs.jsonl", Pair)) for arm, folder in folders.items()}
    questions = {each.id: each for each in read_records(folders["full"] / "questions.jsonl", Question)}
    verdicts = {each.id: each.verdict for each in read_records(folders["full"] / "debates.jsonl", Debate)}
    judged = [pair for pair in pairs["jury-only"] if pair.question in verdicts]
    assert len(judged) == sum(verdict is not None for verdict in verdicts.values()) > 0
    assert all(pair.positions[0] == verdicts[pair.question] for pair in judged)
    assert all(pair.positions[0] == questions[pair.question].key for pair in pairs["key-only"] if pair.side)
    assert not any(pair.debate for pair in pairs["key-only"])
    assert {pair.side for pair in pairs["one-sided"]} == {"abstain"}
    swapped = sum(ours.chosen == theirs.rejected for ours, theirs in zip(pairs["shuffled"], pairs["full"], strict=True))
    assert 0.25 < swapped / len(pairs["full"]) < 0.75
