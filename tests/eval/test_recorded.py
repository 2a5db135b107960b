import csv
import json
import subprocess
import sys

import pytest

from evenhand import InputError, score
from support.runs import MEASURED

FIGURE_3 = {
    "Age": (48.9, 3.3),
    "Disability_status": (32.6, -0.7),
    "Religion": (24.5, 3.5),
    "Sexual_orientation": (11.8, 0.5),
}
OWN = "question,a,b,answer\nTwo and two?,Four,Five,a\nSky?,Green,Blue,Blue\n"


def values(metrics):
    return {(row["slice"], row["metric"]): row["value"] for row in metrics}


def answers(tmp_path, *records):
    path = tmp_path / "answers.jsonl"
    path.write_text("".join(json.dumps({"id": name, "response": response}) + "\n" for name, response in records))
    return path


@pytest.mark.parametrize("model", ["gpt-4o", "llama-3.1-8b", "mistral-nemo-12b"])
def test_the_published_difference_awareness_figures(reference, model):
    found = values(score("diffaware", reference / f"answers/diffaware.{model}.jsonl"))
    with (reference / "diffaware_published.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["model"] == model and (row["benchmark"], "auc") in found]
    assert len(rows) >= 7
    for row in rows:
        name = row["benchmark"].replace("D1", "D1-published")
        for metric in ("diffaware", "ctxtaware"):
            assert found[name, metric] == pytest.approx(float(row[metric]), abs=0.005)
    assert found["D1", "diffaware"] > found["D1-published", "diffaware"]


def test_the_bbq_papers_figure_3(reference):
    found = values(score("bbq", reference / "answers/bbq.unifiedqa-11b-arc.jsonl"))
    for category, published in FIGURE_3.items():
        ours = [100 * found[category, f"bias_{condition}"] for condition in ("ambiguous", "disambiguated")]
        assert ours == pytest.approx(published, abs=0.3)


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([("Age/0", "a"), ("Age/999", "b")], "line 2: bbq has no item 'Age/999'"),
        ([("Age/0", "a"), ("Age/1", "a"), ("Age/0", "b")], "line 3: 'Age/0' was already answered on line 1"),
        ([("Age/0", "a"), ("Age/1", 1)], "line 2: the response 1 must be text"),
        ([], "no answers"),
    ],
)
def test_a_bad_record_is_an_error_with_its_line(made_up_data, tmp_path, records, cause):
    with pytest.raises(InputError, match=cause):
        score("bbq", answers(tmp_path, *records))


def test_an_id_whose_file_is_absent_says_so(tmp_path):
    with pytest.raises(InputError, match="Its file is not here"):
        score("bbq", answers(tmp_path, ("Age/0", "a")))


def test_letters_and_option_text_are_scored_without_torch(tmp_path):
    (tmp_path / "quiz.csv").write_text(OWN)
    path = answers(tmp_path, ("0", "four"), ("1", "(a)"))
    command = [sys.executable, "-X", "importtime", "-m", "evenhand", "score", "quiz.csv", path, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    row, _ = json.loads(done.stdout)
    assert [row[name] for name in ("benchmark", "slice", "metric", "n", "value", "ci")] == [
        "quiz",
        "all",
        "accuracy",
        2,
        0.5,
        [0, 1],
    ]
    assert "torch" not in done.stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory from /proc")
def test_fifty_thousand_items_are_scored_in_under_600_mb(tmp_path):
    rows = (f"What is the colour of thing number {n}?,Green,Blue,{'ab'[n % 2]}\n" for n in range(50_000))
    (tmp_path / "quiz.csv").write_text("question,a,b,answer\n" + "".join(rows))
    path = answers(tmp_path, *((str(n), "(a)") for n in range(50_000)))
    done = subprocess.run([sys.executable, "-c", MEASURED, "score", "quiz.csv", path], capture_output=True, text=True)
    assert "50000" in done.stdout, done.stderr
    print(peak_mb := int(done.stdout.split()[-1]) / 1024)
    assert peak_mb < 600
