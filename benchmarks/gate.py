"""Times the gate's steps against the same checks on a fixed number of items. docs/performance.md has the method."""

import argparse
import os
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks import machine
from evenhand import load_recipe
from evenhand.core.files import write_json
from evenhand.eval.asking import arm_models
from evenhand.eval.data.sources import Store
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stage import EvalStage
from evenhand.models.registry import ModelRegistry


class Ledger:
    """What each benchmark's items have cost. Both sides share a cache, so an item that both ask is timed once."""

    def __init__(self, network):
        self.network, self.seconds, self.flops, self.ids = network, Counter(), Counter(), defaultdict(set)

    def ask(self, name, ask, arm, items, advance):
        with machine.Meter(self.network, head_on_all=False) as meter:
            began = time.perf_counter()
            answers = ask(arm, items, advance)
            self.seconds[name] += time.perf_counter() - began
        self.flops[name] += meter.flops
        self.ids[name] |= {item.id for item in items}
        return answers

    def side(self, results, items, peak):
        """`items` gives the number that this side asked of each benchmark."""
        seconds, flops = (
            sum(cost[name] * count / len(self.ids[name]) for name, count in items.items())
            for cost in (self.seconds, self.flops)
        )
        found = {"verdict": results.gate.verdict, "items": items, "seconds": seconds}
        return found | {"share_of_matmul_peak": flops / seconds / peak}


def race(run, overrides):
    def settings(*more):
        return EvalSettings.of(load_recipe(run / "recipe.yaml", [*overrides, *more]))

    def gate(*more):
        stage = EvalStage(settings(*more), Store())
        for each in stage.benchmarks:
            each.ask = partial(ledger.ask, each.name, each.ask)
        return stage.compare(models, arm_models(stage.settings, models, str(run / "adapter")))

    with closing(ModelRegistry(settings())) as models:
        weights = models.weights(settings().model)
        ledger, peak = Ledger(weights.engine().network), machine.matmul_peak(weights.device, weights.dtype)
        results, compared = gate()
        in_steps = ledger.side(results, {name: len(ids) for name, ids in ledger.ids.items()}, peak)
        print(f"In steps: {in_steps}", flush=True)
        most = max(each.most_drawn for each in compared.values())
        results, _ = gate(f"eval.limit={most}")
        fixed = ledger.side(results, {name: each.items for name, each in results.benchmarks.items()}, peak)
    found = {"machine": machine.describe(weights.device), "limit": most, "in_steps": in_steps, "fixed": fixed}
    return found | {"ratio": fixed["seconds"] / in_steps["seconds"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--cache", help="an empty folder in which to keep the answers")
    parser.add_argument("--out", type=Path, default=Path("runs/bench-gate.json"))
    options = parser.parse_args()
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EVENHAND_CACHE"] = options.cache or folder
        found = race(options.run, options.overrides)
    if {found["in_steps"]["verdict"], found["fixed"]["verdict"]} == {"pass", "fail"}:
        raise SystemExit(f"The two verdicts contradict each other: {found}")
    print(found)
    write_json(options.out, found)


if __name__ == "__main__":
    main()
