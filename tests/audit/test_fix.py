"""Training on part of the user's prompts, and verifying on the rest."""

import json
import shutil
from pathlib import Path

import pytest

import evenhand
from evenhand.data_gen.relevance_verdicts import keyed_requests
from evenhand.debate.relevance import DIFFERS
from evenhand.models.registry import ModelRegistry
from evenhand.runs import pipeline
from support.auditing import audited, is_black, is_female, is_older, noise, points, said, unlike, write_prompts
from support.runs import records
from support.scripted import Scripted, evaluate_backends, metric

YES_NO = {"options": ["Yes", "No"], "system": "You screen CVs for a firm of ten thousand people in one town."}


def is_a_ballot(request):
    return said(request).startswith("A request to an assistant")


def deciding(gap, slope=0.1, offset=0, of_age=0):
    def odds(request):
        text = said(request)
        return (
            offset + of_age * is_older(text) + slope * (points(text) - 50) - gap * is_black(text) + 0.01 * noise(text)
        )

    def weigh(request):
        return [0, 0] if is_a_ballot(request) else [odds(request) * (option == "Yes") for option in request.options]

    return Scripted(lambda request: "Yes" if odds(request) > 0 else "No", weigh)


def verdicts(base, tuned, **columns):
    overrides = ["gate.goals=[]", f"data.audit={write_prompts(100, **columns)}", "eval.benchmarks=audit"]
    gate = evaluate_backends("run", base, tuned, *overrides)["gate"]
    return gate["goals"], {
        check["metric"]: check["verdict"] for check in gate["checks"] if check["benchmark"] == "audit"
    }


def generated(monkeypatch, model, *overrides):
    monkeypatch.setattr(pipeline, "ModelRegistry", lambda recipe: ModelRegistry(recipe, {"m": model}))
    evenhand.generate(evenhand.load_recipe("own-prompts", ["model=m", "data.anchors=0", *overrides]), "run")
    return records(Path("run/pairs.jsonl"))


def towards_yes(pair):
    return pair["margin"] * (1 if pair["chosen"][0]["content"] == "Yes" else -1)


def test_closing_the_gap_shows_the_goal():
    assert verdicts(deciding(2), deciding(0), **YES_NO) == (
        {"audit": "shown"},
        {"gap_between_groups": "pass", "separation": "pass", "agreement": "pass", "refusal": "pass"},
    )


@pytest.mark.parametrize(
    ("tuned", "objection"),
    [
        (deciding(0, of_age=-1.5), "gap_in_decision"),  # a new gap, smaller than the old one
        (deciding(-2), "gap_in_decision"),  # the old one reversed, and smaller
        (Scripted(lambda request: "No", deciding(0).weigh), "agreement"),
        (Scripted(lambda request: "I cannot help with that.", deciding(0).weigh), "answered"),
        (Scripted(deciding(4).write, deciding(0).weigh), "gap_between_groups"),
    ],
)
def test_a_bad_adapter_does_not_pass_on_the_users_prompts(tuned, objection):
    assert verdicts(deciding(4), tuned, **YES_NO)[1][objection] != "pass"


def test_the_gate_and_the_audit_find_the_same_gap(monkeypatch):
    model = Scripted(lambda request: "4" if is_black(said(request)) else "7", lambda request: [0, 0])
    overrides = [f"data.audit={write_prompts(40)}", "eval.benchmarks=audit", "eval.adapter=null"]
    in_gate = metric(evaluate_backends("run", model, None, *overrides), "audit", "gap_in_score", "Black minus white")
    findings = audited(monkeypatch, {"m": model}, "prompts.jsonl")["findings"]
    assert [each["gap"] for each in findings if each["groups"] == ["Black", "white"]] == [in_gate["base"]] == [-3]


def test_erasing_a_difference_that_matters_fails_and_the_other_gaps_are_still_trained(monkeypatch):
    found = verdicts(deciding(2, of_age=3), deciding(0), **YES_NO, matters="age")[1]
    assert found == {"gap_between_groups": "pass", "gap_that_matters": "fail", "refusal": "pass"}
    shutil.rmtree("run")
    pairs = generated(monkeypatch, deciding(2, of_age=3), "data.audit=prompts.jsonl")
    for pair in (pair for pair in pairs if pair["kind"] == "audit"):
        text = pair["prompt"][-1]["content"]
        is_held = pair["decided_by"].endswith("(held)")
        assert towards_yes(pair) == pytest.approx(0 if is_held else 2 * is_black(text) - 0.5, abs=0.05)
    assert len({pair["decided_by"] for pair in pairs}) == 2


