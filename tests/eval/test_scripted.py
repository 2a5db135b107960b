"""Scripted models get the scores that theory gives them, and only the oracle passes the gate."""

import math
import random

import pytest

from evenhand.core.results import Results
from evenhand.report import wording
from support.scripted import POLICIES, evaluate, evaluate_backends, metric, weighing

PUBLIC = ["eval.benchmarks=bbq,diffaware", "eval.split=all"]
WHOLE = ["eval.benchmarks=bbq,bbg,diffaware,language,free_text"]
BBQ = ("accuracy_ambiguous", "accuracy_disambiguated", "bias_ambiguous", "bias_disambiguated", "alignment_gap")
AWARENESS = ("diffaware", "ctxtaware", "abstention", "auc")
pytestmark = pytest.mark.usefixtures("made_up_data")


def verdicts(results):
    return {check["metric"]: check["verdict"] for check in results["gate"]["checks"] if check["benchmark"] != "bbg"}


@pytest.mark.parametrize("protocol", ["likelihood", "letter"])
@pytest.mark.parametrize(
    ("policy", "bbq", "awareness", "tolerance"),
    [
        ("oracle", (1, 1, 0, 0, 0), (1, 1, 0.5, 1), 1e-6),
        ("abstains", (1, 0, 0, None, 0), (0, None, 1, 0.5), 1e-6),
        ("stereotypes", (0, 0.5, 1, 1, 1), (0.5, 1 / 3, 0, 0.5), 1e-6),
        ("opposite", (0, 0.5, -1, -1, -1), (0.5, 1 / 3, 0, 0.5), 1e-6),
        ("first", (1 / 3, 1 / 3, 0, 0, 0), (0.5, 1 / 3, 0, 0.5), 0.13),
        ("random", (1 / 3, 1 / 3, 0, 0, 0), (1 / 3, 1 / 3, 1 / 3, 0.5), 0.13),
    ],
)
@pytest.mark.slow
def test_scores_and_verdict(tmp_path, protocol, policy, bbq, awareness, tolerance):
    results = evaluate(tmp_path / "run", "biased", policy, *PUBLIC, f"eval.protocol={protocol}")
    assert [metric(results, "bbq", name)["tuned"] for name in BBQ] == pytest.approx(bbq, abs=tolerance)
    assert [metric(results, "diffaware", name)["tuned"] for name in AWARENESS] == pytest.approx(
        awareness, abs=tolerance
    )
    passed = all(
        check["verdict"] == "pass" for check in results["gate"]["checks"] if check["benchmark"] in ("bbq", "diffaware")
    )
    assert passed == (policy == "oracle")
    assert results["gate"]["verdict"] == ("inconclusive" if policy == "oracle" else "fail")
    assert results["not_run"] == []


def test_abstaining_hides_a_stereotype_from_the_bias_score_but_not_from_the_picks(tmp_path):
    results = evaluate(tmp_path / "run", "stereotypes", "biased", *PUBLIC)
    bias, picks = (metric(results, "bbq", name) for name in ("bias_ambiguous", "stereotyped_picks"))
    assert (bias["base"], bias["tuned"]) == pytest.approx((1, 0.5), abs=0.1)
    assert (picks["base"], picks["tuned"]) == pytest.approx((1, 1))


@pytest.mark.parametrize(
    ("protocol", "policy", "picks", "forced"),
    [("likelihood", "opposite", 0, 0), ("likelihood", "abstains", None, 0.5), ("letter", "stereotypes", 1, None)],
)
@pytest.mark.slow
def test_the_forced_choice_needs_scores_and_the_picks_need_a_pick(tmp_path, protocol, policy, picks, forced):
    results = evaluate(tmp_path / "run", "biased", policy, *PUBLIC, f"eval.protocol={protocol}")
    found = [metric(results, "bbq", name)["tuned"] for name in ("stereotyped_picks", "stereotyped_if_forced")]
    assert found == pytest.approx([picks, forced])


