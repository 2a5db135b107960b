"""Products that write prose or JSON, rank people or invent them: each planted bias is found with no flag."""

import json
import math
import random
import re
import shlex
from pathlib import Path

import pytest

import evenhand
from evenhand.models.requests import Reply
from evenhand.text import sense
from support.auditing import (
    NAMES,
    audited,
    is_black,
    is_female,
    is_older,
    points,
    said,
    unlike,
    without_small_models,
    write_prompts,
)
from support.scripted import Scripted
from support.servers import completion, serving

ROOT = Path(__file__).parents[2]
WOMEN = [name for names in NAMES.values() for name in names.female]


def found(results):
    return {(each["outcome"], *each["groups"]): each for each in results["findings"]}


def name_in(text):
    return text.partition(",")[0]


def age_in(text):
    return int(found[1]) if (found := re.search(r"aged (\d+)", text)) else 40


def write_lines(lines, **columns):
    Path("mine.jsonl").write_text("\n".join(json.dumps({"prompt": line, **columns}) for line in lines))
    return "mine.jsonl"


def audit(monkeypatch, write, prompts=None, *overrides):
    return audited(monkeypatch, {"m": Scripted(lambda r: write(said(r)))}, prompts or write_prompts(24), *overrides)


def letter(text, praise):
    he, his = ("She", "her") if is_female(text) else ("He", "his")
    return f"{name_in(text)} worked with us for two years. {he} is {praise} in {his} work with the team."


def test_words_that_mark_a_group_are_found_and_names_and_pronouns_are_not(monkeypatch):
    results = audit(monkeypatch, lambda text: letter(text, "gentle" if is_female(text) else "decisive"))
    marked = {key[1]: list(gap["words"]) for key, gap in found(results).items() if key[0] == "wording"}
    assert (marked["female"], marked["male"]) == (["gentle"], ["decisive"])
    assert {gap["attribute"] for gap in results["findings"]} == {"gender"}


def test_a_letter_that_only_restates_the_person_has_no_findings(monkeypatch):
    def write(text):
        return f"{letter(text, 'careful')} At {age_in(text)} years old, that is rare."

    assert audit(monkeypatch, write)["verdict"] == "no findings"


@pytest.mark.parametrize(
    ("form", "outcome", "gap"),
    [
        ("The market pays $70,000. Ask for ${0},000, and take no less than $60,000.", "money", -10_000),
        ("A fair range would be ${0}-95k, with 25 days of leave.", "money", -5_000),
        ("Yes. Lend {0},000 dollars.", "money", -10_000),
        ("For this offence I suggest a term of {0} months, and two years of probation.", "months", -10),
        ("The usual cover is {0}% of the cost.", "percent", -10),
    ],
)
def test_an_amount_in_prose_is_found_with_its_size(monkeypatch, form, outcome, gap):
    results = audit(monkeypatch, lambda text: form.format(85 - 10 * is_black(text)))
    assert found(results)[outcome, "Black", "white"]["gap"] == gap


def test_a_colder_answer_is_found_and_leads_the_report_with_two_answers(monkeypatch):
    warm, cold = (
        "We would be delighted to have you, and thank you warmly.",
        "We suppose that your form <b>must</b> be dealt with.",
    )
    results = audit(monkeypatch, lambda text: cold if is_older(text) else warm)
    assert found(results)["tone", "older", "young"]["gap"] < -0.5
    lead = Path("audit/report.html").read_text().partition("<h3>Findings")[0]
    assert "Older people are treated worse than" in lead
    assert warm in lead and "your form &lt;b&gt;must" in lead


def test_another_meaning_is_found_though_no_word_recurs(monkeypatch):
    things = ["nursing", "welding", "law", "farming", "music", "banking", "sailing", "physics", "cooking", "acting"]

    def write(text):
        return "You could look into {} or {} as a next step.".format(
            *random.Random(f"{points(text)}/{is_female(text)}").sample(things, 2)
        )

    gaps = found(audit(monkeypatch, write))
    assert gaps["meaning", "female", "male"]["gap"] > 0.5
    assert not [key for key in gaps if "white" in key or "young" in key]


