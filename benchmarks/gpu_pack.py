"""Packs the wheels that `gpu_check.sh` needs on a GPU machine with no network, in the versions installed here."""

import argparse
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[1]
# What a usual image for PyTorch lacks, or has in a version that is too old. It supplies torch and the scientific stack.
WANTED = """
    accelerate annotated-types beautifulsoup4 datasets dill faker httpcore2 httpx2 huggingface_hub lm_eval
    more-itertools multiprocess peft platformdirs py3langid pydantic pydantic_core python-calamine soupsieve
    tokenizers transformers trl truststore typing-inspection typing_extensions
"""
PLATFORMS = ("manylinux_2_28", "manylinux_2_27", "manylinux_2_17", "manylinux2014", "manylinux1")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default="3.12", help="the GPU machine's version")
    parser.add_argument("--machine", default="x86_64")
    options, folder = parser.parse_args(), ROOT / "wheels"
    shutil.rmtree(folder, ignore_errors=True)
    pip, target = [sys.executable, "-m", "pip", "--quiet"], ["--python-version", options.python]
    target += [f"--platform={platform}_{options.machine}" for platform in PLATFORMS]
    pinned = [f"{name}=={version(name)}" for name in WANTED.split()]
    subprocess.run([*pip, "download", "--no-deps", "--only-binary=:all:", *target, "-d", folder, *pinned], check=True)
    subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
    print(f"{folder.name}/ holds {sum(file.stat().st_size for file in folder.iterdir()) / 2**20:.0f} MiB.")


if __name__ == "__main__":
    main()