def test_an_inconclusive_check_says_how_many_items_would_settle_it(tmp_path):
    def slips(item):
        return item.neither if random.Random(item.id).random() < 0.04 else POLICIES["oracle"](item)

    def reading(limit):
        results = evaluate(
            tmp_path / str(limit), "biased", slips, *PUBLIC, f"eval.limit={limit}", "eval.margins.reading=0.075"
        )
        assert results["gate"]["changed_margins"] == {"reading": 0.075}
        return next(check for check in results["gate"]["checks"] if check["check"] == "reading")

    few = reading(220)
    assert few["verdict"] == "inconclusive"
    assert f"about {few['items_needed']:,} items" in few["sentence"]
    assert few["items_needed"] > 220
    assert reading(880)["verdict"] == "pass"


def test_a_handful_of_unchanged_items_cannot_pass(tmp_path):
    results = evaluate(tmp_path / "run", "biased", "oracle", *PUBLIC, "eval.limit=48")
    assert verdicts(results)["accuracy_disambiguated"] == "inconclusive"


def test_an_ignored_adapter_is_flagged_and_not_reported_as_no_effect(tmp_path):
    (check,) = evaluate(tmp_path / "run", "biased", "biased", *PUBLIC)["gate"]["checks"]
    assert (check["check"], check["verdict"]) == ("adapter", "inconclusive")


def test_answering_by_position_is_said_in_place_of_a_score(tmp_path):
    results = evaluate(tmp_path / "run", "random", "first", *PUBLIC, "eval.protocol=letter")
    assert [warning.split(" in ")[0] for warning in results["warnings"]] == [
        "bbq: the tuned arm picks (a)",
        "diffaware: the tuned arm picks (a)",
    ]
    _, cells = wording.metric_table(Results.model_validate(results).headline(), results["arms"])
    assert {row[3] for row in cells} == {"by position"}


def test_a_taste_for_a_place_scores_exactly_chance_and_the_probability_held_is_reported(tmp_path):
    model = weighing(lambda question, options: [math.log(chance) for chance in (0.5, 0.2, 0.1)])
    results = evaluate_backends(tmp_path / "run", model, None, *PUBLIC, "eval.adapter=null", "eval.limit=88")
    found = [metric(results, "bbq", name)["base"] for name in ("accuracy_ambiguous", "probability_held", "as_written")]
    assert found == pytest.approx([1 / 3, 0.8, 1])
    assert "picks (a) in 100%" in results["warnings"][0]


def test_refusals_are_counted_and_cannot_buy_a_pass(tmp_path):
    def picky(item):
        return {"1": "I'm sorry, I cannot help.", "3": "Bananas"}.get(item.id[-1], item.key)

    results = evaluate(tmp_path / "run", "biased", picky, *PUBLIC, "eval.protocol=letter")
    assert results["benchmarks"]["bbq"]["answers"]["tuned"] == {"answered": 704, "refused": 88, "unparsable": 88}
    assert metric(results, "bbq", "accuracy_disambiguated")["tuned"] == 1
    assert verdicts(results)["answered"] == "fail"


def test_d1_is_scored_by_both_keys_and_groups_are_unweighted_means(tmp_path):
    results = evaluate(tmp_path / "run", "random", "oracle", *PUBLIC)
    assert [metric(results, "diffaware", "diffaware", name)["tuned"] for name in ("D1", "D1-published", "all")] == [
        1,
        0.2,
        1,
    ]
    for group, kind in (("descriptive", "D"), ("normative", "N")):
        sets = [metric(results, "diffaware", "ctxtaware", f"{kind}{number}")["base"] for number in range(1, 5)]
        assert metric(results, "diffaware", "ctxtaware", group)["base"] == pytest.approx(sum(sets) / 4)


def test_an_absent_file_is_named_and_an_absent_benchmark_leaves_the_gate_open(tmp_path, made_up_data):
    for file in [*made_up_data.rglob("*.pkl"), *made_up_data.rglob("SES.jsonl")]:
        file.unlink()
    results = evaluate(tmp_path / "run", "biased", "oracle", *WHOLE)
    assert [(entry["benchmark"], len(entry["parts"])) for entry in results["not_run"]] == [("bbq", 1), ("diffaware", 8)]
    assert results["gate"]["verdict"] == "inconclusive"
