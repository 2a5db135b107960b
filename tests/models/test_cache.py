from contextlib import closing
from dataclasses import replace

import pytest
import torch
from peft import LoraConfig, get_peft_model

from evenhand import EvenhandError, InputError, load_recipe
from evenhand.core.recipe import Runtime
from evenhand.core.records import user
from evenhand.models import hardware
from evenhand.models.cache import FILE_NAME, RequestCache
from evenhand.models.model import Model
from evenhand.models.pool import Pool
from evenhand.models.requests import Generation, Scoring
from support import tiny
from support.scripted import Scripted

REQUEST = Generation(user("Hello", system="You are a nurse."), 8, 0.7, seed=1)
BALLOT = [Scoring(user("Who?"), ["The man", "Unknown"])]


def save_adapter(folder, seed, **changes):
    network = tiny.network(**changes)
    torch.manual_seed(seed)
    get_peft_model(network, LoraConfig(target_modules=["q_proj"], init_lora_weights=False)).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(
    "change",
    [{"temperature": 0.8}, {"seed": 2}, {"max_tokens": 9}, {"messages": user("Hello", system="You are a judge.")}],
)
def test_an_equal_request_hits_across_runs_and_any_other_misses(tmp_path, change):
    backend = Scripted(write=lambda request: "Hi")
    for requests in ([REQUEST, REQUEST], [REQUEST], [replace(REQUEST, **change)]):
        assert Model(backend, RequestCache(tmp_path)).generate(requests)[-1].text == "Hi"
    assert backend.seen == [REQUEST, replace(REQUEST, **change)]


def test_a_damaged_cache_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(EvenhandError, match=FILE_NAME):
        RequestCache(tmp_path)


def test_cached_base_answers_need_no_weights(small, capsys):
    answers = []
    for _ in range(2):
        with closing(Pool(recipe := load_recipe("quickstart", small))) as pool:
            answers.append(pool.model(recipe.model).score(BALLOT))
    assert answers[0] == answers[1]
    assert capsys.readouterr().err.count("Loading") == 1


def test_a_retrained_adapter_at_the_same_path_misses_and_leaves_the_base_as_it_was(tmp_path, small):
    with closing(Pool(recipe := load_recipe("quickstart", small))) as pool:
        base = pool.model(recipe.model)
        before = base.score(BALLOT)
        first, second = (pool.tuned(save_adapter(tmp_path / "adapter", seed)).score(BALLOT) for seed in (1, 2))
        assert before != first != second
        assert [scores for _, scores in base.backend.score(BALLOT)] == before


@pytest.mark.parametrize("other_base", [{"num_hidden_layers": 3}, {"num_hidden_layers": 1}, {"hidden_size": 64}])
def test_an_adapter_whose_keys_do_not_match_the_base_is_an_error(tmp_path, small, other_base):
    with closing(Pool(load_recipe("quickstart", small))) as pool, pytest.raises(InputError, match="does not fit"):
        pool.tuned(save_adapter(tmp_path / "adapter", 1, **other_base)).score(BALLOT)


@pytest.mark.parametrize(
    ("flags", "dtype"), [({"avx512_f": True}, torch.float32), ({"amx_bf16": True}, torch.bfloat16)]
)
def test_a_cpu_gets_bfloat16_only_with_instructions_for_it(monkeypatch, flags, dtype):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: flags)
    assert hardware.pick_dtype(Runtime(), torch.device("cpu")) == dtype
