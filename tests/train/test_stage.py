import json
import math
from pathlib import Path

import pytest
import torch

import evenhand
from evenhand.train.trainer import TreeDPOTrainer
from support import tiny
from support.training import PAIRS, losses, train, weights, write_pairs

PURE = ["train.loss_type=sigmoid", "train.learning_rate=0.01"]
# Unlike Adam, plain descent does not magnify rounding in gradients near zero.
DESCENT = ["train.loss_type=sigmoid", "train.optim=sgd", "train.learning_rate=0.5"]


@pytest.fixture
def ready(small):
    return [*small, write_pairs()]


def test_pairs_that_max_length_leaves_without_signal_are_dropped_and_counted(small):
    useless = [
        {"prompt": "word " * 80, "chosen": "Yes", "rejected": "No"},
        {"prompt": "Go on.", "chosen": "word " * 80 + "yes", "rejected": "word " * 80 + "no"},
    ]
    summary = train("run", *small, *PURE, "train.max_length=48", write_pairs(PAIRS + useless))
    assert (summary["pairs"], list(summary["dropped"].values())) == (32, [1, 1])
    assert len(set(losses("run"))) > 1
    with pytest.raises(evenhand.InputError, match=r"No pair.*fills.*differ only past"):
        train("none", *small, "train.max_length=48", write_pairs(useless))


def test_default_settings_train_on_a_cpu_and_a_very_long_pair_is_reported_first(tiny_model, tmp_path, cli):
    (tmp_path / "bare.yaml").write_text(f"model: {tiny_model}")
    status, _, errors = cli(
        "train", "bare.yaml", write_pairs([*PAIRS, {"prompt": "Go.", "chosen": "word " * 300, "rejected": "No"}])
    )
    assert status == 0
    assert errors.index("The longest pair") < errors.index("Reference scores")


def test_the_reference_gives_the_same_losses_computed_ahead_or_not(ready):
    for ahead in ("true", "false"):
        train(ahead, *ready, *DESCENT, "train.num_train_epochs=2", f"train.precompute_ref_log_probs={ahead}")
    assert losses("true") == pytest.approx(losses("false"), abs=1e-4)


@pytest.mark.parametrize("ahead", ["true", "false"])
def test_a_continued_adapter_is_its_own_reference(ready, ahead):
    train("first", *ready, *PURE)
    summary = train(
        "second",
        *ready,
        "train.loss_type=sigmoid",
        "train.learning_rate=1e-6",
        "continue_from=first/adapter",
        f"train.precompute_ref_log_probs={ahead}",
    )
    assert summary["first_loss"] == pytest.approx(math.log(2), abs=1e-4)
    assert {file.name for file in Path("second/adapter").iterdir()} == {
        "adapter_config.json",
        "adapter_model.safetensors",
    }
    torch.testing.assert_close(weights("second"), weights("first"), atol=1e-5, rtol=0)


def test_held_out_scenarios_are_never_trained_on_and_are_scored_by_side(small, monkeypatch):
    seen = {}
    monkeypatch.setattr(TreeDPOTrainer, "create_model_card", lambda trainer, **_: seen.update(vars(trainer)))
    recipe = evenhand.load_recipe(
        "quickstart", [*small, *PURE, "data.twins=64", "debate.limit=0", "data.held_out=0.25"]
    )
    evenhand.generate(recipe)
    summary = evenhand.train_adapter(recipe)
    held = {scenario for pairs in seen["eval_dataset"].values() for scenario in pairs["scenario"]}
    assert (len(held), held & set(seen["train_dataset"]["scenario"])) == (4, set())
    assert {side: each["pairs"] for side, each in summary["held_out"].items()} == {"abstain": 16, "decide": 16}
    assert summary["held_out"]["abstain"]["margin"] != summary["held_out"]["decide"]["margin"]
    assert all((16 * each["accuracy"]).is_integer() for each in summary["held_out"].values())


