"""What GPUs and large models need, shown on a CPU with patched devices and tiny models."""

import json
from pathlib import Path

import pytest
import torch
import transformers
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

from evenhand import InputError, load_recipe
from evenhand.core.settings import Runtime
from evenhand.models import hardware
from evenhand.models.requests import Fork
from evenhand.models.tree import engine as engines
from evenhand.models.tree.decoding import TreeDecoder
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights
from evenhand.train.options import dpo_config
from evenhand.train.settings import TrainSettings
from support import tiny
from support.training import train, weights, write_pairs


@pytest.fixture
def two_gpus(monkeypatch):
    from accelerate.state import AcceleratorState

    chosen = []
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "set_device", chosen.append)
    monkeypatch.setattr("accelerate.state.check_cuda_p2p_ib_support", lambda: True)
    yield chosen
    AcceleratorState._reset_state(reset_partial_state=True)


@pytest.mark.parametrize(("named", "used"), [("auto", "cuda:0"), ("cuda:1", "cuda:1")])
def test_with_two_gpus_visible_one_process_trains_on_the_one_named(two_gpus, named, used):
    from accelerate import PartialState

    recipe = load_recipe("quickstart", [f"runtime.device={named}", "runtime.dtype=float32"])
    config = dpo_config(TrainSettings.of(recipe), Path())
    assert (config.n_gpu, config.train_batch_size) == (1, config.per_device_train_batch_size)
    assert {config.device, PartialState().device, two_gpus[-1]} == {torch.device(used)}
    with pytest.raises(InputError, match="no such device"):
        hardware.pick_device(Runtime(device="cuda:2"))


def test_cudnns_attention_is_turned_off(monkeypatch, tiny_model):
    loaded = Weights(str(tiny_model), None, Runtime(device="cpu"))
    loaded.device = torch.device("cuda:0")
    torch.backends.cuda.enable_cudnn_sdp(True)
    loaded.load_network("cpu")
    assert not torch.backends.cuda.cudnn_sdp_enabled()


@pytest.mark.parametrize("width", [32, 4096])
def test_a_gpu_that_torch_cannot_use_stops_a_large_model_and_is_noted_for_a_small_one(monkeypatch, capsys, width):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    Path("model").mkdir()
    Path("model/config.json").write_text(json.dumps({"hidden_size": width, "num_hidden_layers": 32}))
    assert Weights("./model", None, Runtime(device="cpu")).device.type == "cpu"
    if width == 32:
        Weights("./model", None, Runtime())
        assert "cannot use" in capsys.readouterr().err
    else:
        with pytest.raises(InputError, match=r"runtime\.device=cpu"):
            Weights("./model", None, Runtime())


def test_the_room_for_decoding_counts_reusable_memory_and_the_size_of_a_head(monkeypatch):
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda device: (10, 100))
    monkeypatch.setattr(torch.cuda, "memory_reserved", lambda device: 80)
    monkeypatch.setattr(torch.cuda, "memory_allocated", lambda device: 30)
    assert hardware.free_gpu_bytes(torch.device("cuda:0")) == 60
    engine = Engine(tiny.network("qwen3", head_dim=64), Runtime(), "tiny")
    layers, heads, size, keys_and_values, fp32 = 2, 2, 64, 2, 4
    assert engine._decode_tokens() == engines.CPU_DECODE_BYTES // (layers * heads * size * keys_and_values * fp32)


LAST_GPU = torch.device("cpu", 1)


class Far(torch.Tensor):
    """A tensor on the last of several GPUs."""

    @property
    def device(self):
        return LAST_GPU


class TwoDevices(TorchFunctionMode):
    """As on GPUs, an index has to be on the device of the tensor that it picks from."""

    def __torch_function__(self, function, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        tensors = [each for each in tree_leaves(args) if isinstance(each, torch.Tensor)]
        if function.__name__ in ("__getitem__", "index_select", "index_copy_"):
            assert len({isinstance(each, Far) for each in tensors}) == 1, "an index is on another device"
        result = function(*args, **kwargs)
        devices = [each for each in (*args, *kwargs.values()) if isinstance(each, torch.device)]
        if devices and isinstance(result, torch.Tensor):
            return result.as_subclass(Far if devices[0] == LAST_GPU else torch.Tensor)
        return result


def test_a_network_split_over_devices_scores_and_decodes():
    engine, fork = Engine(tiny.network(), Runtime(), "tiny"), Fork([5, 6, 7], [[8, 9], [10]])
    expected = dict(engine.score([fork]))
    engine.network.set_attn_implementation("sdpa")
    layer = engine.network.model.layers[-1]
    layer.register_forward_pre_hook(lambda _, inputs: (inputs[0].as_subclass(Far), *inputs[1:]))
    # accelerate returns the logits to the device of the inputs.
    engine.network.lm_head.register_forward_hook(lambda _, inputs, logits: logits.as_subclass(torch.Tensor))
    with TwoDevices(), torch.no_grad():
        assert dict(engine.score([fork]))[0][0] == pytest.approx(expected[0][0], abs=1e-5)
        decoder = TreeDecoder(engine.network, [[5, 6, 7], [5, 9]], 2, 64, 64)
        decoder.step([8, 8])
    assert decoder.logits.log_softmax(-1)[0, 9].item() == pytest.approx(expected[0][0][1], abs=1e-5)


@pytest.mark.parametrize(
    ("kind", "text", "vision"), [("gemma3", "gemma3_text", "siglip_vision_model"), ("mistral3", "mistral", "pixtral")]
)
def test_a_model_that_also_takes_images_trains_its_language_model_alone(small, kind, text, vision):
    sizes = tiny.SIZES | {"image_size": 28, "patch_size": 14, "model_type": vision}
    text_config = tiny.ARCHITECTURES[text] | {"vocab_size": tiny.VOCABULARY, "model_type": text}
    more = {"mm_tokens_per_image": 4} if kind == "gemma3" else {}
    config = transformers.AutoConfig.for_model(kind, text_config=text_config, vision_config=sizes, **more)
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained("model")
    tiny.tokenizer().save_pretrained("model")
    assert train("run", *small, "model=./model", write_pairs())["prefix_tree"]
    assert {".language_model." in name for name in weights("run")} == {True}


def test_a_pad_id_past_the_embeddings_trains_on_the_plain_path(small):
    tiny.network().save_pretrained("model")
    tokenizer = tiny.tokenizer()
    tokenizer.add_special_tokens({"pad_token": "<pad>"})
    tokenizer.save_pretrained("model")
    assert tokenizer.pad_token_id >= tiny.VOCABULARY
    assert train("run", *small, "model=./model", "runtime.prefix_tree=false", write_pairs())["steps"] == 4
