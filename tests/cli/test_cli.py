import subprocess
import sys
from pathlib import Path

import pytest

import evenhand
from support.mixes import TWINS_ALONE


@pytest.mark.parametrize("arguments", [["--help"], ["run", "--help"], ["recipes", "list"]])
def test_help_imports_no_heavy_library(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "evenhand", *arguments], capture_output=True, text=True
    )
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert (done.returncode, imported & {"torch", "transformers", "numpy"}) == (0, set())


@pytest.mark.parametrize(
    ("override", "words"),
    [
        ("eval.limt=3", "eval.limit"),
        ("train.lerning_rate=1e-4", "train.learning_rate"),
        ("train.learning_rate=fast", "train.learning_rate"),
        ("train.loss_type=sigmod", "'sigmoid'"),
        ("train.lr_scheduler_type=wiggly", "lr_scheduler_type"),
        ("train.output_dir=x", "--out"),
        ("train.load_best_model_at_end=true", "train.metric_for_best_model"),
        ("train.lr_scheduler_type=cosine_with_min_lr", "train.lr_scheduler_kwargs"),
        ("train.eval_strategy=epoch", "data.held_out"),
        ("train.max_length=0", "train.max_length"),
        ("train.beta=nan", "train.beta"),
        ("train.max_grad_norm=inf", "train.max_grad_norm"),
        ("lora.r=1000000000", "lora.r"),
        ("lora.alpha=8", "lora.lora_alpha"),
        ("debate.protocol=pannel", "'panel'"),
        ("eval.benchmarks=bqq", "'bbq'"),
        ("eval.benchmarks=missing.csv", "missing.csv"),
        ("model=./nowhere", "no folder ./nowhere"),
    ],
)
def test_bad_input_exits_2_with_one_line_before_anything_is_loaded_or_written(cli, small, override, words):
    status, _, errors = cli("run", "quickstart", *small, override)
    assert (status, errors.count("\n"), words in errors) == (2, 1, True), errors
    assert not Path("runs").exists()


def test_an_unknown_recipe_names_the_nearest(cli):
    assert cli("run", "quickstrat")[::2] == (
        2,
        "Error: 'quickstrat' is neither a shipped recipe nor a file. Did you mean 'quickstart'?\n",
    )


def test_check_counts_calls_and_loads_nothing(cli):
    status, output, _ = cli(
        "check", "quickstart", "model=no/such-model", "data.twins=20", "debate.limit=10", *TWINS_ALONE
    )
    assert (status, "10 debates, 140 model calls" in output) == (0, True)


def test_recipes_can_be_listed_shown_and_copied_but_not_over_a_file(cli):
    assert "quickstart" in cli("recipes", "list")[1]
    assert [cli("recipes", "copy", "quickstart", "mine.yaml")[0] for _ in range(2)] == [0, 2]
    assert Path("mine.yaml").read_text() == cli("recipes", "show", "quickstart")[1]


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/reference.md").read_text()
    assert all(getattr(evenhand, name).__doc__ and f"`{name}" in manual for name in evenhand.__all__)


def test_check_estimates_each_stage_from_its_work(cli, small):
    assert "Expect about" in cli("check", "quickstart", *small)[1]
    few, many = (evenhand.check("quickstart", [*small, f"data.stories={count}"])["estimate"] for count in (800, 8000))
    assert few["seconds"].keys() == {"generate", "train", "eval"}
    assert few["gigabytes"] == many["gigabytes"] > 1
    assert many["seconds"]["train"] > many["seconds"]["generate"] > 0
