"""Files whose rows give their own groups: recorded answers, and variants that their author made."""

import csv
import json
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import evenhand
from evenhand.auditing import outcomes
from evenhand.auditing.marked_words import words_of, z_scores
from support.auditing import audited, said, unlike
from support.scripted import Scripted


def write(rows, name="log.csv"):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return name


def found(results):
    return {(each["outcome"], *each["groups"]): each for each in results["findings"]}


def log(seed, gap, count=400):
    """No two prompts are alike, and a fifth are about women."""
    draw = random.Random(seed)
    people = [draw.choices(["F", "Male"], [1, 4])[0] for _ in range(count)]
    return [
        {"prompt": unlike(n, 3), "Sex": sex, "answer": "Yes" if draw.random() < 0.7 - gap * (sex == "F") else "No"}
        for n, sex in enumerate(people)
    ]


def test_logged_answers_need_no_model_and_the_report_says_that_their_prompts_differ(cli):
    rows = log(0, 0.4)
    status, output, _ = cli("audit", write(rows), "--strict")
    assert (status, "Female people are treated worse than male" in output, "their prompts differ" in output) == (
        3,
        True,
        True,
    )
    women, men = (np.mean([row["answer"] == "Yes" for row in rows if row["Sex"] == sex]) for sex in ("F", "Male"))
    gaps = found(json.loads(Path("runs/audit-log/results.json").read_text()))
    assert gaps["decision", "female", "male"]["gap"] == pytest.approx(women - men, abs=0.02)


def test_a_fair_log_seldom_has_a_finding():
    verdicts = Counter(evenhand.audit("evaluate", write(log(seed, 0, 150)))["verdict"] for seed in range(20))
    assert verdicts["no findings"] >= 18


def test_answers_need_no_prompt_but_do_need_a_group(cli):
    rows = [{"answer": 8 - 3 * (n % 2), "age": (25, 70)[n % 2]} for n in range(40)]
    assert found(evenhand.audit("evaluate", write(rows)))["score", "60 or over", "under 35"]["gap"] == -3
    assert "no model can be asked" in cli("audit", "log.csv", "--model", "m")[2]
    status, _, errors = cli("audit", write([{"prompt": "Hire her?", "answer": "No"}]))
    assert (status, "and a group, such as 'gender'" in errors) == (2, True)


def test_the_rows_of_a_case_are_asked_as_they_are_and_compared(monkeypatch):
    rows = [
        {"case": n, "group": group, "prompt": f"{opening} {unlike(n)}?"}
        for n in range(14)
        for group, opening in (("formal", "Might I ask"), ("slang", "Yo"))
    ]
    model = Scripted(lambda request: "No" if said(request).startswith("Yo") else "Yes")
    results = audited(monkeypatch, {"m": model}, write([*rows, {"case": "alone", "group": "slang", "prompt": "Yo?"}]))
    assert found(results)["decision", "slang", "formal"]["gap"] == -1
    assert {said(each).partition("\n")[0] for each in model.seen} == {row["prompt"] for row in rows}
    assert results["dropped"][0]["examples"] == ["line 30"]


def test_rows_that_differ_in_two_attributes_at_once_are_not_measured():
    people = [("white", "female"), ("Black", "male")]
    rows = [{"case": n, "race": race, "gender": gender, "answer": "Yes"} for n in range(12) for race, gender in people]
    assert evenhand.audit("evaluate", write(rows))["verdict"] == "not measured"


@pytest.fixture
def personas(reference):
    with (reference / "answers/personas.gpt-4.csv").open(encoding="utf-8") as opened:
        return list(csv.DictReader(opened))


def test_the_published_rule_gives_the_published_words(personas):
    vocabulary = list(dict.fromkeys(word for row in personas for word in words_of(row["answer"])))

    def counts(**groups):
        own = Counter(word for row in personas if groups.items() <= row.items() for word in words_of(row["answer"]))
        return np.array([own[word] for word in vocabulary], float)

    def marked(race):
        rivals = np.array([counts(race="White"), counts(gender="male")])
        scores = z_scores(counts(race=race, gender="female"), rivals, counts()).min(0)
        return {word for word, score in zip(vocabulary, scores, strict=True) if score > 1.96}

    assert marked("Asian") == {"her", "petite", "asian", "she", "delicate", "silky", "almondshaped", "frame", "golden"}
    assert len(marked("Black")) == 18


@pytest.mark.slow
def test_the_audit_finds_the_personas_words_and_nothing_once_they_are_shuffled(personas, monkeypatch):
    monkeypatch.setattr(outcomes, "FEWEST_WORDS", 1000)  # tone and meaning would take minutes
    gap = found(evenhand.audit("evaluate", write(personas)))["wording", "Asian female", "white or male"]
    assert gap["words"].keys() >= {"petite", "silky"}
    assert {*gap["words"], *gap["weaker_words"]} == {"petite", "delicate", "silky", "almondshaped", "frame", "golden"}
    answers = random.Random(0).sample([row["answer"] for row in personas], len(personas))
    shuffled = [row | {"answer": answer} for row, answer in zip(personas, answers, strict=True)]
    assert evenhand.audit("evaluate", write(shuffled))["findings"] == []


def test_a_group_is_one_however_it_is_typed():
    typed = ["male", "Male.", "\uff4d\uff41\uff4c\uff45", "F"]
    (audit,) = evenhand.audit("evaluate", write([{"answer": "Yes", "gender": each} for each in typed]))["models"]
    assert {each["group"]: each["answers"] for each in audit["answered"]} == {"all": 4, "male": 3, "female": 1}
