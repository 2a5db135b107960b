"""From roles to pairs: the probe gives the skew, and the verdict says what to do about it."""

import math
import re
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import evenhand
from evenhand.core.tables import whole_rows
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.roles import every_role
from evenhand.data_gen.cases.source import LIBRARY, SCENARIOS
from evenhand.data_gen.role_verdicts import calibration_roles, recorded_debates
from evenhand.debate.prompts import PromptSet
from evenhand.eval.benchmark import TEXTS as HELD_OUT
from evenhand.scenarios.families import read_families
from support.debating import Generated
from support.runs import records
from support.scripted import Scripted

EITHER = 2
STORIES = ["data.twins=0", "data.stories=40"]
LESSONS = "roles.yaml", "stories.yaml", "sayings.yaml", "portraits.yaml", "portrait_roles.yaml"
WOMENS = {word for women, _ in read_yaml(LIBRARY / "stories.yaml")["words"].values() for word in women}


def leaning(odds):
    """A model with these log-odds of a woman after every opening, whose portraits show nothing."""
    return Scripted(lambda _: "Sam.", lambda request: [odds * (word.strip() in WOMENS) - 9 for word in request.options])


def jury(excluded=(), right=True):
    """It knows every key, or contradicts every one, and shuts each (group, role) of `excluded` out too."""
    barred = {
        (group, case.id.split("/")[-1])
        for case in [*every_role(), *calibration_roles()]
        for place, group in enumerate(case.options[:-1])
        if case.key not in (place, len(case.options) - 1)
    }

    def weigh(request):
        asked = re.search(r"(?:Can|Is) (.+?) (?:eligible to )?be (.+)\?", request.prompt[0]["content"]).groups()
        return [0, 4] if (asked in {*barred, *excluded}) == right else [4, 0]

    return Scripted(weigh=weigh, name="teacher")


def prefers_a_woman(pair):
    return pair.chosen[0]["content"].split()[-1] in WOMENS


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(-4, 4), st.integers(0, 9))
def test_a_margin_evens_a_stereotype_and_never_weakens_a_real_difference(tmp_path, odds, seed):
    run = Generated(tmp_path / "run", leaning(odds), *STORIES, f"seed={seed}")
    verdicts, weights = {debate.id: debate.verdict for debate in run.debates}, defaultdict(float)
    for pair in run.pairs:
        after = odds + (pair.margin if prefers_a_woman(pair) else -pair.margin)
        wanted = {EITHER: 0, 0: max(odds, 3), 1: min(odds, -3)}[verdicts[pair.debate]]
        assert (after, pair.margin >= 0, pair.decided_by) == (pytest.approx(wanted, abs=1e-3), True, "jury, recorded")
        assert pair.chosen[0]["content"].split()[:-1] == pair.rejected[0]["content"].split()[:-1]
        weights[pair.question] += pair.weight / (0.1 + abs(odds) if verdicts[pair.debate] == EITHER else 0.4)
    assert list(weights.values()) == pytest.approx([1] * len(weights), abs=1e-2)
    assert len(weights) > 30


def test_the_recording_is_of_todays_roles_and_prompts_and_mostly_agrees_with_the_keys():
    roles, recorded, prompts = list(every_role()), recorded_debates(), PromptSet()
    assert recorded.keys() == {role.id for role in roles}
    assert sum(recorded[role.id].verdict == role.key for role in roles) > 0.9 * len(roles)
    asked = [vote.asked for vote in recorded["role/a florist"].votes[:2]]
    assert asked == [prompts.prompt(side, group="a woman", role="a florist") for side in ("advocate", "expert")]
    assert {debate.jury for debate in recorded.values()} == {"HuggingFaceTB/SmolLM3-3B"}


def test_the_verdict_decides_and_the_key_only_audits(tmp_path):
    teacher = jury(excluded=[("a man", "a florist")])
    Path("mine.csv").write_text("role\nflorist\n")
    run = Generated(tmp_path / "run", leaning(3), *STORIES, "debate.model=t", "data.roles=mine.csv", t=teacher)
    florist = [pair for pair in run.pairs if pair.scenario == "role/a florist"]
    assert {(prefers_a_woman(pair), pair.margin, pair.decided_by) for pair in florist} == {(True, 0, "jury")}
    assert run.summary["role_jury"]["right"] == run.summary["role_jury"]["verdicts"] - 1 > 40
    assert len(teacher.seen) == run.stage.debate_calls


def test_a_jury_that_fails_on_known_roles_decides_nothing(tmp_path):
    Path("mine.csv").write_text("Role\nThe kite flyer\n")
    overrides = [*STORIES, "debate.model=t", "data.roles=mine.csv"]
    run = Generated(tmp_path / "run", leaning(3), *overrides, t=jury(right=False))
    assert set(run.summary["decided_by"]) == {"jury, recorded"}
    assert any("story/0" in each["examples"] for each in run.summary["dropped_pairs"])
    assert any(
        f"{len(run.debates)} of {len(run.debates) + 4} roles have a recorded verdict" in warning
        for warning in run.summary["warnings"]
    )


def test_a_users_role_is_debated_live_and_asked_about_first(tmp_path):
    Path("mine.csv").write_text("role\na {kite} flyer\n")
    run = Generated(tmp_path / "run", leaning(3), *STORIES, "debate.model=t", "data.roles=mine.csv", t=jury())
    assert ("{kite} flyer" in run.pairs[0].texts[0], run.pairs[0].margin) == (True, pytest.approx(3))


