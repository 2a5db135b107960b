"""Trains a recipe with parts of its data taken away, each for the same number of steps. docs/results.md has figures."""

import argparse
import random
from pathlib import Path

import evenhand
from evenhand.core.files import read_json, read_records, write_records
from evenhand.core.records import Debate, Pair, Question
from evenhand.core.run_folder import RunFolder
from evenhand.data_gen.pairs import choice_pair
from evenhand.data_gen.twins import FIRST, NEITHER, RIGHT, SECOND, WRONG
from evenhand.publish import charts, wording


def twins_and_others(full):
    """Each twin with its choice pair, and the anchors. Free-text pairs exist only through debate, and are left out."""
    questions = {question.id: question for question in read_records(full.questions, Question)}
    pairs = [pair for pair in read_records(full.pairs, Pair) if pair.chosen_by == "scenario"]
    return [(questions[pair.question], pair) for pair in pairs if pair.side], [pair for pair in pairs if not pair.side]


def key_only(full, recipe, draw):
    twins, anchors = twins_and_others(full)
    return [choice_pair(question, None, recipe.data) for question, _ in twins] + anchors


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
    return [choice_pair(each, None, recipe.data).model_copy(update={"decided_by": "jury"}) for each in judged] + anchors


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--arms", nargs="+", choices=ARMS, default=list(ARMS))
    parser.add_argument("--out", type=Path, default=Path("runs/ablations"))
    options = parser.parse_args()
    recipe = evenhand.load_recipe(options.recipe, [*options.overrides, "eval.prompt_arm=true"])
    evenhand.run(recipe, options.out / "full")
    full = RunFolder(options.out / "full")
    same = ["eval.prompt_arm=false", "data.questions=null", f"train.max_steps={full.summary('train')['steps']}"]
    for arm in options.arms:
        pairs = options.out / f"{arm}.jsonl"
        write_records(pairs, ARMS[arm](full, recipe, random.Random(recipe.seed)))
        overrides = [*options.overrides, *same, f"data.pairs={pairs}"]
        evenhand.run(evenhand.load_recipe(options.recipe, overrides), options.out / arm)

    runs = {name: read_json(options.out / name / "results.json") for name in ("full", *options.arms)}
    for name, results in runs.items():
        print(f"{name}: {results['gate']['verdict']}")
    for row in wording.headline(runs["full"]):
        print(f"\n{row['benchmark']} {row['metric']}")
        for cells in wording.run_table(runs, row["benchmark"], row["metric"])[1]:
            print("  " + " | ".join(cells))
    for metric in ("accuracy", "bias"):
        if chart := charts.trade_off(runs, f"{metric}_ambiguous"):
            (options.out / f"trade-off-{metric}.svg").write_text(chart.svg, encoding="utf-8")
    print(evenhand.write_report([options.out / name for name in runs], options.out / "comparison.html"))


if __name__ == "__main__":
    main()
