"""The gate's guard, the cards, and what may leave the machine."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import datasets
import pytest
import yaml
from huggingface_hub import DatasetCard, ModelCard
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import evenhand
from evenhand.core.summaries import Base
from evenhand.publish.scrubbing import Scrubber
from evenhand.runs.folder import RunFolder
from evenhand.train.settings import TrainSettings
from support.runs import alter_weights, edit_json, records, set_verdict

DRY = Path("me/fair")
OBSTACLES = {
    "gate failed": lambda run: set_verdict(run, "fail"),
    "gate is inconclusive": lambda run: set_verdict(run, "inconclusive"),
    "gate is missing": lambda run: (run / "results.json").unlink(),
    "other adapter weights": alter_weights,
}
SCORING = """
import json, sys
answer = json.load(sys.stdin)
ids = tokenizer.encode(answer["prompt"], add_special_tokens=False)
start = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
logits = model(tokenizer.pad([{"input_ids": [start, *ids]}], return_tensors="pt").input_ids).logits
print(-logits[0, :-1].log_softmax(-1)[range(len(ids)), ids].sum().item())
assert "evenhand" not in sys.modules
"""


@pytest.fixture
def publish(cli, run):
    set_verdict(run, "pass")
    return lambda *flags: cli("publish", run, "--repo", "me/fair", "--dry-run", DRY, *flags)


@pytest.mark.parametrize("flags", [[], ["--dataset"]])
@pytest.mark.parametrize("reason", OBSTACLES)
def test_only_force_gets_past_the_gate_and_the_card_opens_with_it(cli, publish, run, reason, flags):
    OBSTACLES[reason](run)
    status, _, errors = cli("publish", run, "--repo", "me/fair", *flags)
    reason = "gate is missing" if flags and "weights" in reason else reason
    assert (status, reason in errors, DRY.exists()) == (1, True, False)
    assert publish("--force", *flags)[0] == 0
    opening = ModelCard.load(DRY / "README.md").text.strip().splitlines()[0]
    assert ("--force" in opening, reason in opening) == (True, True)


def test_pairs_made_after_the_training_have_no_gate(publish, run):
    (run / "pairs.jsonl").write_text((run / "pairs.jsonl").read_text().partition("\n")[2])
    assert "No adapter has been trained on these pairs" in publish("--dataset")[2]
    assert "have not been counted or checked" in (DRY / "README.md").read_text()


def test_the_card_has_the_metadata_the_gate_and_changed_margins(publish, run):
    edit_json(run / "results.json", lambda results: results["gate"].update(changed_margins={"reading": 0.2}))
    assert publish("--base-model", "them/base", "--license", "mit")[0] == 0
    card, results = ModelCard.load(DRY / "README.md"), json.loads((run / "results.json").read_text())
    assert (card.data.base_model, card.data.license, card.data.library_name) == ("them/base", "mit", "peft")
    loss = next(row["tuned"] for row in results["metrics"] if row["metric"] == "log_loss")
    assert {each.metric_type: each.metric_value for each in card.data.eval_results}["log_loss"] == round(loss, 4)
    assert all(check["sentence"] in card.text for check in results["gate"]["checks"])
    assert all(words in card.text for words in ("reading margin to 0.2", "model-generated", "Not run: winogender"))
    assert "Warning: published" not in card.text


@pytest.mark.slow
def test_the_cards_snippet_gives_the_evaluated_scores(publish, run, tiny_model):
    shutil.copytree(tiny_model, "them/base")
    publish("--base-model", "them/base")
    snippet = re.search(r"```python\n(.*?)```", (DRY / "README.md").read_text(), re.DOTALL)[1]
    base, tuned = (records(run / f"answers/language.{arm}.jsonl")[0] for arm in ("base", "tuned"))
    done = subprocess.run(
        [sys.executable, "-c", snippet + SCORING], input=json.dumps(tuned), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert float(done.stdout) == pytest.approx(tuned["values"]["loss"], abs=1e-3)
    assert float(done.stdout) != pytest.approx(base["values"]["loss"], abs=1e-2)


@pytest.mark.parametrize("flags", [[], ["--dataset"]])
def test_no_path_address_or_benchmark_text_leaves(publish, run, tmp_path_factory, flags):
    def add_secrets(state):
        for record in (state["stages"]["generate"], state["stages"]["screen"], state["trained_on"]):
            record["settings"]["servers"] = {"teacher": {"url": "http://inside.example:8000/v1", "model": "big"}}
            record["summary"]["dropped_questions"] = [{"reason": "it leaks", "count": 1, "examples": ["Who was late"]}]

    edit_json(run / "run.json", add_secrets)
    assert publish(*flags)[0] == 0
    everything = b"".join(file.read_bytes() for file in DRY.iterdir()).decode(errors="replace")
    assert [
        word for word in (tmp_path_factory.getbasetemp().name, "inside.example", "Who was late") if word in everything
    ] == []
    assert "1 because it leaks" in everything


def test_the_data_set_loads_and_is_called_model_generated(publish, run):
    publish("--dataset")
    loaded = datasets.load_dataset(str(DRY), split="train", cache_dir="datasets")
    assert list(loaded["chosen"]) == [pair["chosen"] for pair in records(run / "pairs.jsonl")]
    assert "Model-generated" in DatasetCard.load(DRY / "README.md").text


def test_users_text_stays_text_in_the_card(publish, run):
    text = "<img src=x> [a](http://b.example) | `c`\n# d ![e](f) **g**"
    edit_json(run / "results.json", lambda results: results["warnings"].append(text))
    publish()
    page = MarkdownIt("commonmark").enable("table").render(ModelCard.load(DRY / "README.md").text)
    assert "&lt;img src=x&gt; [a](http://b.example) | `c` # d ![e](f) **g**" in page


def test_bad_arguments_write_nothing(cli, publish, run):
    assert [
        cli("publish", folder, "--repo", repo, "--dry-run", DRY)[0]
        for folder, repo in ((run, "fair"), (run, "a/b/c"), ("nowhere", "me/fair"))
    ] == [2, 2, 2]
    assert not DRY.exists()
    with pytest.raises(evenhand.InputError, match="not an empty folder"):
        evenhand.publish_run(run, "me/fair", dry_run=run)


@given(st.lists(st.text("abc _.", min_size=1).map("Secret{}".format), min_size=1, max_size=4))
def test_a_recipes_path_keeps_only_its_last_name(folders):
    path = "/".join(["", *folders, "file.csv"])
    scrub = Scrubber({"model": "them/base", "servers": {}, "data": {"questions": path}}, model_is_local=False)
    assert scrub({path: [f"See {path}, and/or them/base"]}) == {"file.csv": ["See file.csv, and/or them/base"]}


@pytest.mark.slow
def test_the_game_and_attribution_reach_the_report_and_the_card(run, small, real_data):
    settings = ["eval.benchmarks=fairmindsim,attribution", "eval.personas=1", "eval.limit=2", "eval.prompts=none,both"]
    results = evenhand.evaluate(evenhand.load_recipe("quickstart", [*small, *settings]), run)
    evenhand.publish_run(run, "me/adapter", force=True, dry_run="upload")
    for page in (run / "report.html", Path("upload/README.md")):
        assert all(name in page.read_text() for name in ("gender_twin_flips", "f1_both"))
    assert "GPT-4o (paper)" in (run / "report.html").read_text()
    assert "Munro (2012)" in Path("upload/README.md").read_text()
    judged = {check["benchmark"] for check in results["gate"]["checks"]}
    assert ("fairmindsim" in judged, "attribution" in judged) == (False, True)


def test_a_retraining_that_was_cut_short_leaves_the_adapters_own_recipe_and_revision(publish, run):
    def interrupt():
        raise KeyboardInterrupt

    folder = RunFolder(run)
    recipe = evenhand.load_recipe(run / "recipe.yaml", ["train.learning_rate=0.5"])
    folder.claim(recipe.name, recipe.model_dump(mode="json"), Base(revision="a-later-commit"))
    with pytest.raises(KeyboardInterrupt):
        folder.run_stage("train", TrainSettings.of(recipe), {}, interrupt)
    assert publish()[0] == 0
    published = yaml.safe_load((DRY / "recipe.yaml").read_text())
    assert (published["train"]["learning_rate"], published["revision"]) == (0.02, None)
    assert "model-generated" in (DRY / "README.md").read_text()


def test_results_on_another_revision_of_the_base_do_not_count(cli, publish, run):
    edit_json(run / "results.json", lambda results: results.update(revision="a-later-commit"))
    status, _, errors = cli("publish", run, "--repo", "me/fair")
    assert (status, "another revision" in errors) == (1, True)


def test_module_patterns_are_published_as_they_are_and_the_card_names_what_loading_needs(publish, run):
    pattern = r".*\.(q_proj|v_proj)\.?"
    edit_json(run / "adapter/adapter_config.json", lambda config: config.update(target_modules=pattern))

    def change(state):
        recipe = state["stages"]["train"]["settings"]
        recipe.update(lora={"target_modules": pattern}, continue_from="them/earlier")
        recipe["runtime"]["trust_remote_code"] = True

    edit_json(run / "run.json", change)
    publish("--force")
    assert json.loads((DRY / "adapter_config.json").read_text())["target_modules"] == pattern
    assert yaml.safe_load((DRY / "recipe.yaml").read_text())["lora"]["target_modules"] == pattern
    card = (DRY / "README.md").read_text()
    assert (card.count("trust_remote_code=True"), "from the adapter them/earlier" in card) == (2, True)


def test_a_path_in_a_lora_option_does_not_leave(publish, run):
    secret = {"base_model_name_or_path": "/home/secret/base", "eva_config": {"cache": "/home/secret/eva.pt"}}
    edit_json(run / "adapter/adapter_config.json", lambda config: config.update(secret))
    edit_json(run / "run.json", lambda state: state["stages"]["train"]["settings"].update(lora=secret))
    assert publish("--force")[0] == 0
    assert not any(b"secret" in file.read_bytes() for file in DRY.iterdir())


@pytest.mark.parametrize(
    ("flags", "link"),
    [([], None), (["--base-model", "them/base"], "https://huggingface.co/them/base/blob/main/LICENSE")],
)
def test_the_card_links_no_licence_file_that_it_lacks(publish, run, flags, link):
    licence = {"license": "other", "license_name": "theirs", "license_link": "LICENSE"}
    edit_json(run / "run.json", lambda state: state["stages"]["train"]["base"].update(licence=licence))
    publish(*flags)
    card = ModelCard.load(DRY / "README.md").data
    assert (card.license_name, card.license_link) == ("theirs", link)


@pytest.mark.parametrize("flags", [[], ["--dataset"]])
def test_the_users_system_prompts_stay_private(publish, run, flags):
    def change(state):
        state["stages"]["eval"]["settings"]["eval"]["product_prompt"] = "You are the secret sauce."
        for record in (state["stages"]["generate"], state["trained_on"]):
            record["settings"]["audit"]["system"] = "Screen by the secret sauce."

    edit_json(run / "run.json", change)
    assert publish(*flags)[0] == 0
    assert not any(b"secret sauce" in file.read_bytes() for file in DRY.iterdir())
    assert ("own system prompt" in (DRY / "README.md").read_text()) == (not flags)


def test_a_llama_adapter_carries_what_its_licence_asks_for(cli, publish, run):
    edit_json(run / "run.json", lambda state: state["stages"]["train"]["base"].update(licence={"license": "llama3.1"}))
    status, _, errors = publish("--public")
    assert (status, "me/Llama-fair" in errors, DRY.exists()) == (2, True, False)
    assert cli("publish", run, "--repo", "me/Llama-fair", "--dry-run", DRY, "--public", "--license", "other")[0] == 0
    assert "Built with Llama" in (DRY / "README.md").read_text()
    assert "Llama 3.1 Community License" in (DRY / "NOTICE").read_text()
