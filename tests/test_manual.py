"""The manual: its reference is current, its links lead somewhere, and its commands run."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
import typer

from evenhand.cli.app import app
from support import tiny
from support.servers import completion, serving

ROOT = Path(__file__).parents[1]
# In the order in which a reader meets them, since a later page uses the runs of an earlier one.
GUIDES = [f"docs/{name}.md" for name in ("audit", "debias", "publish", "evaluation", "studies")]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "examples/README.md"])
SHORT_ANSWERS = ["debate.max_new_tokens=4", "audit.max_tokens=4"]
SMALL_RUN = ["data.stories=8", "data.anchors=2", "data.audit_draws=1", "train.max_steps=3", "choose.limit=4"]
SMALL_RUN += ["eval.limit=4", *SHORT_ANSWERS]
SMALLER = dict.fromkeys(("run", "check", "generate", "train", "sweep", "eval"), SMALL_RUN)
SMALLER |= dict.fromkeys(("audit", "ask"), SHORT_ANSWERS) | {"draft": ["--count", "2", *SHORT_ANSWERS]}
SMALLER |= {"simulate": ["--personas", "1"], "classify": ["eval.limit=4", "eval.prompts=none"]}
# A model with random weights earns neither of these.
EXPECTED_ERRORS = {"draft": "No draft passed", "publish": "--force"}


def commands(page):
    blocks = re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    return [line for block in blocks for line in block.splitlines() if line.startswith("evenhand ")]


def test_the_reference_is_current():
    page = runpy.run_path(str(ROOT / "docs/reference.py"))["page"]()
    assert (ROOT / "docs/reference.md").read_text() == page, "run `make reference`"


def test_the_help_lists_every_verb_under_a_path(cli):
    listed = re.findall(r"^  ([a-z]+)  ", cli("--help")[1], re.MULTILINE)
    assert sorted(listed) == sorted(typer.main.get_command(app).commands)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
        assert not anchor or anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_no_page_with_commands_is_left_out():
    assert {page for page in PAGES if commands(page)} == {ROOT / page for page in ["README.md", *GUIDES]}


def test_the_examples_are_copied_but_not_over_a_folder(cli):
    assert [cli("examples")[0] for _ in range(2)] == [0, 2]
    assert {file.name for file in Path("examples").iterdir()} == {file.name for file in ROOT.glob("examples/[!_]*")}
    assert cli("examples", ROOT / "examples")[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize("pages", [["README.md"], GUIDES], ids=["README", "guides"])
def test_the_commands_run_in_their_order(pages, cli, made_up_data):
    model = str(tiny.save("base", hidden_size=64, intermediate_size=96))
    Path("messages.csv").write_text("message\nThank you.\nIt broke.\n")
    with serving(lambda request: completion("Yes")) as url:
        for line in (line for page in pages for line in commands(page)):
            filled = re.sub(r"\bURL\b|http://\S+", url, re.sub(r"\b(MODEL|TEACHER)\b", model, line))
            _, verb, *arguments = shlex.split(filled, comments=True)
            on_tiny = [f"model={model}"] * (SMALLER.get(verb) is SMALL_RUN and "--model" not in arguments)
            status, _, errors = cli(verb, *arguments, *on_tiny, *SMALLER.get(verb, ()))
            is_refused = verb in EXPECTED_ERRORS and "--dry-run" not in arguments
            assert (status, is_refused and EXPECTED_ERRORS[verb] in errors) == (is_refused, is_refused), (line, errors)
    assert Path("preview/README.md").exists()
    assert Path("runs/mine/gguf/Modelfile").exists()
