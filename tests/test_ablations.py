"""The ablation command, on a tiny model."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.runs import records
from support.training import weights

ARMS = ("full", "shuffled", "hard-labels", "no-anchors")


@pytest.mark.slow
def test_every_arm_trains_another_adapter_on_the_same_cases(small, tmp_path):
    settings = [*small, "data.twins=0", "data.stories=24", "data.anchors=4", "eval.benchmarks=twins"]
    command = [sys.executable, "-m", "benchmarks.ablations", "quickstart", *settings, "--out", tmp_path / "out"]
    subprocess.run([*command, "--arms", *ARMS], cwd=Path(__file__).parents[1], check=True)
    assert (tmp_path / "out/comparison.html").is_file()
    assert len({sum(each.sum().item() for each in weights(f"out/{arm}").values()) for arm in ARMS}) == len(ARMS)
    full, shuffled = (records(Path("out", arm, "questions.jsonl")) for arm in ARMS[:2])
    assert full == shuffled
    assert '"anchor"' not in Path("out/no-anchors/pairs.jsonl").read_text()
