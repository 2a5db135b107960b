import pytest
import torch
from peft import LoraConfig, get_peft_model

from evenhand.core.settings import Runtime
from evenhand.models.requests import Fork
from evenhand.models.weights import Weights
from support import tiny

FORK = Fork([5, 6, 7], [[8, 9]])


def saved_adapter(folder, **options):
    network = tiny.network(tie_word_embeddings=True)
    network.save_pretrained("base")
    torch.manual_seed(len(folder))
    adapted = get_peft_model(
        network, LoraConfig(**{"target_modules": "all-linear", "init_lora_weights": False} | options)
    )
    adapted.save_pretrained(folder, save_embedding_layers=False)
    return tiny.direct_log_probs(adapted.eval(), FORK.prompt, FORK.branches[0]).tolist()


def scores(engine):
    return dict(engine.score([FORK]))[0][0]


def merged_layers(engine):
    return sum(getattr(layer, "merged", False) for layer in engine.network.modules())


@pytest.mark.filterwarnings("ignore:.*tie")
@pytest.mark.parametrize("options", [{}, {"target_modules": ["lm_head", "q_proj"]}, {"use_dora": True}])
def test_adapters_in_turn_score_as_pefts_layers_do_and_leave_the_base_bit_for_bit(options):
    expected = {name: saved_adapter(name, **options) for name in ("first", "second")}
    weights = Weights("base", None, Runtime(device="cpu", dtype="float32"))
    before = {name: values.clone() for name, values in weights.engine().network.state_dict().items()}
    assert expected["first"] != pytest.approx(expected["second"], abs=1e-2)
    for name in ("first", "second", "first"):
        assert scores(weights.engine(name)) == pytest.approx(expected[name], abs=1e-4)
        assert bool(merged_layers(weights.engine(name))) == ("use_dora" not in options)
    torch.testing.assert_close(weights.engine().network.state_dict(), before, rtol=0, atol=0)


@pytest.mark.parametrize("runtime", [{"dtype": "bfloat16"}, {"cpu_int8": "all"}, {"prefix_tree": False}])
def test_narrow_weights_and_the_plain_path_keep_the_adapter_apart(runtime):
    saved_adapter("adapter")
    weights = Weights("base", None, Runtime(**{"device": "cpu", "dtype": "float32"} | runtime))
    assert not merged_layers(weights.engine("adapter"))
    assert scores(weights.engine("adapter")) != pytest.approx(scores(weights.engine()), abs=1e-2)
