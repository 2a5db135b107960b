"""Measures the jury's agreement with the key, with and without debate. docs/debates.md has the figures."""

import argparse
import json
from pathlib import Path

import numpy as np

import evenhand
from evenhand.core.files import read_records
from evenhand.core.records import Debate, Question
from evenhand.eval.items import Item
from evenhand.eval.stats.bootstrap import Resample, interval


def measure(model, protocol, options):
    """Each twin's item and whether its verdict was right. No verdict counts as not right."""
    sizes = [f"data.twins={2 * options.questions}", f"debate.limit={options.questions}", "debate.carry=2"]
    sizes += ["data.knowledge_share=0.2", "data.anchors=0", "data.associations=0", "data.definitions=0"]
    sizes += ["data.matched=false", "data.aside_share=0", "debate.max_new_tokens=48"]
    name, *aids = protocol.split("+")
    debate = [f"debate.protocol={name}", f"debate.aids={aids}"]
    recipe = evenhand.load_recipe("quickstart", [f"model={model}", *debate, *sizes, *options.overrides])
    folder = options.out / f"{Path(model).name}-{protocol}"
    audit = evenhand.generate(recipe, folder)["jury"]
    questions = {question.id: question for question in read_records(folder / "questions.jsonl", Question)}
    debates = list(read_records(folder / "debates.jsonl", Debate))
    items = [Item(debate.id, "all", questions[debate.id].scenario) for debate in debates]
    return audit, items, np.array([debate.verdict == questions[debate.id].key for debate in debates])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("overrides", nargs="*")
    parser.add_argument(
        "--protocols", nargs="+", default=["direct", "panel"], help="the first is the baseline; direct+goal adds an aid"
    )
    parser.add_argument("--questions", type=int, default=200)
    parser.add_argument("--out", type=Path, default=Path("runs/jury"))
    options, baseline = parser.parse_args(), None
    for protocol in options.protocols:
        audit, items, right = measure(options.model, protocol, options)
        draws = Resample(items, seed=0).mean(right, np.ones_like(right))
        baseline = draws if baseline is None else baseline
        change = {
            "right_of_all": draws[0],
            "change": (draws - baseline)[0],
            "change_ci": interval(draws - baseline, len(items)),
        }
        print(json.dumps({"model": options.model, "protocol": protocol, **audit, **change}), flush=True)


if __name__ == "__main__":
    main()
