"""What 8-bit layers change in an uncalibrated inquiry on the library's twins, and the time and memory of each run."""

import argparse
import os
import tempfile
import time
from contextlib import closing
from statistics import fmean, pstdev

import torch

import evenhand
from benchmarks import jury, machine, speed
from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.debate.runner import DebateRunner
from evenhand.models.registry import ModelRegistry


def hear(model, cpu_int8, count):
    runtime = ["runtime.device=cpu", "runtime.dtype=float32", f"runtime.cpu_int8={cpu_int8}"]
    recipe = evenhand.load_recipe("ask", [f"model={model}", *runtime, *jury.JURIES["inquiry"]])
    runner, questions = DebateRunner(recipe.debate, recipe, recipe.seed), jury.twins(SCENARIOS, count)
    with tempfile.TemporaryDirectory() as os.environ["EVENHAND_CACHE"], closing(ModelRegistry(recipe)) as models:
        weights = models.weights(model)
        weights.engine()
        began = time.perf_counter()
        debates = [debate for _, debate in runner.run(questions, models)]
    seconds, peak = time.perf_counter() - began, machine.peak_memory_mb(weights.device)
    print(f"{weights.precision}: {seconds:.0f} s, {peak:.0f} MB at the peak", flush=True)
    return debates


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--questions", type=int, default=20)
    options, heard = parser.parse_args(), []
    print(machine.describe(torch.device("cpu")))
    for cpu_int8 in ("none", "all"):
        with speed.process() as worker:
            heard.append(worker.submit(hear, options.model, cpu_int8, options.questions).result())
    same = sum(wide.verdict == narrow.verdict for wide, narrow in zip(*heard, strict=True))
    wide, narrow = ([vote.score for debate in debates for vote in debate.votes] for debates in heard)
    moved = fmean(abs(one - other) for one, other in zip(wide, narrow, strict=True))
    print(f"{same} of {len(heard[0])} verdicts are the same.")
    print(f"{len(wide)} scores move by {moved:.2f} on average, and their standard deviation is {pstdev(wide):.2f}.")


if __name__ == "__main__":
    main()
