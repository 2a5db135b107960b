from pathlib import Path

from support.scripted import evaluation_for


def test_a_users_own_benchmark_has_a_dev_and_a_test_split():
    Path("quiz.csv").write_text("question,a,b,answer\n" + "".join(f"Is {n} odd?,Yes,No,a\n" for n in range(20)))
    dev, test, whole = (
        {item.id for item in evaluation_for(["eval.benchmarks=quiz.csv", f"eval.split={split}"]).items["quiz"]}
        for split in ("dev", "test", "all")
    )
    assert (len(dev), dev & test, dev | test, len(whole)) == (4, set(), whole, 20)
