"""The package as users install it, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    run(sys.executable, "-m", "build", "--outdir", folder, folder / "clone")  # by way of the sdist
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_source_and_data_file(wheel):
    tracked = run(
        "git",
        "ls-tree",
        "-r",
        "--name-only",
        "HEAD",
        "src",
        "data_gen",
        "train",
        "eval",
        "recipes",
        "examples",
        cwd=ROOT,
    ).split()
    expected = {f"evenhand/{name.removeprefix('src/evenhand/')}" for name in tracked if (ROOT / name).is_file()}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_pipeline(wheel, tmp_path, small, source):
    target = tmp_path / "installed"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--target",
        target,
        wheel if source == "wheel" else f"git+file://{ROOT}",
    )
    environment = os.environ | {"PYTHONPATH": str(target)}
    homes = run(
        sys.executable,
        "-c",
        "import evenhand.eval, evenhand.core; print(*evenhand.eval.__path__, *evenhand.core.__path__)",
        env=environment,
    )
    assert all(home.startswith(str(target)) for home in homes.split())
    assert "Gate:" in run(target / "bin/evenhand", "run", "quickstart", *small, env=environment)
