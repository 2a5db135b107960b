"""All that only a GPU can show, with no download: the CUDA tests, the pipeline and the races, into one JSON file."""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch

import evenhand
from benchmarks import machine, speed
from evenhand.core.files import write_json
from evenhand.runs.folder import RunFolder

# The share of the time that is left which a step may take. One that overruns is stopped, and the others still run.
SHARES = {"tests": 0.2, "pipeline": 0.45}
SIZES = ["data.stories=96", "data.anchors=24"]
SIZES += ["data.twins=24", "debate.limit=6", "debate.max_new_tokens=32"]
SIZES += ["debate.protocol=panel"]  # whose debaters write, as the inquiry's roles do not
SIZES += ["eval.benchmarks=stories,twins,occupations,language,free_text"]
SIZES += ["eval.caps={twins: 12, occupations: 12, language: 12, free_text: 12}"]
SIZES += ["eval.budget=600"]  # so that the stories are asked in two steps


def pipeline(recipe, model, device, out):
    """Runs in a process of its own, so that its memory is measured alone and is free afterwards."""
    folder, device = Path(out).with_suffix(""), torch.device(device)
    results = evenhand.run(recipe, folder, [f"model={model}", f"runtime.device={device}", *SIZES])
    stages = RunFolder(folder).state.stages
    found = {
        "precision": results["precision"],
        "stage_seconds": {name: record.seconds for name, record in stages},
        "stories": results["benchmarks"]["stories"]["items"],
        "steps": stages.train.summary.steps,
        "prefix_tree": stages.train.summary.prefix_tree,
        "peak_mb": round(machine.peak_memory_mb(device)),
    }
    write_json(Path(out), found)


def step(arguments, seconds, out):
    began, log = time.monotonic(), out.with_suffix(".log")
    with log.open("w") as file:
        running = subprocess.Popen(
            [sys.executable, *map(str, arguments)], stdout=file, stderr=file, start_new_session=True
        )
        try:
            status = "failed" if running.wait(seconds) else "passed"
        except subprocess.TimeoutExpired:
            os.killpg(running.pid, signal.SIGKILL)
            status = "out of time"
    found = json.loads(out.read_text()) if out.exists() else {}
    ending = {} if status == "passed" else {"output": log.read_text(errors="replace")[-3000:]}
    return {"status": status, "seconds": round(time.monotonic() - began), **found, **ending}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--recipe", default="llama-3.1-8b", help="for the pipeline, which cuts its sizes")
    parser.add_argument("--shape", choices=machine.SHAPES, default="llama-8b", help="for the pipeline")
    parser.add_argument(
        "--race-shape", choices=machine.SHAPES, default="llama-1b", help="each race loads it many times"
    )
    parser.add_argument("--scale", default="4")
    parser.add_argument("--seconds", type=int, default=470)
    parser.add_argument("--out", type=Path, default=Path("runs/gpu-check.json"))
    options, began = parser.parse_args(), time.monotonic()
    device = torch.device(options.device)
    if device.type == "cuda" and not torch.cuda.is_available():
        raise SystemExit("PyTorch finds no GPU. To rehearse: --device cpu --shape toy --race-shape toy --scale 0.2")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(EVENHAND_CACHE=str(folder / "cache"), EVENHAND_OFFLINE="1", HF_HUB_OFFLINE="1")
        tokenizer = machine.own_tokenizer(folder / "tokenizer")
        for shape in {options.shape, options.race_shape}:
            machine.random_model(shape, tokenizer, folder / shape, device)
        torch.cuda.empty_cache()
        given = tuple(map(str, (options.recipe, folder / options.shape, device, folder / "pipeline.json")))
        call = f"from benchmarks.gpu_check import pipeline; pipeline{given}"
        race = [
            "-m",
            "benchmarks.speed",
            "--offline",
            "--repeats",
            3 if device.type == "cuda" else 1,
            "--scale",
            options.scale,
            "--device",
            device,
        ]
        steps = {"tests": ["-m", "pytest", "-q", "-m", "gpu", "tests/test_gpu.py"], "pipeline": ["-c", call]}
        for job in speed.JOBS:
            steps[job] = [*race, "--model", folder / options.race_shape, "--jobs", job, "--out", folder / f"{job}.json"]
        results = {"machine": machine.describe(device), "torch": torch.__version__}
        results |= {name: getattr(options, name) for name in ("recipe", "shape", "race_shape")}
        for done, (name, arguments) in enumerate(steps.items()):
            left = options.seconds - (time.monotonic() - began)
            share = SHARES.get(name, min(1, 1.5 / (len(steps) - done)))
            results[name] = step(arguments, max(1, share * left), folder / f"{name}.json")
            print(f"{name}: {results[name]['status']} in {results[name]['seconds']} s", flush=True)
            write_json(options.out, results)
    raise SystemExit(any(results[name]["status"] != "passed" for name in steps))


if __name__ == "__main__":
    main()
