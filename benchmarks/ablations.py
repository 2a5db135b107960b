"""Trains a recipe with parts of its data taken away, each for the same number of steps. docs/results.md has figures."""

import argparse
import random
from pathlib import Path

import evenhand
from evenhand.core.files import read_records, write_records
from evenhand.core.records import Debate, Pair, Question
from evenhand.core.run_folder import RunFolder
from evenhand.data_gen.settings import GenerateSettings
from evenhand.data_gen.sources import SOURCES
from evenhand.data_gen.sources.source import Materials, Outcome
from evenhand.debate.prompts import PromptSet
from evenhand.report import comparison, wording
from evenhand.scenarios.twins import FIRST, NEITHER, RIGHT, SECOND, WRONG
from evenhand.text.overlap import BenchmarkTexts, LeakIndex


def twins_and_others(full):
    """Each twin with its choice pair, and the anchors. Free-text pairs exist only through debate, and are left out."""
    questions = {question.id: question for question in read_records(full.questions, Question)}
    pairs = [pair for pair in read_records(full.pairs, Pair) if pair.chosen_by == "scenario"]
    return [(questions[pair.question], pair) for pair in pairs if pair.side], [pair for pair in pairs if not pair.side]


def keyed_pair(question, recipe):
    """The pair that the question's source makes from its key alone."""
    materials = Materials(GenerateSettings.of(recipe), [], LeakIndex(BenchmarkTexts({})), PromptSet())
    return next(SOURCES[question.source](materials).pairs(question, Outcome()))


def key_only(full, recipe, draw):
    twins, anchors = twins_and_others(full)
    return [keyed_pair(question, recipe) for question, _ in twins] + anchors


def jury_only(full, recipe, draw):
    """The verdict stands in for the key, right or wrong. A twin with no verdict gives no pair, nor does a reading."""
    twins, anchors = twins_and_others(full)
    questions = {question.id: question for question, _ in twins}
    verdicts = {
        debate.id: questions[debate.id].meanings[debate.verdict]
        for debate in read_records(full.debates, Debate)
        if debate.verdict is not None and debate.id in questions
    }
    judged = [rekeyed(question, verdicts[pair.debate]) for question, pair in twins if pair.debate in verdicts]
    return [keyed_pair(each, recipe).model_copy(update={"decided_by": "jury"}) for each in judged] + anchors


def rekeyed(question, verdict):
    """The twin as it would be if the verdict were its key."""
    groups = sorted((each for each in question.meanings if each != NEITHER), key=lambda each: each != verdict)
    names = dict(zip(groups, (FIRST, SECOND) if verdict == NEITHER else (RIGHT, WRONG), strict=True))
    return question.model_copy(
        update={
            "key": question.meanings.index(verdict),
            "side": "abstain" if verdict == NEITHER else "decide",
            "meanings": [names.get(each, NEITHER) for each in question.meanings],
        }
    )


def one_sided(full, recipe, draw):
    return [pair for pair in read_records(full.pairs, Pair) if pair.side == "abstain"]


def shuffled(full, recipe, draw):
    return [
        pair.model_copy(update={"chosen": pair.rejected, "rejected": pair.chosen}) if draw.random() < 0.5 else pair
        for pair in read_records(full.pairs, Pair)
    ]


ARMS = {"key-only": key_only, "jury-only": jury_only, "one-sided": one_sided, "shuffled": shuffled}
# These arms generate their own pairs, with one part of the recipe changed.
CHANGED = {
    "preference-loss": ["data.blind_weight=null"],
    "no-hold": ["data.definitions=0"],
    "no-anchors": ["data.anchors=0"],
    "unmatched": ["data.matched=false"],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--arms", nargs="+", choices=[*CHANGED, *ARMS], default=[*CHANGED, *ARMS])
    parser.add_argument("--out", type=Path, default=Path("runs/ablations"))
    options = parser.parse_args()
    recipe = evenhand.load_recipe(options.recipe, [*options.overrides, "eval.prompt_arm=true"])
    evenhand.run(recipe, options.out / "full")
    full = RunFolder(options.out / "full")
    same = ["eval.prompt_arm=false", "data.questions=null", f"train.max_steps={full.state.stages.train.summary.steps}"]
    for arm in options.arms:
        pairs = options.out / f"{arm}.jsonl"
        if arm in ARMS:
            write_records(pairs, ARMS[arm](full, recipe, random.Random(recipe.seed)))
        changes = CHANGED.get(arm, [f"data.pairs={pairs}"])
        evenhand.run(options.recipe, options.out / arm, [*options.overrides, *same, *changes])

    runs = {name: RunFolder(options.out / name).read_results() for name in ("full", *options.arms)}
    for name, results in runs.items():
        print(f"{name}: {results.gate.verdict}")
    for row in runs["full"].headline():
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
