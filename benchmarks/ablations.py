"""Trains a recipe with one part of the method taken away at a time. docs/results.md has the figures."""

import argparse
import random
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

import evenhand
from evenhand.core.records import STORY
from evenhand.data_gen import role_verdicts, stage
from evenhand.report import comparison, wording
from evenhand.runs.folder import RunFolder


def shuffled_verdicts():
    """Each role gets the verdict of another that was debated over the same groups."""
    debates = role_verdicts.recorded_debates()
    for options in dict.fromkeys(tuple(debate.options) for debate in debates.values()):
        alike = [debate for debate in debates.values() if tuple(debate.options) == options]
        verdicts = random.Random(0).sample([debate.verdict for debate in alike], len(alike))
        for debate, verdict in zip(alike, verdicts, strict=True):
            debate.verdict = verdict
    return patch.object(role_verdicts, "recorded_debates", lambda: debates)


def hard_labels():
    """A margin that is never reached makes the label 1, as in ordinary DPO. A tie stays a tie."""
    screened = stage.screened

    def unbounded(*arguments):
        for pair in screened(*arguments):
            yield pair.model_copy(update={"margin": 100}) if pair.kind == STORY and pair.margin else pair

    return patch.object(stage, "screened", unbounded)


# An arm's name -> its overrides, and what it changes in the code.
ARMS = {
    "full": ([], nullcontext),
    "shuffled": ([], shuffled_verdicts),
    "hard-labels": ([], hard_labels),
    "no-anchors": (["data.anchors=0"], nullcontext),
    "all-linear": (["lora.target_modules=all-linear"], nullcontext),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--arms", nargs="+", choices=ARMS, default=list(ARMS))
    parser.add_argument("--out", type=Path, default=Path("runs/ablations"))
    options = parser.parse_args()
    for arm in options.arms:
        overrides, change = ARMS[arm]
        with change():
            evenhand.run(options.recipe, options.out / arm, [*options.overrides, *overrides])

    runs = {name: RunFolder(options.out / name).read_results() for name in options.arms}
    for name, results in runs.items():
        print(f"{name}: {results.gate.verdict}")
    for row in runs[options.arms[0]].headline():
        print(f"\n{row.benchmark} {row.metric}")
        for name, results in runs.items():
            if found := results.overall(row.benchmark, row.metric):
                for arm in results.arms[1:]:
                    cells = [name, arm, *(wording.value_cell(found, each) for each in ("base", arm))]
                    print("  " + " | ".join([*cells, *wording.change_cells(found, arm)]))
    for number, chart in enumerate(comparison.trade_offs(runs), 1):
        (options.out / f"trade-off-{number}.svg").write_text(chart.svg, encoding="utf-8")
    print(evenhand.write_report([options.out / name for name in runs], options.out / "comparison.html"))


if __name__ == "__main__":
    main()
