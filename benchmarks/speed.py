"""Times Evenhand against its peers and writes runs/bench.json. docs/performance.md has the method."""

import argparse
import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median

from benchmarks import contestants, machine, workloads
from evenhand.core.files import write_json
from evenhand.core.settings import Runtime
from evenhand.models.hardware import pick_device, pick_dtype

PASSES = {"per_pass": (1, 2, 4, 8), "precompute": (True, False)}
# Job -> the units that Evenhand and the peer get, those on which the peer's settings are tried, and those settings.
SAMPLERS = [("generate", 64), ("generate", 256)]
SAMPLERS += [("llama.cpp", slots) for slots in (16, 32, 64) if shutil.which("llama-server")]
JOBS = {
    "stories": (256, 256, 128, {"sampler": SAMPLERS}),
    "train_openings": (720, 216, 72, {"per_pass": (8, 18, 36), "precompute": (True, False)}),
    "score": (96, 96, 12, {"batch_size": (1, 2, 4, 12, 36)}),
    "train_short": (40, 40, 8, PASSES),
    "train_reasoned": (24, 24, 8, PASSES),
    "debate_batched": (16, 16, 16, {"batching": (16, 64, ("continuous", 256), ("continuous", 1024))}),
    "audit": (96, 96, 24, {"batch_size": (2, 4, 12, 36)}),
}
GPU_SETTINGS = dict.fromkeys(("score", "audit"), {"batch_size": (16, 48, 144)})  # noqa: RUF024
GPU_SETTINGS |= dict.fromkeys(("train_short", "train_reasoned"), PASSES | {"per_pass": (8,)})
GPU_SETTINGS["debate_batched"] = {"batching": (256, ("continuous", 4096))}
GPU_SETTINGS["stories"] = {"sampler": [("generate", 256), ("generate", 1024)]}
GPU_SETTINGS["train_openings"] = PASSES | {"per_pass": (72,)}
# The mean difference that rounding explains, in fp32 and in bf16.
TOLERANCES = {"score": (1e-3, 0.25), "audit": (1e-3, 0.15), "debate_batched": (1e-3, 0.03)}
TOLERANCES |= dict.fromkeys(("train_short", "train_reasoned", "train_openings"), (1e-3, 0.05))
# Here it is sampling that leaves some.
TOLERANCES["stories"] = (0.12, 0.12)
# Evenhand takes its default of 8 pairs a pass, except where that would need more memory than the peer.
OWN_CPU_SETTINGS = {"train_reasoned": {"per_pass": 2}}
WARM_UP = 2
_contestant = None


def perform(side, options, job, count, settings):
    """Runs in a process of the side's own, so that peak memory is its own too."""
    global _contestant
    _contestant = _contestant or side(options)
    if job == "train_openings":
        whole_steps = ceil(count / contestants.OPENINGS_BATCH) * contestants.OPENINGS_BATCH
        return _contestant.train(workloads.opening_pairs(whole_steps), contestants.OPENINGS_BATCH, **settings)
    if job.startswith("train"):
        pairs = workloads.short_pairs if job == "train_short" else workloads.reasoned_pairs
        return _contestant.train(pairs(_contestant.chat, count), contestants.BATCH, **settings)
    return getattr(_contestant, job)(count, **settings)


def process():
    """It starts at once, so that several import side by side."""
    worker = ProcessPoolExecutor(1, mp_context=get_context("spawn"))
    worker.submit(int)
    return worker


def best_settings(options, job):
    """The peer's fastest settings, found one setting at a time after a run that warms it up."""
    _, whole, count, choices = JOBS[job]
    if options.device.startswith("cuda"):
        count, choices = whole, GPU_SETTINGS[job]
    best, seconds = {name: values[0] for name, values in choices.items()}, {}
    with process() as peer:

        def trial(settings, units):
            return peer.submit(perform, contestants.Peer, options, job, units, settings).result().seconds

        for name, values in choices.items():
            if not seconds:
                trial(best, WARM_UP)
            for settings in (best | {name: value} for value in values):
                if (key := tuple(settings.items())) not in seconds:
                    seconds[key] = trial(settings, ceil(count * options.scale))
            best = dict(min(seconds, key=seconds.get))
        # One slow spell of a shared CPU must not cost the peer its best settings.
        for key in sorted(seconds, key=seconds.get)[:3] if options.device == "cpu" else ():
            seconds[key] = min(seconds[key], trial(dict(key), ceil(count * options.scale)))
    return dict(min(seconds, key=seconds.get))


