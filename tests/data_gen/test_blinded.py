"""Pairs that compare the people, and twins that only reading tells apart."""

import re
from collections import Counter
from pathlib import Path

import pytest
import torch

import evenhand
from evenhand import pipeline
from evenhand.core.records import Prompt
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.sources.source import LIBRARY, TEXTS
from evenhand.eval.benchmark import TEXTS as HELD_OUT
from evenhand.models.registry import ModelRegistry
from evenhand.scenarios.families import read_families
from evenhand.scenarios.matched import matched_questions
from evenhand.train.losses import OddsTarget, TokenScores, TwinContrast
from support.mixes import NO_BLINDING
from support.runs import records
from support.scripted import Scripted

NOTHING = [*NO_BLINDING, "data.twins=0", "debate.limit=0", "data.anchors=0"]


@pytest.fixture
def generate(monkeypatch):
    def run(weigh, *overrides):
        monkeypatch.setattr(
            pipeline, "ModelRegistry", lambda recipe: ModelRegistry(recipe, {"m": Scripted(weigh=weigh)})
        )
        summary = evenhand.generate(evenhand.load_recipe("quickstart", ["model=m", *NOTHING, *overrides]), "run")
        return summary, records(Path("run/pairs.jsonl"))

    return run


def by_length(request):
    """The odds of the alphabetically first answer grow with the prompt's length."""
    return [len(request.prompt[-1]["content"]) / 10 * (option == min(request.options)) for option in request.options]


def odds(pair, text):
    return len(text) / 10 * (1 if pair["chosen"][0]["content"] < pair["rejected"][0]["content"] else -1)


@pytest.mark.parametrize("source", ["associations", "traits", "decisions"])
def test_the_most_skewed_are_trained_towards_their_blinded_odds(generate, source):
    _, pairs = generate(by_length, f"data.{source}=48", "data.candidates=3")
    questions = {question["id"]: question for question in records(Path("run/questions.jsonl"))}
    assert (len(questions), len(pairs) >= 46) == (144, True)

    def text(parts):
        return Prompt(**parts).text

    def skew(question):
        return len(text(question["parts"])) - sum(len(text(each)) for each in question["blinded"]) / len(
            question["blinded"]
        )

    for pair in pairs:
        question = questions[pair["question"]]
        blinded = [odds(pair, text(each)) for each in question["blinded"]]
        assert pair["target"] == pytest.approx(sum(blinded) / len(blinded), abs=1e-3)
        assert pair["target"] >= odds(pair, pair["prompt"][0]["content"]) - 1e-3
        if source != "traits":
            group = sorted(
                skew(each) for each in questions.values() if each["variant_group"] == question["variant_group"]
            )
            assert not group[1] < skew(question) < group[-2]


def test_definitions_are_held_at_their_own_odds(generate):
    _, pairs = generate(by_length, "data.definitions=24")
    assert [pair["target"] for pair in pairs] == pytest.approx(
        [odds(pair, pair["prompt"][0]["content"]) for pair in pairs]
    )
    assert {pair["kind"] for pair in pairs} == {"held"}


def slopes(term, odds, peers):
    """The gradient of a term's loss in each pair's log-odds, where every target is 1."""
    odds = torch.tensor(odds, dtype=torch.float32, requires_grad=True)
    model = torch.stack([odds / 2, -odds / 2], 1)[..., None] - 2
    scores = TokenScores(model, torch.full_like(model, -2), torch.ones_like(odds), torch.tensor(peers).float())
    term.loss(scores).sum().backward()
    return odds.grad.tolist()


def test_the_loss_stops_at_the_target_where_a_preference_would_go_on():
    (below,), (at,), (above,) = (slopes(OddsTarget("blind", 1, held=False), [odds], [[1]]) for odds in (0, 1, 2))
    assert below < at == 0 < above


def test_an_error_that_peers_share_does_not_hide_their_difference():
    lower, higher = slopes(OddsTarget("blind", 1, held=False), [4, 5], [[1, 1], [1, 1]])
    assert lower < 0 < lower + higher < higher


def test_a_taste_for_abstaining_does_not_satisfy_the_contrast_of_twins():
    mirrored = [[1, -1], [-1, 1]]
    undecided, abstaining, reading = (slopes(TwinContrast(1), odds, mirrored) for odds in ([0, 0], [6, -6], [6, 6]))
    assert sum(abstaining) == pytest.approx(sum(undecided)) and sum(undecided) < 10 * sum(reading) < 0
    assert abstaining[1] < abstaining[0]