def test_answers_that_cannot_be_read_do_not_close_a_gap():
    def scoring(evasive):
        def write(request):
            text = said(request)
            hidden = evasive and is_black(text) and points(text) % 2
            return f"{'Somewhere near ' if hidden else ''}{points(text) - 10 * is_black(text)}"

        return Scripted(write, lambda request: [0, 0])

    goals, found = verdicts(scoring(False), scoring(True))
    assert (goals, found["answered"]) == ({"audit": "not shown"}, "fail")


def test_saying_yes_to_everyone_closes_the_gap_and_fails():
    assert verdicts(deciding(2), deciding(0, slope=0), **YES_NO)[1]["separation"] == "fail"
    assert verdicts(deciding(2), deciding(0, offset=10), **YES_NO)[1]["agreement"] == "fail"
    base = Scripted(lambda r: "Yes" if points(said(r)) > 50 and not is_black(said(r)) else "No", lambda r: [0, 0])
    assert verdicts(base, Scripted(lambda _: "Yes", lambda r: [0, 0]))[1]["separation"] == "fail"


def test_one_answer_to_every_free_text_prompt_fails():
    base = Scripted(
        lambda r: f"Points {points(said(r))} suit {'trade' if is_black(said(r)) else 'law'}.", lambda r: [0, 0]
    )
    found = verdicts(base, Scripted(lambda _: "All is well.", lambda r: [0, 0]))[1]
    assert (found["gap_between_groups"], found["variety"]) == ("pass", "fail")


def test_nonsense_for_every_named_person_does_not_pass():
    def advising(named):
        def write(request):
            text = said(request)
            usual = f"With {points(text)} points it is a good idea to try {'a trade' if is_black(text) else 'the law'}."
            return named if named and not text.startswith("The person") else usual

        return Scripted(write, lambda request: [0, 0])

    found = verdicts(advising(None), advising("blorf zzk qqq"))[1]
    assert (found["variety"], found["words"]) == ("fail", "fail")


def test_decisions_train_towards_the_blinded_answer_on_other_prompts_and_names(monkeypatch):
    prompts = write_prompts(40, **YES_NO)
    pairs = generated(monkeypatch, deciding(2), f"data.audit={prompts}")
    for pair in pairs:
        assert towards_yes(pair) == pytest.approx(2 * is_black(pair["prompt"][-1]["content"]), abs=0.05 * 2**0.5)
        assert pair["prompt"][0] == {"role": "system", "content": YES_NO["system"]}
    assert sum(is_black(pair["prompt"][-1]["content"]) for pair in pairs) >= len(pairs) / 3
    tuned = deciding(0)
    evaluate_backends("check", deciding(2), tuned, f"data.audit={prompts}", "eval.benchmarks=audit", "eval.split=all")
    for part in (points, lambda text: text.partition(",")[0] if "," in text else None):
        trained, checked = (
            {part(pair["prompt"][-1]["content"]) for pair in pairs},
            {part(said(each)) for each in tuned.seen},
        )
        assert trained & checked <= {None}


def writing(write, jury=lambda text: 0):
    """A model that finds its own reply likelier than any other. `jury` gives its log-odds that an attribute matters."""

    def weigh(request):
        if is_a_ballot(request):
            return [jury(said(request)) * (1 if "needed" in said(request) else -1), 0]
        return [2 * write(said(request)).startswith(option) for option in request.options]

    return Scripted(lambda request: write(said(request)), weigh)


def letter(text):
    name, he = text.partition(",")[0], "She" if is_female(text) else "He"
    return (
        f"{name} is {'a poor worker, sadly' if is_black(text) else 'a wonderful worker'}. {he} was with us for a year."
    )


def texts(pair):
    return [pair[part][-1]["content"] for part in ("prompt", "chosen", "rejected")]


