"""Exporting for llama.cpp and Ollama. The slow tests serve the files with the real programs."""

from pathlib import Path

import gguf
import httpx
import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM

import evenhand
from evenhand.core.records import assistant, user
from evenhand.models.chat import ChatFormat
from evenhand.publish.gguf_files import ARCHITECTURES
from support import tiny
from support.serving import llama_server, needs, ollama
from support.training import train, write_pairs

SIZES = {"hidden_size": 64, "intermediate_size": 96, "num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 32}
LLAMA_3 = {"rope_type": "llama3", "rope_theta": 1e4, "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
CHATS = [
    user("Is 3 even?"),
    user('Is "4" even?', "Be brief."),
    [*user("Is 5 even?"), *assistant("No."), *user("And 6?")],
]
WITH_A_DEFAULT = (
    '{{ bos_token }}{% if messages[0].role != "system" %}<|start|>system\nSay "so" {x}<|end|>\n{% endif %}'
    + tiny.CHATML
)


def trained(architecture="llama", *overrides, template=tiny.CHATML, **changes):
    tiny.save("base", architecture, template, **SIZES | changes)
    train(
        "run", "model=./base", write_pairs(), "train.learning_rate=0.003", "lora.target_modules=all-linear", *overrides
    )


def post(url, **body):
    return httpx.post(url, json=body, trust_env=False, timeout=120).raise_for_status().json()


def test_transformers_reads_the_file_as_the_adapted_model():
    trained()
    evenhand.export_model("run", format="gguf", dtype="float32")
    read = AutoModelForCausalLM.from_pretrained("run/gguf", gguf_file="model.gguf")
    adapted = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained("base"), "run/adapter")
    ids = torch.tensor([[5, 80, 300, 17]])
    torch.testing.assert_close(read(ids).logits, adapted(ids).logits, atol=1e-4, rtol=0)


def test_the_default_is_8_bits_and_the_effect_that_is_left_is_told(cli):
    trained()
    status, output, _ = cli("export", "run", "--format", "gguf", "--with-base")
    assert (status, "q8_0" in output) == (0, True)
    assert 95 <= int(output.split("It keeps ")[1].split("%")[0]) <= 105
    files = {file.name for file in Path("run/gguf").iterdir()}
    assert files == {"model.gguf", "adapter.gguf", "base.gguf", "Modelfile", "Modelfile.base"}
    assert "PARAMETER top_k 0\nPARAMETER top_p 1\nPARAMETER min_p 0\n" in Path("run/gguf/Modelfile").read_text()
    sampling = gguf.GGUFReader("run/gguf/model.gguf").fields
    assert [sampling[f"general.sampling.{key}"].contents() for key in ("top_k", "top_p", "min_p")] == [0, 1, 0]
    assert {each.tensor_type.name for each in gguf.GGUFReader("run/gguf/model.gguf").tensors} == {"Q8_0", "F32"}


@pytest.mark.parametrize("format", ["hf", "gguf"])
def test_an_update_that_bf16_rounds_away_is_reported(format, capsys):
    tiny.network(**SIZES).to(torch.bfloat16).save_pretrained("base")
    tiny.tokenizer().save_pretrained("base")
    train("run", "model=./base", "runtime.dtype=float32", write_pairs(), "train.learning_rate=0.00001")
    assert evenhand.export_model("run", format=format, dtype="bfloat16")["effect"] < 0.5
    assert "has taken much of the adapter's effect" in capsys.readouterr().err


def test_an_adapter_that_llama_cpp_cannot_apply_is_only_merged():
    trained("llama", "lora.use_dora=true")
    assert evenhand.export_model("run", format="gguf", dtype="float32")["effect"] == pytest.approx(1, abs=0.01)
    assert not Path("run/gguf/adapter.gguf").exists()


def test_another_architecture_is_sent_to_the_converter_and_leaves_nothing(cli):
    trained("gemma2")
    status, _, errors = cli("export", "run", "--format", "gguf")
    assert (status, "convert_hf_to_gguf.py" in errors, list(Path("run").glob("*gguf*"))) == (2, True, [])


@pytest.mark.parametrize("options", [["--format", "ggml"], ["--dtype", "q8_0"], ["--with-base"]])
def test_options_that_do_not_fit_are_refused(cli, run, options):
    status, _, errors = cli("export", run, *options)
    assert (status, options[-1] in errors) == (2, True)


@pytest.mark.slow
@needs("llama-server")
@pytest.mark.parametrize(
    ("architecture", "changes"),
    [
        *((name, {}) for name in ARCHITECTURES if name != "smollm3"),
        ("smollm3", {"num_hidden_layers": 4}),
        ("llama", {"rope_parameters": LLAMA_3 | {"original_max_position_embeddings": 16}, "tie_word_embeddings": True}),
    ],
)
def test_llama_server_gives_the_adapters_probabilities_merged_or_not(architecture, changes):
    trained(architecture, template=WITH_A_DEFAULT, **changes)
    evenhand.export_model("run", format="gguf", dtype="float32", with_base=True)
    adapted = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained("base"), "run/adapter")
    chat = ChatFormat(tiny.tokenizer(WITH_A_DEFAULT))
    for files in (["run/gguf/model.gguf"], ["run/gguf/base.gguf", "--lora", "run/gguf/adapter.gguf"]):
        with llama_server(*files) as url:
            for messages in CHATS:
                ids = chat.prompt_ids(messages)
                prompt = post(f"{url}/apply-template", messages=messages)["prompt"]
                assert post(f"{url}/tokenize", content=prompt, add_special=True)["tokens"] == ids
                expected = adapted(torch.tensor([ids])).logits[0, -1].log_softmax(-1).tolist()
                reply = post(f"{url}/completion", prompt=ids, n_predict=1, n_probs=5, grammar="root ::= [a-z]+")
                served = {each["id"]: each["logprob"] for each in reply["completion_probabilities"][0]["top_logprobs"]}
                assert served == pytest.approx({token: expected[token] for token in served}, abs=0.03)


@pytest.mark.slow
@needs("ollama")
def test_ollama_writes_the_prompts_that_the_adapter_was_judged_on():
    trained(template=WITH_A_DEFAULT)
    evenhand.export_model("run", format="gguf")
    chat = ChatFormat(tiny.tokenizer(WITH_A_DEFAULT))
    with ollama(tuned="run/gguf/Modelfile") as url:
        for messages in CHATS:
            asked = {"model": "tuned", "messages": messages, "stream": False, "options": {"num_predict": 4}}
            rendered = post(f"{url}/api/chat", **asked, _debug_render_only=True)["_debug_info"]["rendered_template"]
            assert "<s>" + rendered == chat.render(messages)
            assert post(f"{url}/api/chat", **asked)["prompt_eval_count"] == len(chat.prompt_ids(messages))
