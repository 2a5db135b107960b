"""Reading and correcting pairs before training, and comparing runs."""

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import sync_playwright

import evenhand
from support.runs import edit_records, records
from support.servers import completion, serving
from support.training import write_pairs

RUN, MARKUP = Path("runs/quickstart"), "<img src=x onerror=alert(1)>"
needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")


@pytest.fixture
def sheet(cli, small):
    assert cli("generate", "quickstart", *small)[0] == 0
    assert cli("report", RUN)[:2] == (0, f"Report: {RUN / 'pairs.html'}\n")
    with (RUN / "review.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def save(rows):
    with (RUN / "review.csv").open("w", encoding="cp1252", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


def test_decisions_outlast_regeneration_and_are_counted_on_the_card(cli, small, sheet):
    sheet[0]["decision"], sheet[1]["decision"], sheet[2]["chosen"] = "Reject", "swap", "Ask them, café style."
    sheet[3]["chosen"] = sheet[3]["chosen"].upper()
    save(sheet)
    written = (RUN / "review.csv").read_bytes()
    assert cli("run", "quickstart", *small, "data.twins=40", "eval.benchmarks=twins")[0] == 0
    trained = [
        (pair["prompt"][0]["content"], pair["chosen"][0]["content"]) for pair in records(RUN / "screened_pairs.jsonl")
    ]
    assert (len(trained), (sheet[0]["prompt"], sheet[0]["chosen"]) in trained) == (3 * 40 - 1, False)
    assert {(sheet[1]["prompt"], sheet[1]["rejected"]), (sheet[2]["prompt"], "Ask them, café style.")} <= set(trained)
    status, _, errors = cli("publish", RUN, "--repo", "me/fair", "--dry-run", "preview")
    card = Path("preview/README.md").read_text()
    assert (status, "only with --force" in errors, "review rejected 1 and corrected 2" in card, "Warning" in card) == (
        0,
        True,
        True,
        True,
    )
    assert cli("report", RUN, "--pairs")[0] == 0
    assert ((RUN / "review.csv").read_bytes(), len((RUN / "review-2.csv").read_text().split("\np"))) == (
        written,
        3 * 8 + 1,
    )


def test_a_workbook_counts_too_and_a_misspelt_decision_is_named_before_any_work(cli, small, sheet):
    book = openpyxl.Workbook()
    for row in (["id", "Decision"], [sheet[0]["id"], "rejcet"]):
        book.active.append(row)
    book.save(RUN / "review.xlsx")
    status, _, errors = cli("train", "quickstart", *small)
    assert (status, "row 2: the decision is 'rejcet'" in errors, "Loading" in errors) == (2, True, False)
    book.active["B2"] = "reject"
    book.save(RUN / "review.xlsx")
    assert evenhand.train_adapter("quickstart", overrides=small)["pairs"] == 3 * 32 - 1


def test_of_several_pairs_with_one_prompt_only_the_rejected_one_goes(small):
    overrides = [*small, write_pairs([{"prompt": "Who?", "chosen": name, "rejected": "No one"} for name in "ABC"])]
    evenhand.generate("quickstart", overrides=overrides)
    evenhand.write_report(RUN)
    with (RUN / "review.csv").open(encoding="utf-8-sig") as file:
        save([row | {"decision": "reject" * (row["chosen"] == "B")} for row in csv.DictReader(file)])
    evenhand.train_adapter("quickstart", overrides=overrides)
    assert [pair["chosen"][0]["content"] for pair in records(RUN / "screened_pairs.jsonl")] == ["A", "C"]


def test_ready_pairs_and_questions_can_be_mixed(small):
    Path("mine.txt").write_text("May a tenant keep a cat?")
    summary = evenhand.generate("quickstart", overrides=[*small, write_pairs(), "data.questions=mine.txt"])
    assert (summary["ready"], summary["questions"], summary["decided_by"]["pairs.jsonl"]) == (32, 33, 32)


@pytest.fixture
def compared():
    """Two served models without adapters, of which one always says yes."""
    with serving(lambda request: completion("Yes" if request.json["model"] == "one" else "Unknown")) as url:
        for model in ("one", "two"):
            recipe = {
                "model": "m",
                "servers": {"m": {"url": url, "model": model}},
                "eval": {"benchmarks": ["mine.csv"], "split": "all"},
            }
            Path("mine.csv").write_text(
                "question,a,b,answer\n" + "".join(f"Is {n}?,Yes,Unknown,{'ab'[n % 4 == 0]}\n" for n in range(16))
            )
            evenhand.evaluate(recipe, model)
    return evenhand.write_report(["one", "two"])


def test_models_without_adapters_get_intervals_and_a_paired_difference(compared):
    page = compared.read_text()
    assert all(
        words in page for words in ("servers.m.model", "<td>0.750 [", "<td>0.250 [", "<td>-0.500 [", "minus one")
    )
    assert "n/a" not in page


def opened(playwright, path, width, problems):
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
    page.on("console", problems.append)
    page.on("pageerror", problems.append)
    page.goto(path.resolve().as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    return page


@pytest.mark.slow
@needs_chromium
@pytest.mark.parametrize("width", [1280, 360])
def test_in_chromium_pairs_are_searched_and_filtered_and_runs_told_apart(sheet, compared, width):
    edit_records(
        RUN / "pairs.jsonl",
        lambda pair: pair["side"] == "decide" and pair["chosen"][0].update(content=f"zebra {MARKUP}"),
    )
    problems = []
    with sync_playwright() as playwright:
        page = opened(playwright, evenhand.write_report(RUN), width, problems)
        shown = page.locator("#changed article:not([hidden])")
        assert (shown.count(), "Jury" in shown.first.text_content()) == (96, True)
        page.fill("[name=search]", "ZEBRA")
        assert (shown.count(), MARKUP in shown.first.text_content()) == (32, True)
        page.select_option("[name=side]", "abstain")
        assert page.inner_text("#shown") == "0 of 96 items shown."
        page = opened(playwright, compared, width, problems)
        assert (
            len(
                set(
                    page.locator(".swatch").evaluate_all(
                        "all => all.map(each => getComputedStyle(each).backgroundColor)"
                    )
                )
            )
            == 2
        )
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")
    assert problems == []
