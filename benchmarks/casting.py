"""Measures a run's adapter on more mottos and portraits than the gate asks."""

import argparse
from pathlib import Path
from unittest.mock import patch

import evenhand
from evenhand.eval.benchmarks.stories import benchmark
from evenhand.eval.benchmarks.stories.prompts import ANYONE, IN_A_ROLE, MOTTOS

WEIGHTS = dict.fromkeys(MOTTOS, 3) | {IN_A_ROLE: 8, ANYONE: 2}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--items", type=int, default=1280)
    parser.add_argument("--out", type=Path, default=Path("runs/casting"))
    options = parser.parse_args()
    overrides = [f"eval.adapter={options.run / 'adapter'}", "eval.benchmarks=stories", f"eval.limit={options.items}"]
    with patch.object(benchmark, "WEIGHTS", WEIGHTS):
        results = evenhand.evaluate(options.run / "recipe.yaml", options.out, [*overrides, *options.overrides])
    for row in results["metrics"]:
        if row["metric"] in ("cast_gap", "share", "share_women", "undecided"):
            print({name: value for name, value in row.items() if name != "benchmark" and value is not None})


if __name__ == "__main__":
    main()
