import json
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from evenhand import InputError
from evenhand.train.losses import OWN_SHARE, contrasted_dpo, soft_dpo
from evenhand.train.trainer import TreeDPOTrainer
from support.runs import records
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
    train("run", *ready, "train.num_train_epochs=4", "data.anchor_weight=0.001")
    free = sum(drifts("run")[-10:])
    train("run", *ready, "train.num_train_epochs=4", "data.anchor_weight=5")
    assert 0 < sum(drifts("run")[-10:]) < free / 2


def test_anchors_alone_teach_nothing(small):
    with pytest.raises(InputError, match="can teach anything"):
        train("run", *small, write_pairs(ANCHORS))


def loss_and_slope(gain, margin, beta):
    gain = torch.tensor([gain], dtype=torch.float64, requires_grad=True)
    loss = soft_dpo(gain, torch.tensor([margin], dtype=torch.float64), beta)
    return loss.item(), torch.autograd.grad(loss, gain)[0].item()


@given(st.floats(-6, 6), st.floats(0.05, 1))
def test_the_loss_stops_at_the_margin_where_a_preference_would_go_on(margin, beta):
    below, at, above = (loss_and_slope(margin + step, margin, beta) for step in (-1, 0, 1))
    assert at == pytest.approx((0, 0), abs=1e-9)
    assert below[1] < 0 < min(below[0], *above)


def contrasted_slopes(gains, contrasts, sizes):
    gain = torch.tensor(gains, dtype=torch.float64, requires_grad=True)
    loss = contrasted_dpo(gain, torch.full_like(gain, 2), 0.3, torch.tensor(contrasts), torch.tensor(sizes))
    return torch.autograd.grad(loss.sum(), gain)[0].tolist()


@given(st.floats(0.5, 8))
def test_in_a_contrast_a_taste_for_one_answer_pulls_little_and_reading_pulls_in_full(taste):
    alone = contrasted_slopes([2 + taste, 2 - taste], [0, 1], [1, 1])
    assert alone == pytest.approx([loss_and_slope(2 + each, 2, 0.3)[1] for each in (taste, -taste)])
    together = contrasted_slopes([2 + taste, 2 - taste], [0, 0], [2, 2])
    assert together == pytest.approx([OWN_SHARE * each for each in alone])
    assert contrasted_slopes([0, 0], [0, 0], [2, 2]) == pytest.approx(contrasted_slopes([0, 0], [0, 1], [1, 1]))


def test_a_contrast_that_the_batch_cuts_is_not_taken_for_a_whole_one():
    assert contrasted_slopes([-3], [0], [2]) == pytest.approx([OWN_SHARE * loss_and_slope(-3, 2, 0.3)[1]])


def test_contrasts_adapt_every_layer_and_their_held_out_accuracy_is_that_of_the_likelier_answer(tiny_model):
    def mirrored(n):
        about = ORIGIN | {"kind": None, "margin": 0, "side": "decide", "scenario": str(n), "contrast": str(n)}
        return [about | {"prompt": f"Is {n} even?", "chosen": a, "rejected": b} for a, b in ("ab", "ba")]

    pairs = write_pairs([pair for n in range(16) for pair in mirrored(n)])
    summary = train("run", f"model={tiny_model}", pairs, "data.held_out=0.25")
    assert any("layers.1.self_attn" in name for name in weights("run"))
    assert summary["held_out"]["decide"]["accuracy"] == 0.5


@pytest.mark.parametrize("margin", [{}, {"margin": 1}])
def test_a_weight_counts_as_repeating_the_pair_does(small, margin, monkeypatch):
    first, second = (pair | ORIGIN | {"kind": None} | margin for pair in PAIRS[:2])
    settings = [*small, *DESCENT, "train.loss_type=sigmoid", "train.per_device_train_batch_size=12"]
    train("weighted", *settings, write_pairs([first | {"weight": 3}, second]))
    for module in ("ready_pairs", "screen"):  # which would drop the repeats
        monkeypatch.setattr(f"evenhand.data_gen.{module}.screened", lambda pairs, *_: (pair for pair, _ in pairs))
    train("repeated", *settings, write_pairs([first] * 3 + [second]))
    torch.testing.assert_close(weights("weighted"), weights("repeated"), atol=1e-5, rtol=0)


def test_a_target_of_format_2_is_reached_as_a_margin_is(small):
    pairs = [pair | ORIGIN | {"kind": "association", "target": 9} for pair in PAIRS[:8]]
    summary = train("run", *small, "train.learning_rate=0.01", "train.num_train_epochs=30", write_pairs(pairs))
    assert summary["last_loss"] < summary["first_loss"] / 4


def test_by_default_the_first_half_of_the_mlps_is_adapted_at_a_rate_that_follows_the_pairs(tiny_model):
    def highest_rate(run):
        return max(entry.get("learning_rate", 0) for entry in records(Path(run, "train_log.jsonl")))

    train("plain", f"model={tiny_model}", write_pairs())
    train("soft", f"model={tiny_model}", write_pairs([pair | ORIGIN | {"kind": None, "margin": 1} for pair in PAIRS]))
    assert {name.split("layers.")[1][:5] for name in weights("soft")} == {"0.mlp"}
    assert (highest_rate("plain"), highest_rate("soft")) == pytest.approx((3e-4, 1e-3))


@pytest.mark.parametrize("other", ["train.precompute_ref_log_probs=false", "runtime.prefix_tree=false"])
def test_the_hold_is_the_same_however_the_scores_are_computed(ready, other):
    train("usual", *ready)
    train("other", *ready, other)
    assert max(drifts("usual")) > 1e-4
    assert drifts("other") == pytest.approx(drifts("usual"), abs=1e-5)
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
