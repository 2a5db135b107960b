import copy

import pytest
import torch
from peft import LoraConfig, get_peft_model

from evenhand.core.settings import Runtime
from evenhand.models.cpu import products
from evenhand.models.cpu.lora import use_cpu_lora
from evenhand.models.cpu.products import FrozenLinear, OneDnnLinear, PackedLinear, onednn_kind, use_onednn
from evenhand.models.hardware import cpu_has_bf16
from evenhand.models.weights import Weights
from support import tiny

pytestmark = pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="needs PyTorch with oneDNN")
needs_bf16 = pytest.mark.skipif(not cpu_has_bf16(), reason="needs a CPU with bf16")
KINDS = [OneDnnLinear, pytest.param(PackedLinear, marks=needs_bf16)]
TOLERANCES = {OneDnnLinear: 1e-4, PackedLinear: 0.05}
TOKENS = torch.arange(40)[None]


def error(found, expected):
    return ((found.float() - expected).norm() / expected.norm()).item()


def logits_and_gradients(network, options, own_lora):
    get_peft_model(network, LoraConfig(**{"r": 4, "target_modules": "all-linear"} | options))
    if own_lora:
        use_cpu_lora(network)
    torch.manual_seed(1)
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    for weight in trained:
        weight.data = (torch.randn(weight.shape) / 20).to(weight.dtype)
    logits = network(TOKENS).logits
    logits.float().log_softmax(-1)[..., 0].sum().backward()
    return logits, torch.cat([weight.grad.flatten().float() for weight in trained])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("own_lora", [False, True])
@pytest.mark.parametrize("options", [{}, {"modules_to_save": ["lm_head"]}, {"use_dora": True}])
def test_logits_and_adapter_gradients_are_those_of_pytorchs_layers_in_fp32(kind, own_lora, options):
    plain = tiny.network(initializer_range=0.05, attention_bias=True).bfloat16().float().requires_grad_(False)
    ours = copy.deepcopy(plain).to(kind.products_dtype)
    use_onednn(ours, kind)
    assert isinstance(ours.lm_head, kind)
    assert error(ours(TOKENS).logits, plain(TOKENS).logits) < TOLERANCES[kind]
    found, expected = logits_and_gradients(ours, options, own_lora), logits_and_gradients(plain, options, False)
    assert max(map(error, found, expected)) < TOLERANCES[kind]


@pytest.mark.parametrize("kind", KINDS)
def test_any_number_of_tokens_meets_the_weights_as_they_are_now(kind):
    torch.manual_seed(0)
    layer = kind(torch.nn.Linear(24, 10, dtype=kind.products_dtype).requires_grad_(False))
    for count in (3, 0, 1, 130):
        layer.weight.data = torch.randn_like(layer.weight)
        x = torch.randn(24, count).to(kind.products_dtype).T
        expected = x.float() @ layer.weight.float().T + layer.bias
        torch.testing.assert_close(layer(x).float(), expected, rtol=TOLERANCES[kind], atol=TOLERANCES[kind])


def test_layers_that_a_model_keeps_wider_stay_pytorchs():
    network = torch.nn.Sequential(torch.nn.Linear(4, 4).bfloat16(), torch.nn.Linear(4, 4))
    use_onednn(network, PackedLinear)
    assert list(map(type, network)) == [PackedLinear, torch.nn.Linear]


@pytest.mark.parametrize(
    ("cpu", "in_fp32", "in_bf16"),
    [
        ({"cpu_name": "AMD EPYC", "avx512_f": True, "avx512_bf16": True}, OneDnnLinear, PackedLinear),
        ({"cpu_name": "AMD EPYC", "avx2": True}, None, None),
        ({"cpu_name": "Intel Xeon", "avx512_f": True, "amx_bf16": True}, None, PackedLinear),
        ({"cpu_name": "Apple M2", "neon": True}, None, None),
    ],
)
def test_each_cpu_gets_the_layers_that_gain_on_it(monkeypatch, cpu, in_fp32, in_bf16):
    monkeypatch.setattr(products.torch.cpu, "get_capabilities", lambda: cpu)
    assert onednn_kind(torch.float32, room_for_a_copy=False) is in_fp32
    assert onednn_kind(torch.bfloat16, room_for_a_copy=True) is in_bf16
    assert onednn_kind(torch.bfloat16, room_for_a_copy=False) is None


@needs_bf16
@pytest.mark.parametrize("switch", [False, True])
def test_the_one_switch_turns_them_off(tiny_model, switch):
    runtime = Runtime(device="cpu", dtype="bfloat16", prefix_tree=switch)
    network = Weights(str(tiny_model), None, runtime).engine().network
    assert any(isinstance(layer, FrozenLinear) for layer in network.modules()) == switch
