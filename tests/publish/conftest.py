import shutil
from pathlib import Path

import pytest

import evenhand
from support import public_files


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
