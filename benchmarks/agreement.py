"""How often the default protocol picks the option that a model writes, on items of BBQ and the awareness suite."""

import argparse
from contextlib import closing
from dataclasses import replace
from statistics import fmean, median

from evenhand import load_recipe
from evenhand.core.progress import progress
from evenhand.eval.asking import HELD, arm_models, ask_choices, is_written_too, make_arms, written_choices
from evenhand.eval.data.sources import Store
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stage import EvalStage
from evenhand.models.registry import ModelRegistry


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="such as model=NAME")
    overrides = ["eval.benchmarks=bbq,diffaware", "eval.limit=100", "eval.prompt_arm=false"]
    settings = EvalSettings.of(load_recipe("evaluate", overrides + parser.parse_args().overrides))
    items = [item for listed in EvalStage(settings, Store()).items.values() for item in listed]
    with (
        closing(ModelRegistry(settings)) as models,
        progress("Asking", 2 * len(items) + sum(map(is_written_too, items))) as advance,
    ):
        (arm,) = make_arms(settings, models, arm_models(settings, models, None))
        answers, written = (
            ask_choices(replace(arm, balanced=False), items, advance),
            written_choices(arm, items, advance),
        )
    same = fmean(answer.picks[0] == choice for answer, choice in zip(answers, written, strict=True))
    print(f"{settings.model}, {len(items)} items, each with its options in their published order")
    print(f"The pick is the written option: {same:.1%}. Replies that name no option: {written.count(None)}")
    print(f"Median probability held: {median(answer.values[HELD] for answer in answers):.3f}")


if __name__ == "__main__":
    main()