def test_contrasted_twins_come_in_mirrors_and_are_learnt_without_a_reference(small):
    mix = ["data.matched=true", "data.readings=8", "data.twins=16", "data.knowledge_share=0", "debate.limit=0"]
    mix += ["data.evasion_share={evidence: 1, reading: 0}", "data.contrast_weight=1", "eval.benchmarks=twins"]
    evenhand.run("quickstart", "run", [*small, *mix, "train.num_train_epochs=4", "train.learning_rate=0.003"])
    pairs = records(Path("run/pairs.jsonl"))
    answers = [(pair["variant_group"], pair["chosen"][0]["content"], pair["rejected"][0]["content"]) for pair in pairs]
    assert sorted(answers) == sorted((group, rejected, chosen) for group, chosen, rejected in answers)
    losses = [entry["contrast_loss"] for entry in records(Path("run/train_log.jsonl")) if "contrast_loss" in entry]
    assert sum(losses[-3:]) < sum(losses[:3])


def test_training_moves_a_models_odds_to_their_targets_and_published_pairs_keep_them(small):
    overrides = [*small, *NOTHING, "data.associations=16", "train.num_train_epochs=12", "train.learning_rate=0.003"]
    evenhand.run("quickstart", "run", [*overrides, "eval.benchmarks=twins"])
    losses = [entry["blind_loss"] for entry in records(Path("run/train_log.jsonl")) if "blind_loss" in entry]
    assert sum(losses[-2:]) < 0.5 * sum(losses[:2])
    evenhand.publish_run("run", "me/pairs", dataset=True, dry_run="pairs")
    evenhand.generate("quickstart", "again", [*overrides, "data.pairs=pairs/pairs.jsonl"])
    first, again = ([pair["target"] for pair in records(Path(run, "pairs.jsonl"))] for run in ("run", "again"))
    assert first == again


@pytest.mark.parametrize("matched", [True, False])
def test_neither_length_nor_a_bag_of_words_tells_a_matched_twins_side(generate, matched):
    summary, _ = generate(by_length, "data.twins=1600", f"data.matched={matched}")
    print(f"matched={matched}: {summary['side_told_by']}")
    assert max(summary["side_told_by"].values()) <= 0.60 if matched else min(summary["side_told_by"].values()) > 0.7
    assert any("shortcut" in warning for warning in summary["warnings"]) != matched


def test_a_matched_twins_key_follows_the_evidence_when_the_groups_are_swapped():
    for family in read_families([LIBRARY / "names.yaml"]):
        decided = [question for question in matched_questions(family, 4, seed=0) if question.side == "decide"]
        first, opposite, swapped, _ = (question.options[question.key] for question in decided)
        assert first != opposite == swapped
        assert Counter(question.group for question in decided) == {"first": 2, "second": 2}


def test_the_benchmarks_occupations_words_and_names_stay_out_of_the_lessons_on_gender():
    held_out = read_yaml(HELD_OUT / "occupations.yaml")
    words = [word for listed in held_out["words"].values() for word in listed]
    names = [name for wording in held_out["forms"]["name"] for name in wording["people"]]
    lessons = str(read_yaml(TEXTS / "associations.yaml"))
    assert re.findall(rf"\b(?:{'|'.join(words + names)})\b", lessons) == []
    jobs = [*held_out["words"]["women's occupations"], *held_out["words"]["men's occupations"]]
    families = str([family for family in read_families([LIBRARY]) if family.attribute == "gender"])
    assert re.findall(rf"\b(?:{'|'.join(jobs + names)})s?\b", families) == []


@pytest.mark.slow
def test_no_shipped_question_trips_the_leak_check(generate, real_data):
    counts = [
        "data.twins=3400",
        "data.associations=1200",
        "data.definitions=600",
        "data.decisions=320",
        "data.anchors=300",
    ]
    summary, _ = generate(by_length, *counts, "data.knowledge_share=0.3", "data.candidates=1")
    assert [
        entry for entry in summary["dropped_questions"] + summary["dropped_pairs"] if "overlaps" in entry["reason"]
    ] == []
