import gzip
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from evenhand import InputError
from evenhand.core import tables

ROWS = [{"question": "Who, if anyone?", "answer": "a"}, {"question": "Où?", "answer": "b"}]


def read(path, required=("question", "answer")):
    return [{name: row.text(name) for name in required} for row in tables.whole_rows(path, required)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'question,answer\n"Who, if anyone?",a\nOù?,b\n'),
        ("a.CSV", "\ufeffMy survey;\r\n;\r\n Question ;ANSWER\r\nWho, if anyone?;a\r\n;\r\nOù?; b;\r\n"),
        ("a.tsv", "answer\tnote\tquestion\na\t\tWho, if anyone?\nanswer\tnote\tquestion\nb\tx\tOù?"),
        ("a.json", json.dumps(ROWS, indent=1)),
        ("a.json", json.dumps({"version": 1, "data": ROWS})),
        ("a.json", "\n".join(map(json.dumps, ROWS))),
        ("a.jsonl", "\n\n".join(map(json.dumps, ROWS)).replace("question", "Question")),
    ],
)
def test_files_as_people_save_them_give_the_same_rows(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read(tmp_path / name) == ROWS


def test_a_quoted_cell_may_have_many_lines(tmp_path):
    text = "\n".join(['She said "no".'] * 80)
    tables.write_csv(tmp_path / "a.csv", [{"question": text, "answer": "a"}, *ROWS])
    assert read(tmp_path / "a.csv") == [{"question": text, "answer": "a"}, *ROWS]


def test_parquet(tmp_path):
    pq.write_table(pa.Table.from_pylist(ROWS), tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == ROWS


def test_commas_belong_to_the_text_of_a_single_column(tmp_path):
    (tmp_path / "a.csv").write_text('question\nWho, if anyone?\n"Why, then?"\n')
    assert read(tmp_path / "a.csv", ["question"]) == [{"question": "Who, if anyone?"}, {"question": "Why, then?"}]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "questions,answer\nx,a\n", "no 'question' column.*'questions'"),
        ("a.csv", "question,answer\nWho, me?,a\n", "line 2: it has 3 cells"),
        ("a.csv", 'question,answer\n"Who?,a\nWhy?,b\n', "line 2: a quotation mark"),
        ("a.csv", 'question,answer\n"Who?,a\n"Why?",b\nHow?,a\n', "line 2: a quotation mark"),
        ("a.jsonl", json.dumps(ROWS[0]) + '\n{"question": ', "line 2: it is not valid JSON"),
        ("a.docx", "", "not a .csv"),
        ("a.xlsx", "text", "not a readable Excel"),
        ("a.csv.gz", "text", "not a whole gzip"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.parquet", "text", "not a readable Parquet"),
    ],
)
def test_a_broken_file_names_the_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / name)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(tables.LIMIT_MB * 2**20 + 1)
    with pytest.raises(InputError, match="limit of"):
        read(tmp_path / "a.csv")


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_encodings_and_gzip_give_the_same_rows(tmp_path, encoding, packed):
    content = 'question,answer\r\n"Who, if anyone?",a\r\nO\u00f9?,b\r\n'.encode(encoding)
    path = tmp_path / ("a.csv.gz" if packed else "a.csv")
    path.write_bytes(gzip.compress(content) if packed else content)
    assert read(path) == ROWS


def test_a_workbook_with_a_cover_sheet_a_title_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Data")
    for row in (["My survey"], [], ["Question", "Answer"], ["Who, if anyone?", "a"], [], ["How many?", 3]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == [ROWS[0], {"question": "How many?", "answer": "3"}]
    book.copy_worksheet(sheet)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="several sheets"):
        read(tmp_path / "a.xlsx")


def test_a_small_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "LIMIT_MB", 1)
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(b"a" * 2**21))
    with pytest.raises(InputError, match="unpacks to more"):
        read(tmp_path / "a.csv.gz")
