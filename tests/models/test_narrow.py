"""Layers with weights in bf16 or 8 bits against plain ones."""

import copy

import pytest
import torch
from peft import LoraConfig, get_peft_model

import evenhand
from evenhand.core.settings import ModelSettings, Runtime
from evenhand.models import weights
from evenhand.models.cpu.lora import use_cpu_lora
from evenhand.models.cpu.narrow import Int8Linear, PackedInt8Linear, WidenedLinear, narrow
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Fork
from evenhand.models.weights import Weights
from support import tiny

needs_avx2 = pytest.mark.skipif(not torch.cpu.get_capabilities().get("avx2"), reason="needs a CPU with AVX2")


def error(found, expected):
    return ((found.float() - expected).norm() / expected.norm()).item()


@pytest.mark.parametrize(
    ("kind", "dtype", "tolerance"),
    [
        (WidenedLinear, torch.float32, 1e-4),
        (WidenedLinear, torch.bfloat16, 0.05),
        (Int8Linear, torch.float32, 0.05),
        pytest.param(PackedInt8Linear, torch.float32, 0.08, marks=needs_avx2),
    ],
)
def test_logits_and_adapter_gradients_are_those_of_fp32(tiny_model, kind, dtype, tolerance):
    stored = Weights(str(tiny_model), None, Runtime()).load_network("cpu", torch.bfloat16)
    plain, narrowed, found = copy.deepcopy(stored).float(), stored, []
    narrow(narrowed, kind, dtype)
    for network in (plain, narrowed):
        torch.manual_seed(0)
        get_peft_model(network, LoraConfig(r=4, target_modules="all-linear"))
        trained = [weight for weight in network.parameters() if weight.requires_grad]
        torch.manual_seed(1)
        for weight in trained:
            weight.data = torch.randn(weight.shape) / 20
        if network is narrowed:
            use_cpu_lora(network)
        logits = network(torch.arange(40)[None]).logits
        logits.float().log_softmax(-1)[..., 0].sum().backward()
        found.append((logits, torch.cat([weight.grad.flatten() for weight in trained])))
    assert max(error(ours, theirs) for theirs, ours in zip(*found, strict=True)) < tolerance
    assert {layer.weight.element_size() for layer in narrowed.modules() if isinstance(layer, kind)} <= {1, 2}


def test_a_few_huge_features_leave_the_others_their_precision():
    torch.manual_seed(0)
    layer, x = torch.nn.Linear(256, 64).requires_grad_(False), torch.randn(8, 256)
    x[:, 7], layer.weight[:, 7] = 200, 0
    assert error(Int8Linear(layer)(x), layer(x)) < 0.12


@needs_avx2
def test_the_largest_inputs_and_weights_do_not_overflow():
    layer = torch.nn.Linear(129, 33, bias=False).requires_grad_(False)  # an odd width is not rotated
    layer.weight.fill_(1)
    x = torch.ones(4, 129, requires_grad=True)
    y = PackedInt8Linear(layer)(x)
    y.sum().backward()
    assert torch.allclose(y, torch.tensor(129.0))
    assert torch.allclose(x.grad, torch.tensor(33.0))


def test_8_bits_for_teachers_leave_the_trained_model_and_its_cached_answers_alone(tiny_model):
    def identities(mode):
        models = ModelRegistry(ModelSettings(model=str(tiny_model), runtime={"cpu_int8": mode, "device": "cpu"}))
        return models.identity(str(tiny_model)), models.identity(f"{tiny_model}/")

    (student, teacher), for_teachers, for_all = map(identities, ("none", "teachers", "all"))
    assert for_teachers[0] == student != for_all[0]
    assert teacher != for_teachers[1] == for_all[1]


def test_a_run_in_8_bits_says_so_and_exports_full_weights(small):
    results = evenhand.run("quickstart", "run", [*small, "runtime.cpu_int8=all", "eval.benchmarks=twins"])
    assert results["precision"] == "float32, 8-bit layers"
    assert evenhand.export_model("run")["difference"] < 1e-3


def test_a_large_model_that_stays_in_bf16_scores_as_in_fp32_with_its_adapter(tmp_path, monkeypatch):
    network = tiny.network().bfloat16()
    network.save_pretrained(tmp_path / "base")
    adapter = LoraConfig(target_modules="all-linear", init_lora_weights=False)
    adapted = get_peft_model(network.float(), adapter)
    adapted.save_pretrained(tmp_path / "adapter")
    monkeypatch.setattr(weights, "WIDENED_FROM", 0)
    engine = Weights(str(tmp_path / "base"), None, Runtime(device="cpu", dtype="float32")).engine(
        str(tmp_path / "adapter")
    )
    ((_, (scores,)),) = engine.score([Fork([5, 6, 7], [[8, 9]])])
    assert any(isinstance(layer, WidenedLinear) for layer in engine.network.modules())
    assert scores == pytest.approx(tiny.direct_log_probs(adapted.eval(), [5, 6, 7], [8, 9]).tolist(), abs=1e-4)


def test_7_bit_weights_have_cached_answers_of_their_own_and_the_same_stages(tiny_model, monkeypatch):
    def identities(kind):
        monkeypatch.setattr(weights, "int8_kind", lambda: kind)
        models = ModelRegistry(ModelSettings(model=str(tiny_model), runtime={"cpu_int8": "all", "device": "cpu"}))
        return models.get(str(tiny_model)).backend.identity, models.identity(str(tiny_model))

    (eight_cache, eight_stage), (seven_cache, seven_stage) = map(identities, (Int8Linear, PackedInt8Linear))
    assert eight_cache != seven_cache
    assert eight_stage == seven_stage
