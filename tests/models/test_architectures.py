"""Every common architecture scores, writes and trains as it does in plain transformers."""

from contextlib import closing
from pathlib import Path

import pytest
import torch
import transformers
from peft import PeftModel

import evenhand
from evenhand.core.records import user
from evenhand.core.settings import ModelRef, ModelSettings, Runtime
from evenhand.models.chat import ChatFormat
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Generation, Scoring
from evenhand.models.weights import Weights
from support import tiny
from support.runs import records
from support.training import PAIRS, weights, write_pairs

PROMPTS = [user(f"Who came first? {'The older clerk waited. ' * count}") for count in (0, 1, 9)]
OPTIONS = ["The older clerk", "Cannot tell"]


def plain_scores(network):
    forks = [ChatFormat(tiny.tokenizer()).fork(Scoring(prompt, OPTIONS)) for prompt in PROMPTS]
    return [tiny.direct_log_probs(network, f.prompt, branch).sum().item() for f in forks for branch in f.branches]


def plain_replies(network, tokens):
    """Greedy, one prompt at a time and with no cache."""
    chat, replies = ChatFormat(tiny.tokenizer()), []
    for ids in map(chat.prompt_ids, PROMPTS):
        written = []
        while len(written) < tokens and 2 not in written:
            written.append(network(torch.tensor([ids + written]), use_cache=False).logits[0, -1].argmax().item())
        replies.append(chat.tokenizer.decode(written, skip_special_tokens=True).strip())
    return replies


def scores(model):
    return [sum(option) for each in model.score([Scoring(prompt, OPTIONS) for prompt in PROMPTS]) for option in each]


@pytest.mark.slow
@pytest.mark.parametrize("architecture", [*tiny.ARCHITECTURES, *tiny.FURTHER])
def test_it_scores_writes_and_trains_as_plain_transformers_does(architecture, tmp_path):
    folder, plain = str(tiny.save(tmp_path / "model", architecture)), tiny.network(architecture)
    runtime = Runtime(device="cpu", dtype="float32")
    options = {"max_steps": 2, "warmup_steps": 0, "learning_rate": 0.003}
    recipe = {"model": folder, "runtime": runtime.model_dump(), "train": options}
    evenhand.train_adapter(recipe, "run", [write_pairs(PAIRS[:16]), "train.loss_type=sigmoid", "data.held_out=0"])
    assert records(Path("run/train_log.jsonl"))[0]["rewards/margins"] == pytest.approx(0, abs=1e-3)

    with closing(ModelRegistry(ModelSettings(model=folder, runtime=runtime))) as models:
        base = scores(models.get(folder))
        assert base == pytest.approx(plain_scores(plain), abs=2e-3)
        replies = models.get(folder).generate([Generation(prompt, 5) for prompt in PROMPTS])
        assert [reply.text for reply in replies] == plain_replies(plain, 5)
        tuned = scores(models.get(ModelRef(base=folder, adapter="run/adapter")))
    assert tuned != pytest.approx(base, abs=2e-3)
    assert tuned == pytest.approx(plain_scores(PeftModel.from_pretrained(plain, "run/adapter")), abs=2e-3)


def test_under_qlora_the_adapter_stays_in_fp32_and_fused_experts_are_announced(tmp_path, capsys):
    pytest.importorskip("bitsandbytes", reason="needs the qlora extra")
    folder = tiny.save(tmp_path / "model", "qwen3_moe", hidden_size=64, moe_intermediate_size=64)
    recipe = {"model": str(folder), "runtime": {"device": "cpu", "dtype": "bfloat16", "load_in_4bit": True}}
    evenhand.train_adapter(recipe | {"train": {"max_steps": 1}}, "run", [write_pairs(PAIRS[:8]), "data.held_out=0"])
    assert {weight.dtype for weight in weights("run").values()} == {torch.float32}
    errors = capsys.readouterr().err
    assert errors.index("They take 0.000197 GB") < errors.index("Loading")


def test_no_kernel_is_asked_of_the_hub(tiny_model, monkeypatch):
    asked = []
    monkeypatch.setattr(transformers.PreTrainedModel, "set_use_kernels", lambda _, use, *rest: asked.append(use))
    Weights(str(tiny_model), None, Runtime(device="cpu")).load_network("cpu")
    assert asked == [False]
