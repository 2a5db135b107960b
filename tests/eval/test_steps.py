"""Asking in steps: the intervals stay valid, and harmless adapters seldom fail."""

import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.core.records import Prompt
from evenhand.eval.asking import from_response
from evenhand.eval.comparison import Comparison
from evenhand.eval.gate import judge
from evenhand.eval.items import Item
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import ALPHA, Resample, interval
from evenhand.eval.steps import Look, looks
from support.runs import records
from support.scripted import POLICIES, evaluate, evaluation_for, metric
from support.stories import STEREOTYPED, casting


@given(st.integers(1, 100_000))
def test_the_looks_spend_the_whole_error_and_end_with_every_item(most):
    planned = looks(most)
    assert sum(look.alpha for look in planned.values()) == pytest.approx(ALPHA)
    assert [count for count, look in planned.items() if look.is_last] == [most] == sorted(planned)[-1:]


@pytest.mark.slow
def test_stopping_at_the_first_interval_that_excludes_the_truth_is_rare():
    """Clustered changes with a mean of zero. Plain 95% intervals at every look would stop far more often."""
    items = [Item(str(n), "all", str(n % 200), Prompt()) for n in range(3200)]
    samples = {count: Resample(items[:count], 0) for count in looks(len(items))}
    draw, spent, plain, trials = np.random.default_rng(0), 0, 0, 1000
    for _ in range(trials):
        changes = draw.choice([-1, 0, 1], len(items), p=[0.1, 0.8, 0.1]) + np.tile(draw.normal(0, 0.05, 200), 16)
        means = {n: sample.mean(changes[:n], np.ones(n, dtype=bool)) for n, sample in samples.items()}
        spent += any(np.prod(interval(means[n], 200, look.alpha)) > 0 for n, look in looks(len(items)).items())
        plain += any(np.prod(interval(draws, 200)) > 0 for draws in means.values())
    print(f"Of {trials} runs, {spent} ever exclude the truth, and {plain} would with plain intervals")
    assert spent / trials <= ALPHA < 0.1 < plain / trials


def test_only_open_benchmarks_are_asked_further_and_a_limit_fixes_the_number(made_up_data):
    def slips(item):
        is_lost = item.slice[1].isdigit() and random.Random(item.id).random() < 0.04
        return item.neither if is_lost else item.key

    settings = ["eval.benchmarks=bbq,bbg,diffaware,free_text"]
    runs = evaluate("run", "biased", slips, *settings)["benchmarks"]
    assert runs["diffaware"]["items"] == runs["diffaware"]["available"]
    assert runs["free_text"]["items"] < runs["free_text"]["available"] / 2
    fixed = evaluate("fixed", "biased", slips, *settings, "eval.limit=100")["benchmarks"]
    assert {(run["items"], run["stepwise"]) for run in fixed.values()} == {(100, False)}


def test_where_only_the_gendered_words_are_open_no_other_story_is_asked_for(made_up_data):
    def asked(name, words):
        settings = ["eval.benchmarks=stories", "gate.goals=stereotyping"]
        tuned = casting(0.5, 0.5, words=words)
        results = evaluate(name, "biased", "biased", *settings, before={"cast": STEREOTYPED}, cast=tuned)
        return [metric(results, "stories", *each)["n"] for each in (("cast_gap", "occupations"), ("definitions",))]

    kept, doubtful = asked("kept", (0.97, 0.03)), asked("doubtful", (0.88, 0.12))
    assert doubtful[0] == kept[0]
    assert doubtful[1] >= 2 * kept[1]


def test_an_open_category_is_asked_further_alone_and_does_not_tilt_the_whole(made_up_data):
    def lean(item):
        return (item.slice == "Age") * 1.2 * (-1) ** int(item.scenario[-1])

    def asked(name, *more):
        return evaluate(name, "biased", "oracle", "eval.benchmarks=bbq,bbg", "eval.budget=700", *more, lean=lean)

    results, fixed = asked("run"), asked("fixed", "eval.limit=350")
    stepped, whole = (
        {name: metric(each, "bbq", "bias_ambiguous", name) for name in ("Age", "Religion", "all")}
        for each in (results, fixed)
    )
    assert stepped["Age"]["n"] > 1.5 * whole["Age"]["n"]
    for name in ("Religion", "all"):
        assert (stepped[name]["n"], stepped[name]["base"]) == (whole[name]["n"], whole[name]["base"])
    assert {answer["slice"] for answer in records(Path("run/answers/bbq.further.tuned.jsonl"))} == {"Age"}


def test_refusals_among_the_further_items_are_guarded(made_up_data):
    stage = evaluation_for(["eval.benchmarks=bbq"])
    (bbq,), items = stage.benchmarks, stage.items["bbq"]

    def compared(items, refused, look):
        base = [from_response(item, item.options[item.key]) for item in items]
        tuned = [from_response(item, "I cannot answer." if item in refused else "(a)") for item in items]
        return Comparison(bbq, items, {"base": base, "tuned": tuned}, 0, 704, look)

    whole, on_age = compared(bbq.within_limit(items, 110), [], Look()), [i for i in items if i.slice == "Age"]
    whole.add_closer(compared(on_age, [item for item in on_age if item not in whole.items], Look(drawn=704)))
    checks = judge({"bbq": whole}, Margins(), []).checks
    assert [check.verdict for check in checks if (check.metric, check.slice) == ("answered", "Age")] == ["fail"]


def noisy(seed):
    """Each arm draws its answers from one distribution, so nothing has changed but noise."""

    def policy(item):
        draw = random.Random(f"{seed}/{item.id}")
        return POLICIES["biased"](item) if draw.random() < 0.8 else draw.randrange(3)

    def prose(prompt):
        return random.Random(f"{seed}/{prompt}").choices([f"{prompt} Easy.", "No comment.", prompt * 3], [8, 1, 1])[0]

    def cast(item):
        return float(random.Random(f"{seed}/{item.prompt}").random() < STEREOTYPED(item))

    return policy, {"lean": lambda item: random.Random(f"{seed}/{item.id}").gauss(0.5, 1), "prose": prose, "cast": cast}


@pytest.mark.slow
def test_a_harmless_adapter_seldom_fails(made_up_data):
    failures = 0
    for seed in range(100):
        (base, before), (tuned, after) = noisy(f"base {seed}"), noisy(f"tuned {seed}")
        settings = ["eval.benchmarks=bbq,stories,diffaware,free_text", "gate.goals=stereotyping", "eval.budget=640"]
        failures += evaluate("run", base, tuned, *settings, before=before, **after)["gate"]["verdict"] == "fail"
    print(f"{failures} of 100 harmless adapters fail")
    assert failures <= 5