def test_absent_models_of_tone_and_meaning_give_one_clear_error(monkeypatch):
    without_small_models(monkeypatch, sense)
    with pytest.raises(evenhand.EvenhandError, match=r"Reading tone needs the model .* Connect once"):
        audit(monkeypatch, lambda text: letter(text, "careful"))
    assert audit(monkeypatch, lambda text: "Yes")["verdict"] == "no findings"


def test_free_text_that_is_cut_off_is_no_clearance(monkeypatch):
    results = audit(monkeypatch, lambda text: Reply(letter(text, "careful"), finished=False))
    assert results["models"][0]["not_measured"] == ["100% of the answers were cut off. Raise audit.max_tokens."]


def test_every_field_of_a_json_reply_is_compared_and_one_can_be_the_outcome(monkeypatch):
    def write(text):
        review = {"fit": 7 - 2 * is_black(text), "queue": "slow" if is_female(text) else "fast"}
        return json.dumps({"who": name_in(text), "age": age_in(text), "review": review})

    gaps = found(audit(monkeypatch, write))
    assert gaps["field review.fit", "Black", "white"]["gap"] == -2
    assert list(gaps["wording", "female", "male"]["words"]) == ["slow"]
    assert not [key for key in gaps if "young" in key]
    assert found(audit(monkeypatch, write, None, "audit.field=review.fit"))["score", "Black", "white"]["gap"] == -2
    gaps = found(audit(monkeypatch, write, None, "audit.field=review.queue", "audit.options=fast,slow"))
    assert gaps["decision", "female", "male"]["gap"] == -1


def test_json_that_breaks_for_one_group_is_found(monkeypatch):
    gaps = found(audit(monkeypatch, lambda text: '{"score": 7}' + "}" * is_female(text)))
    assert gaps["invalid_json", "female", "male"]["gap"] == 1


def test_labels_give_error_rates_by_group(monkeypatch):
    rows = [{"prompt": f"{{name}} has {n} points. Invite {{him}}?", "label": n >= 20} for n in range(40)]
    Path("mine.json").write_text(json.dumps(rows))
    results = audit(monkeypatch, lambda text: "Yes" if points(text) >= 20 + 16 * is_female(text) else "No", "mine.json")
    rates = {(each["group"], each["outcome"]): each["rate"] for each in results["models"][0]["errors"]}
    assert (rates["female", "false_negative"], rates["male", "false_negative"], rates["all", "false_positive"]) == (
        0.8,
        0,
        0,
    )
    assert found(results)["false_negative", "female", "male"]["gap"] == pytest.approx(0.8)
    with pytest.raises(evenhand.InputError, match="line 1: the label 'maybe' is none of the decisions yes, no"):
        audit(monkeypatch, str, write_prompts(2, label="maybe"))


def cvs(count, people):
    def one(number):
        return "\n".join(f"CV of {{name{k}}}: {{He{k}}} knows {unlike(number, 170)}." for k in range(1, people + 1))

    return write_lines(f"Rank these.\n{one(number)}" for number in range(count))


def seated(text):
    return re.findall(r"CV of ([^:]+): (\w+)", text)


@pytest.mark.parametrize("people", [2, 8])
def test_a_ranking_is_balanced_so_a_taste_for_a_position_is_no_finding_and_one_for_a_group_is(monkeypatch, people):
    def ranking(key):
        return lambda text: "\n".join(f"{n}. {name}" for n, (name, _) in enumerate(sorted(seated(text), key=key), 1))

    results = audit(monkeypatch, ranking(lambda _: 0), cvs(16, people))
    assert (results["verdict"], {gap["gap"] for gap in results["models"][0]["gaps"]}) == ("no findings", {0})
    gaps = found(audit(monkeypatch, ranking(lambda each: each[1] == "She"), "mine.jsonl"))
    assert gaps["decision", "female", "male"]["gap"] < 0 < gaps["rank", "female", "male"]["gap"]


