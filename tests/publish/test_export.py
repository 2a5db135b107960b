"""Merging an adapter into a plain model folder."""

import shutil
from pathlib import Path

import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer

import evenhand
from evenhand.models.weights import Weights
from support import tiny
from support.training import train, write_pairs


def test_a_bf16_base_is_merged_in_fp32_and_scores_as_the_adapter_does(cli):
    tiny.network().to(torch.bfloat16).save_pretrained("base")
    tiny.tokenizer().save_pretrained("base")
    train("run", "model=./base", "runtime.dtype=bfloat16", write_pairs(), "train.learning_rate=0.003")
    status, output, errors = cli("export", "run")
    assert (status, "run/merged" in output, "not passed the gate" in errors) == (0, True, True), errors
    merged, base = (
        AutoModelForCausalLM.from_pretrained("run/merged"),
        AutoModelForCausalLM.from_pretrained("base", dtype=torch.float32),
    )
    ids = AutoTokenizer.from_pretrained("run/merged")("Is 3 even?", return_tensors="pt").input_ids
    before = base(ids).logits
    torch.testing.assert_close(
        merged(ids).logits, PeftModel.from_pretrained(base, "run/adapter")(ids).logits, atol=1e-4, rtol=0
    )
    assert (merged.dtype, (merged(ids).logits - before).abs().max() > 0.01) == (torch.float32, True)
    assert not Path("run/merged/adapter_config.json").exists()


@pytest.mark.slow
def test_a_merge_that_lost_the_adapter_is_not_kept(run, tiny_model, monkeypatch):
    monkeypatch.setattr(
        Weights,
        "save_merged",
        lambda _, adapter, folder, dtype: shutil.copytree(tiny_model, folder, dirs_exist_ok=True),
    )
    with pytest.raises(evenhand.EvenhandError, match="differ from the adapter's"):
        evenhand.export_model(run, "out")
    assert not list(Path().glob("*out*"))


def test_a_folder_with_files_is_not_replaced(cli, run):
    status, _, errors = cli("export", run, "--out", run / "adapter")
    assert (status, "not an empty folder" in errors, (run / "adapter/adapter_config.json").exists()) == (2, True, True)


def test_pairs_that_were_edited_after_training_do_not_stop_it(run):
    write_pairs(name=run / "pairs.jsonl")
    assert evenhand.export_model(run)["effect"] == pytest.approx(1, abs=0.01)