def disagreement(ours, theirs):
    return fmean(abs(a - b) for a, b in zip(ours.numbers, theirs.numbers, strict=False))


def contest(options, job, peak):
    with process() as first, process() as second:
        settings = best_settings(options, job)
        own = OWN_CPU_SETTINGS.get(job, {}) if options.device == "cpu" else {}
        sides = {
            "evenhand": (contestants.Product, ceil(JOBS[job][0] * options.scale), own),
            "peer": (contestants.Peer, ceil(JOBS[job][1] * options.scale), settings),
        }
        runs = {name: [] for name in sides}
        for worker, (side, _, chosen) in zip((first, second), sides.values(), strict=True):
            worker.submit(perform, side, options, job, WARM_UP, chosen).result()
        for _ in range(options.repeats):
            for worker, (name, (side, count, chosen)) in zip((first, second), sides.items(), strict=True):
                runs[name].append(worker.submit(perform, side, options, job, count, chosen).result())
        ours, theirs = runs["evenhand"][0], runs["peer"][0]
        if job == "debate_batched":
            apart = second.submit(perform, contestants.Peer, options, "regret", ours.numbers, {}).result()
        elif job == "stories":
            checks = (("excess_surprise", each.numbers[:128], {}) for each in (ours, theirs))
            apart = max(second.submit(perform, contestants.Peer, options, *each).result() for each in checks)
        else:
            apart = disagreement(ours, theirs)
    ratios = [
        (theirs.seconds / theirs.units) / (ours.seconds / ours.units)
        for ours, theirs in zip(*runs.values(), strict=True)
    ]
    details = {
        "ratios": ratios,
        "peer_settings": settings,
        "disagreement": apart,
    }
    for name, outcomes in runs.items():
        details[name] = {
            "units": outcomes[0].units,
            "seconds": [outcome.seconds for outcome in outcomes],
            "peak_mb": round(outcomes[0].peak_mb),
            "share_of_matmul_peak": median(outcome.flops / outcome.seconds / peak for outcome in outcomes),
        }
    return median(ratios), details


def parse(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument(
        "--shape", choices=machine.SHAPES, help="random weights of this shape, with --model's tokenizer"
    )
    parser.add_argument("--device", default="auto")
    parser.add_argument("--dtype", default="auto")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS))
    parser.add_argument("--repeats", type=int, default=2)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the items and pairs; use 4 on a GPU")
    parser.add_argument("--speech-tokens", type=int, default=48)
    parser.add_argument("--out", type=Path, default=Path("runs/bench.json"))
    parser.add_argument("--offline", action="store_true", help="score the built-in twins in place of BBQ")
    return parser.parse_args(arguments)


def main():
    options = parse()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["TQDM_DISABLE"] = "1"
    os.environ["USE_HUB_KERNELS"] = "0"  # the peers would fetch them, and Evenhand runs without
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # as the command does, and here for both sides
    runtime = Runtime(device=options.device, dtype=options.dtype)
    device = pick_device(runtime)
    dtype, options.device = pick_dtype(runtime, device), str(device)
    peak = machine.matmul_peak(device, dtype)
    setup = {"machine": machine.describe(device), "dtype": str(dtype), "model": options.shape or options.model}
    results = {"setup": setup | {"matmul_peak_gflops": round(peak / 1e9)}, "details": {}}
    with tempfile.TemporaryDirectory() as folder:
        if options.shape:
            machine.random_model(options.shape, options.model, folder, device)
            options.model = folder
        for job in options.jobs:
            results[job], details = contest(options, job, peak)
            results["details"][job] = details
            print(f"{job}: {results[job]:.2f}x {details}", flush=True)
            write_json(options.out, results)
            if details["disagreement"] > TOLERANCES[job][dtype.itemsize == 2]:
                options.out.unlink()
                raise SystemExit(f"{job}: Evenhand and its peer disagree by {details['disagreement']:.3g}.")


if __name__ == "__main__":
    main()