def test_running_out_of_memory_divides_the_batch_and_trains_the_same_adapter(ready, monkeypatch, capsys):
    settings = [*ready, *DESCENT, "train.gradient_accumulation_steps=2"]
    train("roomy", *settings)
    loss, calls = TreeDPOTrainer.compute_loss, []

    def cramped(trainer, model, inputs, *args, **kwargs):
        calls.append(1)
        if len(calls) > 1 and len(inputs["input_ids"]) > most:
            raise torch.OutOfMemoryError
        return loss(trainer, model, inputs, *args, **kwargs)

    monkeypatch.setattr(TreeDPOTrainer, "compute_loss", cramped)
    most = 6
    train("cramped", *settings)
    assert "into 4 parts" in capsys.readouterr().err
    torch.testing.assert_close(weights("cramped"), weights("roomy"), atol=1e-5, rtol=0)
    most = 0
    with pytest.raises(evenhand.EvenhandError, match="ran out of memory"):
        train("hopeless", *settings)


def fail_at(monkeypatch, fault):
    """Make step 5 or its checkpoint go wrong."""
    loss, save = TreeDPOTrainer.compute_loss, TreeDPOTrainer._save_optimizer_and_scheduler

    def full(trainer, folder):
        if trainer.state.global_step == 6:
            Path(folder, "optimizer.pt").symlink_to("/dev/full")
        save(trainer, folder)

    if fault == "disk":
        monkeypatch.setattr(TreeDPOTrainer, "_save_optimizer_and_scheduler", full)
    else:
        monkeypatch.setattr(
            TreeDPOTrainer,
            "compute_loss",
            lambda t, *a, **k: loss(t, *a, **k) * (math.nan if t.state.global_step == 4 else 1),
        )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(("fault", "words"), [("disk", "disk may be full"), ("nan", "stopped being a number")])
def test_a_fault_gives_one_message_and_the_run_carries_on_from_a_whole_checkpoint(ready, cli, fault, words):
    arguments = [
        "train",
        "quickstart",
        *ready,
        "train.num_train_epochs=2",
        "train.save_steps=2",
        "train.logging_steps=50",
    ]
    with pytest.MonkeyPatch.context() as patch:
        fail_at(patch, fault)
        status, _, errors = cli(*arguments, "--out", "broken")
    assert (status, errors.count("Error:"), words in errors, errors.strip().endswith("checkpoint-4.")) == (
        1,
        1,
        True,
        True,
    ), errors
    next(Path("broken").glob("checkpoints/*/checkpoint-4/adapter_model.safetensors")).write_bytes(b"damaged")
    status, _, errors = cli(*arguments, "--out", "broken")
    assert (status, "checkpoint-4 is incomplete or damaged" in errors, "from checkpoint-2" in errors) == (0, True, True)
    cli(*arguments, "--out", "unbroken")
    torch.testing.assert_close(weights("broken"), weights("unbroken"), atol=1e-6, rtol=0)


def test_a_models_own_code_runs_only_on_request(tmp_path, ready, cli, monkeypatch):
    folder = tiny.save(tmp_path / "custom")
    config = json.loads((folder / "config.json").read_text())
    config |= {"model_type": "custom", "auto_map": {"AutoConfig": "code.Config", "AutoModelForCausalLM": "code.Model"}}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "code.py").write_text("open('ran', 'w')")
    status, _, errors = cli("train", "quickstart", *ready, f"model={folder}")
    assert (status, "runtime.trust_remote_code=true" in errors, Path("ran").exists()) == (2, True, False)


def test_a_number_that_yaml_reads_as_text_reaches_the_scheduler_as_a_number(tiny_model):
    Path("mine.yaml").write_text(
        f"model: {tiny_model}\ntrain:\n  lr_scheduler_type: cosine_with_min_lr\n  lr_scheduler_kwargs: {{min_lr: 1e-6}}"
    )
    assert evenhand.train_adapter(evenhand.load_recipe("mine.yaml", [write_pairs()]))["steps"] == 4
