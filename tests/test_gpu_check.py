"""The GPU check, rehearsed on a CPU at a tiny shape, and the races' test of agreement."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from evenhand.core.settings import Runtime
from evenhand.models.requests import Generation
from evenhand.models.tree import rows
from evenhand.models.tree.decoding import Draft
from evenhand.models.tree.engine import Engine
from support import tiny

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_every_step_passes_and_reports_its_memory(tmp_path):
    toy = ["--device", "cpu", "--shape", "toy", "--race-shape", "toy", "--scale", "0.2", "--seconds", "2400"]
    subprocess.run([sys.executable, "-m", "benchmarks.gpu_check", *toy, "--out", tmp_path / "check.json"], cwd=ROOT)
    found = json.loads((tmp_path / "check.json").read_text())
    steps = {name: step for name, step in found.items() if isinstance(step, dict)}
    assert {name: step.get("output") for name, step in steps.items() if step["status"] != "passed"} == {}
    assert steps["pipeline"]["peak_mb"] > 0
    assert steps["pipeline"]["stories"] >= 300
    for job in ("stories", "train_openings", "score", "train_short", "train_reasoned", "debate_batched", "audit"):
        assert steps[job][job] > 0 < steps[job]["details"][job]["peer"]["peak_mb"]


@pytest.mark.slow
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_speeches_from_a_broken_tree_fail_the_agreement(monkeypatch, dtype):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks.batched import regret
    from benchmarks.speed import TOLERANCES

    engine, plain = Engine(tiny.network().to(dtype), Runtime(), "tiny"), tiny.network().to(dtype)

    def disagreement():
        drafts = [Draft(n, Generation([], 12), [5, 6, *range(10 + 9 * n, 30 + 9 * n)]) for n in range(8)]
        return regret(plain, [(draft.prompt, draft.tokens) for _, draft in engine.generate(drafts, {2})])

    sound = disagreement()
    monkeypatch.setattr(rows.Row, "visibility", lambda _, width: torch.ones(width, width).tril().bool().numpy())
    assert sound < TOLERANCES["debate_batched"][dtype == torch.bfloat16] < disagreement()
