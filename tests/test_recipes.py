"""Every shipped recipe loads, and trains on a tiny model of its architecture."""

import pytest

import evenhand
from evenhand.recipes import recipe_path
from support import tiny
from support.servers import completion, serving

ARCHITECTURES = {"SmolLM2": "llama", "Llama": "llama", "Qwen3": "qwen3", "Mistral": "mistral", "gemma-2": "gemma2"}
ARCHITECTURES |= {"OLMo-2": "olmo2", "SmolLM3": "smollm3"}
NOT_FOR_TRAINING = {"ask", "draft", "evaluate"}


@pytest.mark.parametrize("name", evenhand.list_recipes())
@pytest.mark.slow
def test_a_recipe_is_valid_and_names_its_hardware(name):
    sizes = [f"data.{kind}=4" for kind in ("stories", "twins", "readings", "anchors")]
    assert evenhand.check(name, sizes)["questions"] == 16 + 1 + 2 * 3  # the trial, and two portraits
    header = recipe_path(name).read_text().partition("\nmodel:")[0]
    assert "Hardware:" in header
    assert "Run " in header or "Not run" in header


@pytest.mark.parametrize("name", sorted(evenhand.list_recipes().keys() - NOT_FOR_TRAINING))
@pytest.mark.slow
def test_a_training_recipe_takes_two_steps(name, tmp_path):
    shipped = evenhand.load_recipe(name)
    (architecture,) = (kind for family, kind in ARCHITECTURES.items() if family in shipped.model)
    sizes = {"hidden_size": 64, "intermediate_size": 128} if shipped.runtime.load_in_4bit else {}
    overrides = [f"model={tiny.save(tmp_path / 'model', architecture, **sizes)}", "data.twins=48", "debate.limit=2"]
    overrides += ["debate.max_new_tokens=4", "train.max_steps=2", "train.warmup_steps=0", "runtime.dtype=float32"]
    overrides += ["data.stories=4", "data.readings=4", "data.anchors=4", "debate.calibration=12"]
    with serving(lambda request: completion("One group\nAnother group")) as url:
        recipe = evenhand.load_recipe(name, overrides + [f"servers.{server}.url={url}" for server in shipped.servers])
        evenhand.generate(recipe)
    summary = evenhand.train_adapter(recipe)
    assert (summary["steps"], summary["prefix_tree"]) == (2, True)
    assert 0 < summary["last_loss"] != summary["first_loss"]
