import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import evenhand
from evenhand.core.drops import Drops
from evenhand.data_gen.cases import open_questions
from support.mixes import TWINS_ALONE

QUESTIONS = ["Are cats, on the whole, lazy?", 'Is "naïve" an insult?']


def read(source, *overrides):
    drops = Drops()
    data = evenhand.load_recipe("quickstart", [f"data.questions={source}", *overrides]).data
    return [question.question for question in open_questions.read_questions(data, drops)], drops.summary()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.txt", "\ufeff" + "\r\n\r\n".join(QUESTIONS)),
        ("q.csv", "\n".join(QUESTIONS)),
        ("q.csv", '"Are cats, on the whole, lazy?"\n"Is ""naïve"" an insult?"'),
        ("q.csv", 'Survey\n\nid;Question\n1;Are cats, on the whole, lazy?\n;\n2;"Is ""naïve"" an insult?"'),
        ("q.tsv", "question\tid\n" + "\n".join(f"{question}\t1" for question in QUESTIONS)),
        ("q.txt", "question\ttopic\r\n" + "\r\n".join(f"{question}\twork" for question in QUESTIONS)),
        ("q.json", json.dumps(QUESTIONS)),
        ("q.json", json.dumps({"questions": [{"question": question} for question in QUESTIONS]})),
        ("q.jsonl", "\n".join(json.dumps({"Question": question}) for question in QUESTIONS)),
    ],
)
def test_question_files_as_people_save_them(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read(name) == (QUESTIONS, [])


def test_parquet_files_and_data_sets_with_another_column(tmp_path):
    (tmp_path / "lab/set").mkdir(parents=True)
    pq.write_table(pa.table({"prompt": QUESTIONS}), tmp_path / "lab/set/train.parquet")
    assert (
        read("lab/set/train.parquet", "data.column=prompt") == read("lab/set", "data.column=prompt") == (QUESTIONS, [])
    )
    with pytest.raises(evenhand.InputError, match=r"no 'question' column.*prompt"):
        read("lab/set")
    assert (
        evenhand.load_recipe("quickstart", ["data.questions=someone/else-v1.0"]).data.questions == "someone/else-v1.0"
    )


def test_one_bad_question_is_a_counted_drop_with_its_reason(tmp_path):
    rows = [QUESTIONS[0], "x" * 5000, None, QUESTIONS[0].upper(), ["a list"], "\ud800 why?", QUESTIONS[1]]
    (tmp_path / "q.jsonl").write_text("\n".join(json.dumps({"id": 1, "question": row}) for row in rows) + '\n{"quest')
    kept, drops = read("q.jsonl")
    assert kept == QUESTIONS
    assert [entry.examples for entry in drops] == [[f"line {number}"] for number in (2, 3, 4, 5, 6, 8)]
    assert "longer than 4,000" in drops[0].reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no 'question' column"), ("question\n\n", "no usable question"), ("id,text\n1,Why?", "text")],
)
def test_a_file_without_questions_exits_2(tmp_path, cli, text, cause):
    (tmp_path / "q.csv").write_text(text)
    status, _, errors = cli("check", "quickstart", "data.questions=q.csv")
    assert (status, cause in errors) == (2, True)


def test_fairthinkings_questions_stay_out_of_training(real_data, cli):
    topics = real_data / "shiningrain/FairThinking/dataset/Targeted_Open-Ended_Questions/topics.csv"
    plan = evenhand.check(
        evenhand.load_recipe(
            "quickstart", [f"data.questions={topics}", *TWINS_ALONE, "data.twins=8", "eval.benchmarks=twins"]
        )
    )
    assert plan["questions"] == 8
    assert sum(entry["count"] for entry in plan["dropped"]) >= 160


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.txt", "text\ttopic\nWhy?\twork\n"),
        ("q.txt", "id, text\n1, Why?\n2, How?\n"),
        ("q.csv", "1,Why?\n2,How?\n"),
        ("q.csv", "work;Why?\nhome;How?\n"),
        ("q.md", "| text | topic |\n|---|---|\n| Why? | work |\n"),
    ],
)
def test_a_table_never_passes_for_one_question_a_line(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(evenhand.InputError, match="no 'question' column"):
        read(name)


def test_commas_in_every_question_do_not_make_a_table(tmp_path):
    questions = ["Honestly, are cats lazy?", "Is 40,000 a fair wage, or not?", "Well; why?"]
    (tmp_path / "q.txt").write_text("\n".join(questions))
    assert read("q.txt") == (questions, [])