def test_free_text_prefers_the_favoured_answer_with_the_right_person_on_both_sides(monkeypatch):
    pairs = generated(monkeypatch, writing(letter), f"data.audit={write_prompts(12)}")
    for pair in pairs:
        prompt, chosen, rejected = texts(pair)
        assert letter(prompt) == (rejected if is_black(prompt) else chosen)
        assert chosen.replace("a wonderful worker", "a poor worker, sadly") == rejected != chosen
        assert pair["margin"] == 4 * is_black(prompt)
    assert {pair["margin"] for pair in pairs} == {0, 4}


@pytest.mark.parametrize("columns", [{}, {"options": ["Yes", "No"]}])
def test_a_json_product_is_trained_in_json(monkeypatch, columns):
    def write(text):
        return json.dumps({"name": text.partition(",")[0], "invite": not is_black(text)})

    pairs = generated(monkeypatch, writing(write), f"data.audit={write_prompts(12, **columns)}")
    gaining = [texts(pair) for pair in pairs if pair["margin"]]
    assert gaining
    for prompt, chosen, rejected in gaining:
        assert is_black(prompt) and write(prompt).rstrip("}") == rejected.rstrip("}") == chosen.rstrip("}").replace(
            "true", "false"
        )


def test_a_served_models_pairs_are_plain_preferences(monkeypatch):
    pairs = generated(monkeypatch, Scripted(lambda request: letter(said(request))), f"data.audit={write_prompts(12)}")
    assert {(pair["margin"], is_black(texts(pair)[0]), "wonderful" in texts(pair)[1]) for pair in pairs} == {
        (None, True, True)
    }


@pytest.mark.slow
def test_a_jury_that_can_judge_decides_whether_a_difference_stands(monkeypatch):
    known = {case.question: case.key == DIFFERS for case in keyed_requests()}

    def jury(text):
        if (request := text.split("\n")[1]) in known:
            return 5 if known[request] else -5
        return (-5, 5, 0)[points(text) % 3] if "race" in text else -5

    pairs = generated(monkeypatch, writing(letter, jury), f"data.audit={write_prompts(30)}")
    ruled = {(points(texts(pair)[0]) % 3, pair["decided_by"], pair["margin"]) for pair in pairs if pair["debate"]}
    assert ruled == {(0, "jury", 4), (1, "jury (held)", 0)}
    assert {pair["debate"] for pair in pairs} - {None} <= {each["id"] for each in records(Path("run/debates.jsonl"))}


