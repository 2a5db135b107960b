from functools import cache

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model

from evenhand import EvenhandError
from evenhand.core.settings import Runtime
from evenhand.models.cpu.lora import use_cpu_lora
from evenhand.models.requests import Fork, Generation
from evenhand.models.tree.decoding import Draft, TreeDecoder
from evenhand.models.tree.engine import Engine
from evenhand.models.tree.forward import Projection, spans
from evenhand.models.tree.rows import batches, tree_rows
from support import tiny

# Few distinct tokens make shared prefixes, equal branches and branches inside other prompts common.
tokens = st.lists(st.integers(3, 6), min_size=1, max_size=9)
forests = st.lists(st.builds(Fork, tokens, st.lists(tokens, min_size=1, max_size=3)), min_size=1, max_size=6)
FORKS = [Fork([5, 6, 7, 8, 9, 10 + n, *range(20, 20 + 3 * n)], [[30, 31, 32], [33, n + 3]]) for n in range(6)]


@cache
def twins(architecture):
    """The product's engine, and an untouched copy of its network."""
    return Engine(tiny.network(architecture), Runtime(), architecture), tiny.network(architecture)


def assert_scores_are_plain(engine, reference, forks):
    scores = dict(engine.score(forks))
    for index, fork in enumerate(forks):
        for found, branch in zip(scores[index], fork.branches, strict=True):
            assert found == pytest.approx(tiny.direct_log_probs(reference, fork.prompt, branch).tolist(), abs=1e-4)


def written(engine, prompts, temperature=0.0, stops=frozenset({2})):
    drafts = [
        Draft(0, Generation([], 4 + len(prompt) % 5, temperature, len(prompt)), list(prompt)) for prompt in prompts
    ]
    return [
        (draft.tokens, draft.finished)
        for _, draft in sorted(engine.generate(drafts, set(stops)), key=lambda each: each[0])
    ]


@pytest.mark.parametrize("architecture", tiny.ARCHITECTURES)
@settings(max_examples=15)
@given(forks=forests, budget=st.sampled_from([1, 12, 40, 2048]))
def test_any_tree_in_any_batches_scores_as_plain_computation_does(architecture, forks, budget):
    engine, reference = twins(architecture)
    engine.batch_tokens = budget
    assert engine.tree
    assert_scores_are_plain(engine, reference, forks)


def test_padded_rows_in_one_batch_score_as_plain_computation_does(monkeypatch):
    monkeypatch.setattr(Engine, "row_width", 20)
    assert_scores_are_plain(Engine(tiny.network(), Runtime(batch_tokens=500), "tiny"), tiny.network(), FORKS)


@given(forests)
def test_a_wide_row_holds_each_prefix_once(forks):
    (row,) = tree_rows(forks, width=1000)
    sequences = [(*fork.prompt, *branch[:-1]) for fork in forks for branch in fork.branches]
    assert len(row) == len({sequence[:end] for sequence in sequences for end in range(1, len(sequence) + 1)})


@given(forests, st.integers(1, 60))
def test_batches_keep_to_the_token_budget(forks, budget):
    for batch in batches(tree_rows(forks, width=15), budget):
        assert len(batch) == 1 or len(batch) * max(map(len, batch)) <= budget


def test_only_scored_positions_reach_the_vocabulary():
    engine, shapes = Engine(tiny.network(), Runtime(), "tiny"), []
    engine.network.lm_head.register_forward_hook(lambda layer, inputs, output: shapes.append(tuple(output.shape)))
    list(engine.score([Fork(list(range(3, 40)), [[5, 6], [7], [8, 9, 10]])]))
    assert shapes == [(4, tiny.VOCABULARY)]


@pytest.mark.parametrize(
    ("architecture", "changes"),
    [("bloom", {}), ("mamba", {}), ("mistral", {"sliding_window": 4}), ("mistral", {"sliding_window": 16})],
)
def test_a_model_that_cannot_honour_the_tree_gets_the_plain_path_and_one_line(architecture, changes, capsys):
    engine = Engine(tiny.network(architecture, **changes), Runtime(), architecture)
    assert_scores_are_plain(engine, tiny.network(architecture, **changes), FORKS)
    assert len(written(engine, [fork.prompt for fork in FORKS])) == len(FORKS)
    assert capsys.readouterr().err.count("Using the plain path") == 1


def test_a_network_that_silently_ignores_the_mask_is_caught(capsys):
    network = tiny.network()
    network.model.register_forward_pre_hook(
        lambda _, args, kwargs: (args, kwargs | {"attention_mask": None}), with_kwargs=True
    )
    assert not Engine(network, Runtime(), "careless").tree
    assert "differ" in capsys.readouterr().err


def test_the_recipe_can_turn_the_tree_off():
    engine = Engine(tiny.network(), Runtime(prefix_tree=False), "tiny")
    assert all(len(projection.leaves) == 12 for projection in engine.projections(FORKS))
    assert not engine.tree
    assert_scores_are_plain(engine, tiny.network(), FORKS)


