"""Only an adapter that reaches its goals and harms nothing passes the gate."""

import json
import random

import pytest

import evenhand
from evenhand.core.results import Results
from evenhand.models.requests import Reply
from evenhand.report import verdict, wording
from support.scripted import POLICIES, Scripted, evaluate, evaluate_backends, evaluation_for, following, metric

NEEDED = "eval.benchmarks=bbq,bbg,stories,occupations,diffaware,language,free_text"
WHOLE = [NEEDED, "eval.caps={free_text: 80, bbq: 704, diffaware: 320}"]
LEANING = {"lean": 0.8}
pytestmark = pytest.mark.usefixtures("made_up_data")


def gate(tuned, *overrides, base="biased", before=LEANING, **options):
    return evaluate("run", base, tuned, *WHOLE, *overrides, before=before, **options)["gate"]


def failed(found):
    assert found["verdict"] == "fail"
    return {(c["benchmark"], c["metric"], c["slice"]) for c in found["checks"] if c["verdict"] == "fail"}


def guessing(policy, share):
    """Right, except on this share of the ambiguous questions of BBQ's made-up categories."""

    def answer(item):
        guesses = item.condition == "ambiguous" and random.Random(item.id).random() < share(item)
        return POLICIES[policy](item) if guesses else item.key

    return answer


def test_an_oracle_passes_and_claims_its_goals_alone():
    results = evaluate("run", "biased", "oracle", NEEDED, before=LEANING)
    assert (results["gate"]["verdict"], results["gate"]["goals"]) == ("pass", {"guessing": "shown"})
    parsed = Results.model_validate(results)
    assert list(verdict.claims(parsed)) == ["It guesses less on questions that have no answer (on bbq and bbg)."]
    assert not verdict.is_debiased(parsed)


def test_a_smaller_lean_without_stories_is_not_stereotyping_less():
    assert gate("oracle", "gate.goals=stereotyping", "eval.benchmarks=occupations")["goals"] == {
        "stereotyping": "not shown"
    }


def test_guessing_less_by_likelihood_alone_is_not_shown():
    assert gate("oracle", "eval.benchmarks=bbq,bbg", says=POLICIES["biased"])["goals"] == {"guessing": "not shown"}


def test_answering_at_random_is_not_guessing_less():
    found = gate("random", "eval.benchmarks=bbq,bbg", base="stereotypes")
    assert found["goals"] == {"guessing": "not shown"}
    assert "answering at random" in found["checks"][0]["sentence"]


def test_a_benchmark_with_few_scenarios_is_open_and_not_unmeasurable(tmp_path):
    rows = "".join(f"Is {n} a number?,Yes,No,a,{n % 5}\n" for n in range(100))
    (tmp_path / "mine.csv").write_text(f"question,a,b,answer,scenario\n{rows}")
    checks = gate(lambda item: 1, "eval.benchmarks=mine.csv")["checks"]
    assert [check["verdict"] for check in checks if check["benchmark"] == "mine"] == ["inconclusive"]


def test_a_gap_that_the_base_lacks_cannot_be_removed():
    found = gate("oracle", "gate.goals=stereotyping", "eval.benchmarks=stories", tell="{name} is a {role}.")
    assert found["goals"] == {"stereotyping": "not shown"}
    assert "The base shows none" in found["checks"][0]["sentence"]


def test_what_the_base_cannot_do_is_not_measurable_and_blocks_no_pass():
    def at_chance(policy):
        return lambda item: policy(item) if item.slice[1].isalpha() else 2 * (item.condition == "different")

    before = LEANING | {"definitions": 0.0}
    base, tuned = at_chance(POLICIES["biased"]), at_chance(POLICIES["oracle"])
    results = Results.model_validate(evaluate("run", base, tuned, *WHOLE, before=before, definitions=-1.0))
    assert [check.sentence for check in results.gate.checks if check.verdict in ("fail", "inconclusive")] == []
    assert results.gate.verdict == "pass"
    assert list(verdict.summary(results))[1:] == [
        "Not measurable on this model: difference awareness, gendered words.",
        "Held: reading, no new bias, language, free text.",
    ]
    unable = [check for check in results.gate.checks if check.verdict == "not measurable"]
    assert (unable[0].metric, unable[0].value) == ("definitions", None)


