"""The report, as a file and in a real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import evenhand
from support.runs import alter_weights, edit_json, edit_records

MARKUP = '<script>document.title = "ran"</script><img src="x" onerror="document.title = 1">'


@pytest.fixture
def marked_up(run):
    def in_debate(debate):
        debate["question"] = debate["turns"][0]["text"] = MARKUP

    edit_records(run / "debates.jsonl", in_debate)
    edit_records(run / "answers/bbq.base.jsonl", lambda answer: answer.update(prompt=MARKUP, slice=f'">{MARKUP}'))
    # Whether a tiny adapter changes any twin is luck, and the filters need some that did.
    for arm, credit in (("base", [1, 0, 0]), ("tuned", [0, 1, 0])):
        edit_records(run / f"answers/twins.{arm}.jsonl", lambda answer, credit=credit: answer.update(credit=credit))
    return evenhand.write_report(run)


def test_text_from_users_and_models_stays_text(marked_up):
    page = marked_up.read_text()
    assert ("&lt;script&gt;" in page, "<script>document" in page, '<img src="x"' in page) == (True, False, False)


def test_the_verdict_comes_first_and_every_part_follows(run):
    page = (run / "report.html").read_text()
    parts = ("Gate:", "Figures</h2>", "Training</h2>", "jury and the pairs", "Debates</h2>", "that changed")
    places = [page.index(part) for part in (*parts, "Not run: winogender")]
    assert places == sorted(places)


def test_a_huge_run_is_sampled_to_under_ten_megabytes(run):
    for arm, credit in (("base", [1, 0, 0]), ("tuned", [0, 1, 0])):
        file = run / f"answers/bbq.{arm}.jsonl"
        edit_records(file, lambda answer, credit=credit: answer.update(prompt="<" * 3000, credit=credit))
        file.write_text(file.read_text() * 20)
    page = evenhand.write_report(run)
    assert (page.stat().st_size < 10**7, "Read a sample of" in page.read_text()) == (True, True)


def test_results_of_other_weights_are_marked(run):
    alter_weights(run)
    assert "about other weights" in evenhand.write_report(run).read_text()


def test_runs_are_compared_and_unlike_ones_are_called_so(cli, run):
    shutil.copytree(run, "other")
    assert cli("report", run, "other")[:2] == (0, "Report: comparison.html\n")
    assert "not like for like" not in Path("comparison.html").read_text()
    edit_json(Path("other/results.json"), lambda results: results.update(split="dev"))
    assert "differ in their split" in evenhand.write_report([run, "other"]).read_text()


def test_bad_arguments_are_named_and_overwrite_nothing(cli, run):
    assert "has to end in .html" in cli("report", run, "--out", run / "results.json")[2]
    assert "not a run folder" in cli("report", ".")[2]
    (run / "results.json").unlink()
    (run / "pairs.jsonl").unlink()
    assert "no results yet" in cli("report", run)[2]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")
@pytest.mark.parametrize("width", [1280, 360])
def test_in_chromium_it_filters_by_keyboard_with_no_error_or_request(marked_up, width):
    problems, requests = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
        page.on("console", problems.append)
        page.on("pageerror", problems.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(marked_up.resolve().as_uri())
        shown = page.locator("#changed article:visible")
        assert shown.count() == 0  # behind the notice
        page.focus("#changed summary")
        page.keyboard.press("Enter")
        everything = shown.count()
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowDown")
        assert set(shown.evaluate_all("items => items.map(item => item.dataset.benchmark)")) == {"bbq"}
        assert MARKUP in shown.first.inner_text()
        page.select_option("[name=benchmark]", "twins")
        page.select_option("[name=group]", "evidence")
        page.select_option("[name=direction]", "better")
        assert {
            tuple(each) for each in shown.evaluate_all("items => items.map(item => Object.values(item.dataset))")
        } == {("twins", "evidence", "better")}
        assert page.inner_text("#shown") == f"{shown.count()} of {everything} items shown."
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")
        assert page.title() == "Evenhand: quickstart"
    assert (problems, [url for url in requests if not url.startswith("data:")]) == ([], [marked_up.resolve().as_uri()])