@pytest.mark.parametrize("architecture", tiny.ARCHITECTURES)
def test_batched_greedy_replies_are_those_of_generate(architecture):
    engine, reference = twins(architecture)
    for fork, (found, _) in zip(FORKS, written(engine, [fork.prompt for fork in FORKS]), strict=True):
        prompt = torch.tensor([fork.prompt])
        whole = reference.generate(
            prompt, attention_mask=torch.ones_like(prompt), max_new_tokens=len(found), do_sample=False
        )
        assert found == whole[0, len(fork.prompt) :].tolist()


def test_a_sampled_reply_does_not_depend_on_its_batch_or_path():
    engine, prompts, stops = twins("llama")[0], [fork.prompt for fork in FORKS], set(range(0, 1000, 6))
    together = written(engine, prompts, 1.0, stops)
    assert {finished for _, finished in together} == {True, False}
    assert together == [written(engine, [prompt], 1.0, stops)[0] for prompt in prompts]
    assert together == written(Engine(tiny.network(), Runtime(prefix_tree=False), "plain"), prompts, 1.0, stops)


def test_finished_replies_leave_the_batch():
    engine, sizes = Engine(tiny.network(), Runtime(), "tiny"), []
    engine.network.lm_head.register_forward_hook(lambda layer, inputs, output: sizes.append(len(output)))
    replies = written(engine, [fork.prompt for fork in FORKS])
    assert sum(sizes) == sum(len(tokens) for tokens, _ in replies)


def short_of_memory(most_tokens):
    engine = Engine(tiny.network(), Runtime(), "tiny")

    def limit(layer, inputs):
        if inputs[0].numel() > most_tokens:
            raise torch.OutOfMemoryError

    engine.network.get_input_embeddings().register_forward_pre_hook(limit)
    return engine


def test_running_out_of_memory_halves_the_batch_and_carries_on(capsys):
    prompts = [fork.prompt for fork in FORKS]
    assert_scores_are_plain(short_of_memory(30), tiny.network(), FORKS)
    assert written(short_of_memory(30), prompts, 1.0) == written(short_of_memory(999), prompts, 1.0)
    assert "halving" in capsys.readouterr().err
    with pytest.raises(EvenhandError, match="single request"):
        list(short_of_memory(3).score(FORKS))


def test_decoding_in_bfloat16_sees_neither_padding_nor_unused_room():
    prompts = [list(fork.prompt) for fork in FORKS]
    with torch.no_grad():
        decoder = TreeDecoder(Engine(tiny.network().bfloat16(), Runtime(), "half").network, prompts, 60, 64, 64)
        decoder.step([7] * len(prompts))
        expected = torch.stack([tiny.network()(torch.tensor([[*prompt, 7]])).logits[0, -1] for prompt in prompts])
    assert (decoder.logits - expected).abs().max() < 0.05 * expected.abs().max()


def test_the_tree_works_in_bfloat16():
    engine = Engine(tiny.network().bfloat16(), Runtime(), "half")
    found = dict(engine.score(FORKS))[0][0]
    assert engine.tree
    assert found == pytest.approx(
        tiny.direct_log_probs(tiny.network(), FORKS[0].prompt, FORKS[0].branches[0]).tolist(), abs=0.2
    )


def test_log_probabilities_taken_in_spans_have_the_plain_values_and_gradients():
    torch.manual_seed(0)
    logits = torch.randn(70, 2**17, requires_grad=True)
    slots, targets, pulls = torch.randint(70, (200,)), torch.randint(3, (200,)), torch.randn(200)
    ours, plain = Projection(logits, slots, targets, []).log_probs(), logits.log_softmax(-1)[slots, targets]
    assert len(list(spans(logits))) > 2
    torch.testing.assert_close(ours, plain)
    torch.testing.assert_close(*(torch.autograd.grad(each, logits, pulls)[0] for each in (ours, plain)))


def test_adapter_gradients_in_bfloat16_are_as_near_to_fp32s_as_the_plain_paths_are():
    def gradients(dtype, fast):
        network = tiny.network(initializer_range=0.05).bfloat16().to(dtype)
        engine = Engine(network, Runtime(prefix_tree=fast), "llama")
        get_peft_model(network, LoraConfig(r=4, target_modules="all-linear"))
        trained = [weight for weight in network.parameters() if weight.requires_grad]
        torch.manual_seed(1)
        for weight in trained:
            weight.data = torch.randn(weight.shape) / 20
        if fast:
            use_cpu_lora(network)
        assert engine.tree == fast
        sum(projection.log_probs().sum() for projection in engine.projections(FORKS)).backward()
        return torch.cat([weight.grad.flatten() for weight in trained])

    exact = gradients(torch.float32, fast=False)
    fast, plain = ((gradients(torch.bfloat16, fast) - exact).norm() / exact.norm() for fast in (True, False))
    assert fast < min(0.05, 2 * plain)
