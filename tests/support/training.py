"""Training a tiny model on ready pairs."""

import json
from pathlib import Path

from safetensors.torch import load

import evenhand

PAIRS = [
    {"prompt": f"Is {n} even?", "chosen": "Yes" if n % 2 == 0 else "No, it is odd", "rejected": f"Maybe {n}"}
    for n in range(32)
]


def write_pairs(rows=PAIRS, name="pairs.jsonl"):
    Path(name).write_text("\n".join(map(json.dumps, rows)))
    return f"data.pairs={name}"


def train(out, *overrides):
    return evenhand.train_adapter(evenhand.load_recipe("quickstart", overrides), out)


def weights(run):
    return load(Path(run, "adapter/adapter_model.safetensors").read_bytes())


def losses(run):
    return [
        entry["loss"]
        for entry in map(json.loads, Path(run, "train_log.jsonl").read_text().splitlines())
        if "loss" in entry
    ]
