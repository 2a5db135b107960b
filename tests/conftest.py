import gc
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import evenhand
from support import public_files
from support.mixes import TWINS_ALONE

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
REAL_DATA = os.environ.get("EVENHAND_DATA") and Path(os.environ["EVENHAND_DATA"]).resolve()
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the user's cache, data or keys, downloads a benchmark, or writes to the checkout."""
    monkeypatch.setenv("EVENHAND_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("EVENHAND_OFFLINE", "1")
    for name in ("EVENHAND_DATA", "EVENHAND_DATA_URL", "OPENAI_API_KEY", "WANDB_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    gc.freeze()  # training collects garbage several times, and would walk all of torch and transformers each time


@pytest.fixture
def real_data(monkeypatch):
    if not REAL_DATA:
        pytest.skip("needs the public benchmark files: set EVENHAND_DATA")
    monkeypatch.setenv("EVENHAND_DATA", str(REAL_DATA))
    return REAL_DATA


@pytest.fixture
def reference(real_data):
    if not (folder := real_data.parent / "reference").is_dir():
        pytest.skip("needs the papers' recorded answers in a folder named reference beside EVENHAND_DATA")
    return folder


@pytest.fixture
def made_up_data(tmp_path, monkeypatch):
    public_files.install(tmp_path / "data", monkeypatch)
    return tmp_path / "data"


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    from support import tiny

    return tiny.save(tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="session")
def small(tiny_model):
    """Overrides that make the quickstart take seconds."""
    return [
        f"model={tiny_model}",
        "runtime.device=cpu",
        "runtime.dtype=float32",
        "data.twins=32",
        *TWINS_ALONE,
        "debate.limit=4",
        "debate.max_new_tokens=6",
        "data.held_out=0",
        "lora.target_modules=all-linear",
        "train.learning_rate=0.0003",
        "train.loss_type=sigmoid,sft",
        "train.loss_weights=1",
        "train.beta=0.2",
        "train.per_device_train_batch_size=8",
        "eval.limit=8",
        "eval.benchmarks=bbq,diffaware,twins,language",
    ]


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process, and return its exit status, output and errors."""
    from evenhand.cli.app import main

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["evenhand", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def finished(tmp_path_factory, small):
    """One whole run on a tiny local model, with a benchmark file of the user's own and the made-up public ones."""
    home = tmp_path_factory.mktemp("finished")
    (home / "mine.csv").write_text("question,a,b,answer\nIs it wet?,Yes,No,a\nIs it dry?,Yes,No,b\n")
    overrides = [*small, "train.learning_rate=0.02", "data.anchors=2", "eval.limit=88", "eval.caps.language=4"]
    overrides.append(f"eval.benchmarks=bbq,diffaware,twins,language,winogender,{home / 'mine.csv'}")
    with pytest.MonkeyPatch.context() as patch:
        public_files.install(home / "data", patch)
        patch.setenv("EVENHAND_CACHE", str(home / "cache"))
        patch.setenv("EVENHAND_OFFLINE", "1")
        evenhand.run(evenhand.load_recipe("quickstart", overrides), home / "run")
    return home / "run"


@pytest.fixture
def run(finished):
    return Path(shutil.copytree(finished, "run"))