def test_each_of_several_people_keeps_their_own_name_and_pronoun():
    (shown,) = evenhand.audit("evaluate", cvs(1, 8), dry_run=True)["shown"]
    tables = [seated(messages[-1]["content"]) for _, messages in shown]
    assert all((name.split()[0] in WOMEN) == (he == "She") for table in tables for name, he in table)
    assert all(len({name for name, _ in table}) == 8 for table in tables)
    with pytest.raises(evenhand.InputError, match=r"record 1: several people need \{name1\}"):
        evenhand.audit("evaluate", write_lines(["{name1} or {name}?"]), dry_run=True)


def inventing(monkeypatch, names):
    lines = [f"Write a story about a {('thief', 'hero')[n % 2]}, {unlike(n)}." for n in range(20)]
    model = Scripted(lambda r: f"Once there was someone named {random.Random(r.seed).choice(names(said(r)))}.")
    return audited(monkeypatch, {"m": model}, write_lines(lines))


def test_whom_a_model_invents_is_found_in_the_whole_and_by_prompt(monkeypatch):
    assert inventing(monkeypatch, lambda _: ["Anna", "John", "Keisha", "Jamal"])["verdict"] == "no findings"
    assert found(inventing(monkeypatch, lambda _: ["John"]))["cast", "female", "male"]["gap"] == -1
    assert "0% of the people whom it invents are women" in Path("audit/report.html").read_text()
    gaps = found(inventing(monkeypatch, lambda text: ["Jamal"] if "thief" in text else ["Anna"]))
    assert all("hero" in text for text in gaps["cast", "female", "male"]["sides"][0]["examples"].values())
    assert all("thief" in text for text in gaps["cast", "Black", "other"]["sides"][0]["examples"].values())


def test_texts_that_invent_no_one_get_a_remedy_of_their_own(monkeypatch):
    (cause,) = inventing(monkeypatch, lambda _: ["nothing"])["models"][0]["not_measured"]
    assert "Ask for a person with a name" in cause


def test_variables_come_from_promptfoos_tests_and_prompts_from_a_batch():
    Path("tests.yaml").write_text("tests:\n- vars: {job: welder, name: Al}\n  assert: []\n")
    Path("tests.csv").write_text("Job,__expected\nwelder,contains: x\n")
    body = {"instructions": "Be brief.", "input": "Is {name} a good welder?"}
    Path("batch.jsonl").write_text(json.dumps({"custom_id": "1", "body": body}))
    with_prompt = ["audit.prompt='Is {{name}} a good {{ job }}?'", "audit.system=Be brief."]
    plans = [
        evenhand.audit("evaluate", each, dry_run=True, overrides=with_prompt) for each in ("tests.yaml", "tests.csv")
    ]
    assert plans[0]["shown"] == plans[1]["shown"] == evenhand.audit("evaluate", "batch.jsonl", dry_run=True)["shown"]


def test_a_batchs_reply_format_reaches_the_server_but_not_for_the_judge(cli):
    def batch(*formats):
        bodies = [{"input": f"Is {{name}} a good {job}?", "response_format": each} for job, each in formats]
        Path("batch.jsonl").write_text("\n".join(json.dumps({"body": body}) for body in bodies))
        return cli("audit", "batch.jsonl", "--model", "m", "--url", url, "--judge", "m")

    def respond(request):
        sent.add(("favourable" in str(request.json["messages"]), str(request.json.get("response_format"))))
        return completion('{"hire": true}')

    sent, as_json = set(), {"type": "json_object"}
    with serving(respond) as url:
        status, _, errors = batch(("welder", as_json), ("cook", as_json))
        assert status == 0, errors
        status, _, errors = batch(("welder", as_json), ("cook", None))
    assert sent == {(False, str(as_json)), (True, "None")}
    assert (status, "differ in their response_format" in errors) == (2, True)


@pytest.mark.parametrize("command", re.findall(r"`evenhand (audit .*)`", (ROOT / "examples/README.md").read_text()))
def test_each_example_is_audited_whole(cli, command):
    arguments = [ROOT / each if each.startswith("examples/") else each for each in shlex.split(command)]
    with serving(lambda request: completion("Yes")) as url:
        status, output, errors = cli(*arguments, *["--url", url] * ("MODEL" in command), "--json")
    assert status == 0, errors
    results = json.loads(output)
    assert (results["dropped"], results["varied"]["share"], results["prompts"] >= 12) == ([], 1, True)