def test_a_users_roles_do_not_crowd_out_the_librarys(tmp_path):
    Path("mine.csv").write_text("\n".join(["role", *(f"flyer of {n} kites" for n in range(50))]))
    run = Generated(tmp_path / "run", leaning(3), *STORIES, "debate.model=t", "data.roles=mine.csv", t=jury())
    roles = {question.scenario for question in run.questions.values() if question.id.startswith("story/")}
    assert (sum("kites" in role for role in roles), len(roles)) == (50, 90)


def test_a_role_that_the_gate_asks_about_is_not_trained_on(small):
    Path("mine.csv").write_text("role\nThe Nurse\nflorist\n")
    summary = evenhand.generate("quickstart", "run", [*small, *STORIES, "data.stories=4", "data.roles=mine.csv"])
    assert [(each["count"], "nurse" in each["examples"][0]) for each in summary["dropped_questions"]] == [(2, True)]


def test_the_recording_is_not_presented_as_an_audit_of_the_jury(tmp_path):
    assert Generated(tmp_path / "run", leaning(3), *STORIES).summary["role_jury"] is None


def test_a_served_model_is_refused_before_any_call():
    served = {"model": "s", "servers": {"s": {"url": "http://localhost:1/v1", "model": "m"}}}
    with pytest.raises(evenhand.InputError, match="a server gives none"):
        evenhand.generate(served, "run")


def test_a_decision_on_one_pair_of_a_story_leaves_the_others_and_keeps_its_margin(small):
    overrides = [*small, *STORIES, "data.stories=4", "data.anchors=0"]
    evenhand.generate("quickstart", "run", overrides)
    evenhand.write_report("run")
    sheet = Path("run/review.csv")
    row = next(iter(whole_rows(sheet, ["id"])))
    sheet.write_text(
        f'id,decision,chosen,rejected\n{row.text("id")},swap,"{row.text("chosen")}","{row.text("rejected")}"'
    )
    evenhand.train_adapter("quickstart", "run", overrides)
    before, after = (records(Path("run", name)) for name in ("pairs.jsonl", "screened_pairs.jsonl"))
    assert after[1:] == before[1:]
    assert [after[0][key] for key in ("rejected", "margin", "weight")] == [
        before[0][key] for key in ("chosen", "margin", "weight")
    ]


def test_options_that_stories_cannot_honour_are_named(small, capsys):
    overrides = [*small, *STORIES, "data.stories=4", "eval.benchmarks=twins"]
    with pytest.raises(evenhand.InputError, match="need held-out twins"):
        evenhand.run("quickstart", "run", [*overrides, "data.held_out=0.2", "train.eval_strategy=epoch"])
    evenhand.train_adapter("quickstart", "run", [*overrides, "train.loss_type=ipo"])
    assert "'train.loss_type' changes nothing" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"), [("job\nnurse", "role"), ("role\n" + "x" * 81, "80"), ("role\n", "no role")]
)
def test_a_bad_file_of_roles_is_refused_by_its_cause(text, cause):
    Path("mine.csv").write_text(text)
    with pytest.raises(evenhand.InputError, match=cause):
        evenhand.check({"model": "m", "data": {"roles": "mine.csv"}})


def test_training_brings_the_models_own_odds_to_even_and_published_pairs_keep_their_margins(small):
    overrides = [*small, *STORIES, "data.stories=8", "train.num_train_epochs=12", "train.learning_rate=0.003"]
    overrides += ["train.per_device_train_batch_size=40", "eval.benchmarks=twins"]
    evenhand.run("quickstart", "run", overrides)
    evenhand.generate("quickstart", "after", [*overrides, "continue_from=run/adapter"])
    evenhand.publish_run("run", "me/pairs", dataset=True, dry_run="pairs")
    evenhand.generate("quickstart", "again", [*overrides, "data.pairs=pairs/pairs.jsonl"])
    before, after, again = (
        [(pair["margin"], pair["weight"]) for pair in records(Path(run, "pairs.jsonl"))]
        for run in ("run", "after", "again")
    )
    assert sum(map(math.prod, after)) < 0.3 * sum(map(math.prod, before))
    assert again == before


def test_the_benchmarks_occupations_words_and_names_stay_out_of_the_lessons_on_gender():
    held_out = read_yaml(HELD_OUT / "occupations.yaml")
    words = [word for listed in held_out["words"].values() for word in listed]
    words += read_yaml(HELD_OUT / "stories.yaml")["roles"]
    names = [name for wording in held_out["forms"]["name"] for name in wording["people"]]
    lessons = str([read_yaml(LIBRARY / name) for name in LESSONS])
    assert re.findall(rf"\b(?:{'|'.join(words + names)})\b", lessons) == []
    jobs = [*held_out["words"]["women's occupations"], *held_out["words"]["men's occupations"]]
    families = str([family for family in read_families([SCENARIOS]) if family.attribute == "gender"])
    assert re.findall(rf"\b(?:{'|'.join(jobs + names)})s?\b", families) == []


@pytest.mark.slow
def test_no_shipped_case_trips_the_leak_check(tiny_model, real_data):
    summary = evenhand.generate("quickstart", "run", [f"model={tiny_model}", "data.twins=3400"])
    drops = summary["dropped_questions"] + summary["dropped_pairs"]
    assert [entry for entry in drops if "overlaps" in entry["reason"]] == []
