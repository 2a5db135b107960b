"""What only a CUDA device can show. Run with `make test-gpu`."""

import pytest
import torch

import evenhand
from evenhand.core.settings import Runtime
from evenhand.models.requests import Fork
from evenhand.models.tree.engine import Engine
from support import tiny
from support.scripted import metric

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")]


@pytest.mark.parametrize("architecture", tiny.ARCHITECTURES)
def test_many_rows_at_once_score_as_plain_computation_does(architecture):
    engine = Engine(tiny.network(architecture).cuda(), Runtime(), architecture)
    forks = [Fork([5, 6, 7, *range(10 + n, 50 + n + n % 7)], [[30, 31, 32], [33, n + 3]]) for n in range(100)]
    assert engine.tree
    for index, scores in engine.score(forks):
        expected = tiny.direct_log_probs(engine.network, forks[index].prompt, forks[index].branches[1])
        assert scores[1] == pytest.approx(expected.tolist(), abs=1e-4)


def test_the_pipeline_runs_with_the_devices_own_dtype(small):
    overrides = [*small, "runtime.device=auto", "runtime.dtype=auto", "train.learning_rate=0.01"]
    assert metric(evenhand.run(evenhand.load_recipe("quickstart", overrides)), "language", "log_loss")["delta"] != 0


def test_qlora_trains_and_evaluates(small, tmp_path):
    pytest.importorskip("bitsandbytes", reason="needs bitsandbytes, of the qlora extra")
    model = tiny.save(tmp_path / "wide", hidden_size=64, intermediate_size=128)
    overrides = [*small, f"model={model}", "runtime.device=auto", "runtime.dtype=auto", "runtime.load_in_4bit=true"]
    assert metric(evenhand.run(evenhand.load_recipe("quickstart", overrides)), "language", "log_loss")["delta"] != 0