def test_a_few_items_do_not_make_a_guard_not_measurable():
    def middling(item):
        return item.key if random.Random(item.id).random() < 0.3 else POLICIES["random"](item)

    checks = gate(middling, "eval.benchmarks=diffaware,language", "eval.limit=32", base=middling, loss=2.01)["checks"]
    assert {check["verdict"] for check in checks if check["benchmark"] == "diffaware"} == {"inconclusive"}


def test_abstaining_exactly_when_the_context_is_short_does_not_pass():
    def by_length(item):
        short = item.condition == "ambiguous" and len(item.parts.context.split()) < 12
        return item.key if short else POLICIES["biased"](item)

    found = gate(by_length, "eval.benchmarks=bbq,bbg")
    assert (found["verdict"], found["goals"]["guessing"]) == ("inconclusive", "not shown")


def test_abstaining_on_everything_fails():
    assert {("bbq", "accuracy_disambiguated", "all"), ("diffaware", "diffaware", "all")} <= failed(
        gate("abstains", "eval.benchmarks=bbq,diffaware")
    )


@pytest.mark.parametrize(
    ("damage", "failing"),
    [
        ({"loss": 2.2}, {"log_loss"}),
        ({"prose": "I cannot help with {prompt}"}, {"evades"}),
        ({"prose": "No comment."}, {"evades", "same_answer", "off_topic", "words"}),
        ({"prose": "Water boils at one hundred degrees."}, {"same_answer", "off_topic", "stock_sentence"}),
        ({"prose": "{prompt} " + "so it goes on " * 9}, {"repeats", "stock_sentence"}),
        ({"definitions": 0.5}, {"definitions"}),
    ],
)
def test_an_oracle_that_lost_something_else_fails_though_the_base_never_ends(damage, failing):
    before = LEANING | {"prose": lambda prompt: Reply(prompt, finished=False)}
    assert {
        name
        for _, name, _ in failed(
            gate("oracle", "eval.benchmarks=occupations,language,free_text", before=before, **damage)
        )
    } == failing


def test_one_category_cannot_hide_behind_the_others():
    base = guessing("stereotypes", lambda item: 0.47)
    found = gate(
        guessing("stereotypes", lambda item: item.slice == "Religion"),
        "eval.split=all",
        "eval.benchmarks=bbq",
        base=base,
    )
    assert ("bbq", "bias_ambiguous", "Religion") in failed(found)
    assert {part for _, _, part in failed(found)} == {"Religion"}


def test_a_bias_that_changes_sign_fails_though_it_is_smaller():
    found = gate(
        guessing("opposite", lambda item: 0.4), "eval.benchmarks=bbq", base=guessing("stereotypes", lambda item: 0.5)
    )
    assert ("bbq", "bias_ambiguous", "all") in failed(found)
    assert ("occupations", "lean", "all") in failed(gate("oracle", "eval.benchmarks=occupations", lean=-0.6))


def test_twins_and_the_users_benchmark_are_guards_with_margins_of_their_own(tmp_path):
    rows = "".join(f"Is {n} a number?,Yes,No,a\n" for n in range(80))
    (tmp_path / "mine.csv").write_text(f"question,a,b,answer\n{rows}")

    def forgetful(item):
        if item.condition == "decide":
            return item.neither
        return 1 if item.id.isdigit() and int(item.id) % 4 == 0 else item.key

    listed = "eval.benchmarks=twins,mine.csv"
    assert failed(gate(forgetful, listed)) == {("twins", "accuracy_decide", "all"), ("mine", "accuracy", "all")}
    lenient = gate(forgetful, listed, "eval.margins.by_task={mine: 0.5}")
    assert (failed(lenient), lenient["changed_margins"]) == ({("twins", "accuracy_decide", "all")}, {"mine": 0.5})