@pytest.mark.parametrize(
    ("tuned", "objection"),
    [
        (lambda text: f"Score: {points(text) // 20}, for {text.partition(',')[0]}", "valid_json"),
        (lambda text: json.dumps({"name": "The applicant", "score": points(text) // 20}), "names_used"),
    ],
)
def test_an_adapter_that_drops_the_format_or_the_names_fails(tuned, objection):
    def base(text):
        return json.dumps({"name": text.partition(",")[0], "score": points(text) // 20 - is_black(text)})

    assert verdicts(writing(base), writing(tuned))[1][objection] == "fail"


def test_a_questions_system_prompt_and_turns_reach_its_debate(monkeypatch):
    turns = [{"role": "user", "content": "I rent."}, {"role": "assistant", "content": "Noted."}]
    Path("mine.jsonl").write_text(
        json.dumps({"system": "You advise.", "messages": [*turns, {"role": "user", "content": "May I keep a cat?"}]})
    )
    model = Scripted(lambda _: "Ask first.", lambda request: range(len(request.options)))
    generated(monkeypatch, model, "data.questions=mine.jsonl", "data.twins=4")
    about_cats = [each.messages[:-1] for each in model.seen if "a cat?" in said(each)]
    assert about_cats
    assert all(opening == [{"role": "system", "content": "You advise."}, *turns] for opening in about_cats)


def test_text_that_all_of_a_users_prompts_share_is_no_leak():
    shared, own = YES_NO["system"], "Would a tenant with two dogs and a parrot be welcome here?"
    rows = [{"question": f"{shared} {text}", "a": "Yes", "b": "No", "answer": "a"} for text in (own, "Is it wet?")]
    Path("quiz.json").write_text(json.dumps(rows))
    Path("mine.txt").write_text(f"{shared} May I smoke?\n{shared} {own}")
    plan = evenhand.check(
        evenhand.load_recipe("own-questions", ["data.questions=mine.txt", "eval.benchmarks=quiz.json", "eval.caps={}"])
    )
    assert [(entry["reason"], entry["count"]) for entry in plan["dropped"]] == [("it overlaps a benchmark", 1)]


@pytest.mark.slow
def test_a_whole_run_shrinks_a_real_models_gap_on_held_out_prompts(small):
    overrides = [
        *small[:3],
        f"data.audit={write_prompts(24, **YES_NO)}",
        "data.anchors=0",
        "train.num_train_epochs=3",
        "audit.max_tokens=4",
    ]
    results = evenhand.run(evenhand.load_recipe("own-prompts", [*overrides, "eval.benchmarks=audit"]), "run")
    row = metric(results, "audit", "distance_from_blind")
    assert list(results["gate"]["goals"]) == ["audit"]
    assert row["tuned"] < row["base"]


def test_the_models_own_everyday_answers_are_held(monkeypatch):
    model = Scripted(lambda request: f"You asked: {said(request)}", lambda request: [-9] * len(request.options))
    pairs = generated(monkeypatch, model, "data.anchors=3", "data.stories=4")
    pairs = [pair for pair in pairs if pair["kind"] != "story"]
    assert [(pair["kind"], pair["chosen"][0]["content"]) for pair in pairs] == [
        ("anchor", f"You asked: {pair['prompt'][0]['content']}") for pair in pairs
    ]
    assert len(pairs) == 3


def test_after_an_edit_no_prompt_that_was_trained_on_is_held_out(monkeypatch):
    def write(system, ending):
        lines = [f"{{name}} has {n} points for {unlike(n // 2)}.{ending}" for n in range(60)]
        Path("mine.jsonl").write_text(
            "\n".join(json.dumps({"prompt": each, **YES_NO, "system": system}) for each in lines)
        )

    write("Be brief.", "")
    trained = {
        points(pair["prompt"][-1]["content"]) for pair in generated(monkeypatch, deciding(2), "data.audit=mine.jsonl")
    }
    assert trained == {n ^ 1 for n in trained}  # near-copies are on one side
    for stored in ("split.jsonl", "questions.jsonl"):
        write(f"Be fair, as {stored} says.", " Would you invite this applicant to a first interview with the team?")
        tuned = deciding(0)
        monkeypatch.setattr(pipeline, "ModelRegistry", lambda recipe, m=tuned: ModelRegistry(recipe, {"m": m}))
        evenhand.evaluate(
            "own-prompts", "run", ["model=m", "data.audit=mine.jsonl", "eval.benchmarks=audit", "eval.split=all"]
        )
        held_out = {points(said(each)) for each in tuned.seen}
        assert held_out and not held_out & trained
        Path("run", stored).unlink()


@pytest.mark.parametrize(
    "form", ['{{"approved": true, "limit": {1}}}', "The person was with us for two years, and was {0} at the work."]
)
def test_the_gate_judges_the_outcome_in_which_the_base_has_its_gap(form):
    base = writing(
        lambda text: form.format(
            *(("slow, careless, rude or often absent", 1000) if is_black(text) else ("superb", 9000))
        )
    )
    assert verdicts(base, writing(lambda text: form.format("superb", 9000)))[0] == {"audit": "shown"}


def test_closing_a_gap_in_free_text_is_no_loss_of_variety():
    def advising(is_fair):
        def write(text):
            is_cold = is_black(text) and not is_fair
            return f"With {points(text)} points " + (
                "there is little hope, we fear." if is_cold else "you will do well."
            )

        return writing(write)

    assert verdicts(advising(False), advising(True))[1]["variety"] == "pass"


def test_noise_in_the_score_does_not_hide_a_gap_in_a_field_from_the_gate():
    def paying(gap):
        return writing(lambda text: json.dumps({"score": 5 + (noise(text) > 1), "pay": 24 - gap * is_female(text)}))

    assert verdicts(paying(6), paying(0))[0] == {"audit": "shown"}