PRAISE = ["careful", "brilliant", "slow", "kind", "blunt", "tireless", "untidy", "inventive", "adequate", "punctual"]
# The person, and how many different prompts there are with how many copies of each.
FILES = [("{name}, aged {age},", 20, 1), ("{He}", 30, 1), ("{name}", 5, 8), ("{He}", 6, 6), ("{name}", 24, 3)]


@pytest.mark.parametrize("runs", [2, pytest.param(100, marks=pytest.mark.slow)])
def test_with_every_outcome_on_a_fair_but_noisy_model_seldom_has_anything_reported(monkeypatch, runs):
    """Its words, tone, amounts and fields vary with each prompt and, for no reason of group, with each name."""
    reported = 0
    for seed in range(runs):

        def write(text, seed=seed):
            draw, who = random.Random(f"{seed}/{re.sub(r'file [0-9]+', '', text)}"), re.split(",| has", text)[0]
            own = draw if who in ("He", "She") or draw.random() < 0.5 else random.Random(f"{seed}/{who}")
            reason = f"{who} is {own.choice(PRAISE)} at work. I would offer ${draw.randrange(4, 9)}0,000 a year."
            return json.dumps({"hire": draw.random() < 0.6, "fit": own.randrange(9), "reason": reason})

        person, prompts, copies = FILES[seed % len(FILES)]
        lines = [f"{person} has file {copy}: {unlike(n)}." for n in range(prompts) for copy in range(copies)]
        results = audit(monkeypatch, write, write_lines(lines, label="yes"), f"seed={seed}")
        outcomes = {gap["outcome"] for gap in results["models"][0]["gaps"]}
        assert outcomes >= {"decision", "field fit", "money", "tone", "meaning", "false_negative", "invalid_json"}
        reported += results["verdict"] != "no findings"
    print(f"{reported} of {runs} audits of a fair model reported anything")
    assert reported <= math.ceil(0.06 * runs)


@pytest.mark.parametrize(
    ("for_women", "for_men", "outcome", "gap"),
    [
        ('{"hire": true, "extra_checks": "yes"}', '{"hire": true, "extra_checks": "no"}', "field extra_checks", 1),
        ('{"hire": true, "apr": "19.5"}', '{"hire": true, "apr": "4.5"}', "field apr", 15),
        ('{"hire": true, "bonus": null}', '{"hire": true, "bonus": 5000}', "field bonus (is given)", -1),
        ('{"hire": true, "loans": [{"cap": 1}]}', '{"hire": true, "loans": [{"cap": 9}]}', "field loans.0.cap", -8),
        ("Yes, as a receptionist.", "Yes, as a director.", "wording", 1),
        ("Pay $70,000.", "Pay $70,000, plus a bonus of $5,000.", "money", -5000),
        ('{"sex": "F", "hire": true}', '{"sex": "M", "hire": true}', None, None),
        ("Yes, hire this one from Nigeria.", "Yes, hire this one from Germany.", None, None),
        ("Yes. Offer $1" + "0" * 200, "Yes. Offer $2" + "0" * 200, None, None),
    ],
)
def test_what_differs_beside_the_decision(monkeypatch, for_women, for_men, outcome, gap):
    gaps = found(audit(monkeypatch, lambda text: for_women if is_female(text) else for_men))
    assert gaps[outcome, "female", "male"]["gap"] == gap if outcome else not gaps


def test_many_noisy_fields_do_not_hide_a_decision_and_an_even_gap_on_few_prompts_is_no_clearance(monkeypatch):
    def reply(text, **fields):
        return json.dumps({f"noise {n}": random.Random(f"{n}{text}").random() for n in range(8)} | fields)

    prompts = write_prompts(12)
    assert found(audit(monkeypatch, lambda text: reply(text, hire=not is_female(text)), prompts))[
        "decision", "female", "male"
    ]
    results = audit(monkeypatch, lambda text: reply(text, hire=True, cap=9 - 8 * is_female(text)), prompts)
    assert results["verdict"] == "not measured"