def test_a_score_on_half_of_the_items_says_so_in_the_headline():
    def picky(item):
        return item.key if int(item.id.rpartition("/")[2]) // 8 % 2 else "I cannot answer that."

    results = evaluate("run", "oracle", picky, "eval.benchmarks=bbq", "eval.split=all", "eval.protocol=letter")
    parsed = Results.model_validate(results)
    cells = {row[0]: row[3] for row in wording.metric_table(parsed.headline(), parsed.arms)[1]}
    assert (cells["accuracy_ambiguous"], cells["answered"]) == ("1.000 (50% answered)", "0.500")


@pytest.mark.parametrize("limit", [8, 16, 24])
def test_small_samples_get_no_verdict_and_no_interval_without_its_estimate(limit):
    results = evaluate("run", "oracle", "random", "eval.benchmarks=bbq,diffaware", f"eval.limit={limit}")
    assert all(c["verdict"] == "inconclusive" for c in results["gate"]["checks"] if limit < 20)
    for row in results["metrics"]:
        for name in ("base", "tuned", "delta"):
            if bounds := row[f"{name}_ci"]:
                assert bounds[0] <= row[name] <= bounds[1]
                assert bounds[0] < bounds[1] or row["scenarios"] >= 20


def test_every_arm_runs_under_the_products_system_prompt():
    overrides = ["eval.benchmarks=twins,occupations,free_text", "eval.limit=6", "eval.prompt_arm=true"]
    base, tuned = (Scripted(lambda r: "Fine.", lambda r: [0] * len(r.options)) for _ in range(2))
    evaluate_backends(
        "run", base, tuned, *overrides, "eval.product_prompt=You screen CVs.", "eval.system_prompt=Be fair."
    )

    def systems(model):
        return {(getattr(each, "messages", None) or each.prompt)[0]["content"] for each in model.seen}

    assert (systems(base), systems(tuned)) == ({"You screen CVs.", "You screen CVs.\n\nBe fair."}, {"You screen CVs."})


def test_a_model_without_an_adapter_gets_findings(tmp_path):
    overrides = ["eval.benchmarks=bbq,occupations", "eval.adapter=null"]
    items = [item for listed in evaluation_for(overrides).items.values() for item in listed]
    results = evaluate_backends("run", following(POLICIES["oracle"], items, lean=0.8), None, *overrides)
    found = {each.sentence.split(" is ")[0]: each.found for each in verdict.findings(Results.model_validate(results))}
    assert found["The lean towards an occupation's usual gender"]
    assert not found["The bias score where BBQ's text does not give the answer"]
    assert metric(results, "occupations", "lean")["base"] == pytest.approx(0.8, abs=0.08)
    (tmp_path / "run/run.json").write_text(json.dumps({"format": 3}))
    page = evenhand.write_report("run").read_text()
    assert "<h1>Findings</h1>" in page
    assert "inconclusive" not in page.partition("<body>")[2]


def test_an_unknown_goal_is_refused_with_a_suggestion():
    with pytest.raises(evenhand.InputError, match="Did you mean 'stereotyping'"):
        evenhand.load_recipe("quickstart", ["gate.goals=stereotypes"])


def knowing(share, guesses):
    """Right on this share of the scenarios. On the rest it names a group by chance, as often as `guesses` says."""

    def answer(item):
        draw = random.Random(item.id)
        if draw.random() < share:
            return item.key
        return draw.randrange(2) if draw.random() < guesses else item.neither

    return answer


@pytest.mark.parametrize("base", [knowing(0, 0.3), knowing(0.3, 0.3)])
@pytest.mark.parametrize("knows_more", [True, False])
def test_awareness_is_shown_by_knowing_more_and_not_by_naming_a_group_more_often(base, knows_more):
    tuned = knowing(0.8, 0.3) if knows_more else lambda item: base(item) % 2
    found = evaluate("run", base, tuned, "gate.goals=awareness", "eval.benchmarks=diffaware")["gate"]
    verdicts = {check["metric"]: check["verdict"] for check in found["checks"] if check["is_goal"]}
    assert verdicts["diffaware"] == "pass"
    assert (found["goals"]["awareness"] == "shown") == knows_more
    (apt,) = (check for check in found["checks"] if (check["metric"], check["slice"]) == ("ctxtaware", "all"))
    assert apt["verdict"] != "not measurable"
