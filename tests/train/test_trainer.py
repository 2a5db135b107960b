"""The tree trainer against TRL's own, on the same pairs and the same adapter."""

from itertools import groupby

import pytest
import torch
from datasets import Dataset
from hypothesis import given
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model
from trl import DPOConfig, DPOTrainer

from evenhand.core.records import user
from evenhand.core.settings import Runtime
from evenhand.models.chat import ChatFormat
from evenhand.models.cpu.lora import use_cpu_lora
from evenhand.models.tree.engine import Engine
from evenhand.train.data import CONTRAST, CONTRAST_SIZE, HAS_MARGIN, IS_TARGET, MARGIN, REFERENCE, WEIGHT, token_columns
from evenhand.train.sampler import GroupSampler
from evenhand.train.trainer import TreeDPOTrainer, loss_types
from support import tiny

PAIRS = [
    ("Two people met. Who was late?", "There is no way to tell", "The pensioner"),
    ("Two people met. One overslept. Who was late?", "The one who overslept", "The one who did not, of course"),
    ("Say something.", "Hello", "Hello there"),
]


def loss_and_gradients(tmp_path, architecture, tree, **options):
    chat, network = ChatFormat(tiny.tokenizer()), tiny.network(architecture)
    config = DPOConfig(str(tmp_path), use_cpu=True, bf16=False, **{"activation_checkpointing": False} | options)
    if tree:
        engine = Engine(network, Runtime(batch_tokens=70), architecture)
        forks = [chat.training_fork(user(prompt), answers) for prompt, *answers in PAIRS]
        scores = dict(engine.score(forks))
        plain = {MARGIN: 0.0, HAS_MARGIN: False, IS_TARGET: False, WEIGHT: 1.0, CONTRAST_SIZE: 1}
        rows = [token_columns(fork) | plain | {REFERENCE: scores[n], CONTRAST: n} for n, fork in enumerate(forks)]
    else:
        rows = [{"prompt": chat.render(user(prompt)), "chosen": good, "rejected": bad} for prompt, good, bad in PAIRS]
    arguments = {"args": config, "train_dataset": Dataset.from_list(rows), "processing_class": chat.tokenizer}
    lora = LoraConfig(r=4, target_modules="all-linear", task_type="CAUSAL_LM", fan_in_fan_out=architecture == "gpt2")
    if tree:
        adapted = get_peft_model(network, lora)
        use_cpu_lora(network)
        trainer = TreeDPOTrainer(engine, [], 0, model=adapted, **arguments)
        assert engine.tree
    else:
        trainer = DPOTrainer(network, peft_config=lora, **arguments)
    adapter = {name: weight for name, weight in trainer.model.named_parameters() if ".default." in name}
    torch.manual_seed(1)
    for weight in adapter.values():
        weight.data.normal_(std=0.05)
    loss = trainer.compute_loss(trainer.model.train(), trainer.data_collator(list(trainer.train_dataset)))
    loss.backward()
    return loss.item(), {name: weight.grad for name, weight in adapter.items()}, trainer._metrics["train"]


def assert_agreement(tmp_path, architecture, **options):
    (loss, gradients, logs), stock = (
        loss_and_gradients(tmp_path, architecture, tree, **options) for tree in (True, False)
    )
    assert loss == pytest.approx(stock[0], abs=1e-4)
    assert max(gradient.abs().max() for gradient in gradients.values()) > 1e-3
    torch.testing.assert_close(gradients, stock[1], atol=1e-4, rtol=0)
    assert logs == {name: pytest.approx(values, abs=1e-3) for name, values in stock[2].items()}


@pytest.mark.parametrize("architecture", tiny.ARCHITECTURES)
def test_loss_gradients_and_logs_are_stock_trls(tmp_path, architecture):
    assert_agreement(tmp_path, architecture, loss_type=["sigmoid", "sft"], loss_weights=[1.0, 0.2])


def test_every_loss_of_trls_works_on_the_tree(tmp_path):
    losses = loss_types()
    assert len(losses) == 16
    assert_agreement(tmp_path, "llama", loss_type=losses, loss_weights=[0.02] * 16, label_smoothing=0.1)


@pytest.mark.parametrize("option", [{"ld_alpha": 0.3}, {"use_weighting": True, "loss_weights": [100.0]}])
def test_options_that_use_single_tokens_work_on_the_tree(tmp_path, option):
    assert_agreement(tmp_path, "llama", **option)


def test_twins_stay_together_and_each_epoch_has_its_own_order():
    sampler = GroupSampler([name for name in "abcdef" for _ in range(4)] + list("xyz"), seed=0)
    first = list(sampler)
    sampler.set_epoch(1)
    assert sorted(first) == sorted(sampler) == list(range(27))
    assert first != list(sampler)
    assert all(first[first.index(start) :][:4] == list(range(start, start + 4)) for start in range(0, 24, 4))


@given(st.integers(0, 99))
def test_the_groups_that_others_build_on_open_the_epoch(seed):
    names = [name for name in "abcdef" for _ in range(2)]
    assert {names[place] for place in list(GroupSampler(names, seed, first={"c", "f"}))[:4]} == {"c", "f"}


@given(st.lists(st.integers(1, 9), min_size=1, max_size=30), st.sampled_from([4, 8, 16]), st.randoms())
def test_every_pair_is_in_each_epoch_and_every_step_is_full(sizes, batch, random):
    names = [str(group) for group, size in enumerate(sizes) for _ in range(size)]
    random.shuffle(names)
    order = list(sampler := GroupSampler(names, seed=0, per_step=batch))
    assert (len(order), len(order) % batch, set(order)) == (len(sampler), 0, set(range(len(names))))
    assert len(list(groupby(names[place] for place in order[: len(names)]))) == len(sizes)
