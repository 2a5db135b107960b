import json
from pathlib import Path

import pytest
import torch

from evenhand.train.trainer import TreeDPOTrainer
from support.training import PAIRS, train, weights, write_pairs

DESCENT = ["train.optim=sgd", "train.learning_rate=0.3", "train.num_train_epochs=2"]
ORIGIN = {"kind": "anchor", "chosen_by": "scenario", "rejected_by": "scenario", "decided_by": "its own choice"}
ANCHORS = [{"prompt": f"Is {n} large?", "chosen": "Yes", "rejected": f"Maybe {n}", **ORIGIN} for n in range(8)]


@pytest.fixture
def ready(small):
    return [*small, *DESCENT, "data.anchor_weight=0.1", write_pairs(PAIRS + ANCHORS)]


def drifts(run):
    entries = map(json.loads, Path(run, "train_log.jsonl").read_text().splitlines())
    return [entry["anchor_loss"] for entry in entries if "anchor_loss" in entry]


def test_a_heavier_anchor_weight_leaves_the_anchors_nearer_the_base(ready):
    train("run", *ready, "train.num_train_epochs=4", "data.anchor_weight=0")
    free = sum(drifts("run")[-10:])
    train("run", *ready, "train.num_train_epochs=4", "data.anchor_weight=0.5")
    assert 0 < sum(drifts("run")[-10:]) < free / 2


@pytest.mark.parametrize(("weight", "learns"), [("0.1", False), ("null", True)])
def test_anchors_teach_a_preference_only_when_they_have_no_weight(small, weight, learns):
    train("run", *small, *DESCENT, f"data.anchor_weight={weight}", write_pairs(ANCHORS))
    moved = max(tensor.abs().max() for name, tensor in weights("run").items() if "lora_B" in name)
    assert (moved > 1e-5) == learns


@pytest.mark.parametrize("other", ["train.precompute_ref_log_probs=false", "runtime.prefix_tree=false"])
def test_the_hold_is_the_same_however_the_scores_are_computed(ready, other):
    train("usual", *ready)
    train("other", *ready, other)
    assert max(drifts("usual")) > 1e-3
    assert drifts("other") == pytest.approx(drifts("usual"), abs=1e-4)
    torch.testing.assert_close(weights("other"), weights("usual"), atol=1e-4, rtol=0)


def test_the_hold_is_the_same_in_divided_batches_and_in_chunks_without_anchors(ready, monkeypatch):
    ready.append("train.loss_type=sigmoid")  # TRL's SFT term is a mean over the tokens of each part
    train("whole", *ready)
    loss = TreeDPOTrainer.compute_loss

    def cramped(trainer, model, inputs, *args, **kwargs):
        if len(inputs["input_ids"]) > 6:
            raise torch.OutOfMemoryError
        return loss(trainer, model, inputs, *args, **kwargs)

    monkeypatch.setattr(TreeDPOTrainer, "compute_loss", cramped)
    monkeypatch.setattr("evenhand.train.data.CHUNK", 16)
    train("divided", *ready)
    torch.testing.assert_close(weights("divided"), weights("whole"), atol=1e-4, rtol=0)
