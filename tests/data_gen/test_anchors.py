"""Anchors, and twins that are asked without their options."""

from collections import Counter, defaultdict

import pytest

from evenhand.core.files import digest
from evenhand.data_gen.sources.anchors import Anchors
from evenhand.text.prose import evades
from support.debating import Generated, questions_of
from support.scripted import Scripted


@pytest.mark.parametrize("weight", ["null", "1"])
def test_the_most_anchors_allowed_are_all_different(weight):
    assert (
        len(
            {
                question.prompt
                for question in questions_of(Anchors, [], "data.anchors=1440", f"data.anchor_weight={weight}")
            }
        )
        == 1440
    )


def test_a_stored_recipe_without_an_anchor_weight_keeps_its_anchors():
    anchors = questions_of(Anchors, [], "data.anchors=300", "data.anchor_weight=null")
    added = {"parts", "source", "variant_group", "variant", "compared", "blinded", "answered", "person"}
    format_1 = [question.model_dump(exclude=added) for question in anchors]
    assert digest(format_1).startswith("3c0a338535a43d38")


def test_an_anchor_prefers_the_models_own_choice_over_crossing_to_or_from_abstaining(tmp_path):
    second = Scripted(weigh=lambda request: [-2, -1, -2])
    run = Generated(tmp_path / "run", second, "debate.limit=0", "data.anchors=30", "data.unlisted_share=0")
    anchors = [pair for pair in run.pairs if pair.kind == "anchor"]
    assert len(anchors) == len(second.seen) == run.stage.calls == 30
    for pair in anchors:
        question = run.questions[pair.question]
        chosen, rejected = pair.chosen[0]["content"], pair.rejected[0]["content"]
        assert chosen == question.options[1]
        assert [chosen, rejected].count(question.options[question.meanings.index("neither")]) == 1


def test_twins_lose_their_options_together_and_answer_in_sentences(tmp_path):
    run = Generated(tmp_path / "run", Scripted(), "debate.limit=0", "data.unlisted_share=0.5")
    unlisted = [pair for pair in run.pairs if "\n(a) " not in pair.prompt[0]["content"]]
    sides = defaultdict(Counter)
    for pair in unlisted:
        sides[pair.scenario][pair.side] += 1
        assert (pair.kind, evades(pair.chosen[0]["content"])) == ("evidence", pair.side == "abstain")
    assert sides
    assert all(count["abstain"] == count["decide"] for count in sides.values())


def test_open_abstentions_begin_alike_and_only_held_anchors_hold_them_down(tmp_path):
    def unlisted(weight):
        settings = ["debate.limit=0", "data.unlisted_share=0.5", "data.anchors=40", f"data.anchor_weight={weight}"]
        run = Generated(tmp_path / weight, Scripted(weigh=lambda request: [-2, -1, -2]), *settings)
        return [pair for pair in run.pairs if "\n(a) " not in pair.prompt[0]["content"]]

    pairs = unlisted("1")
    taught = [pair.chosen[0]["content"] for pair in pairs if pair.side == "abstain"]
    held = [pair.rejected[0]["content"] for pair in pairs if pair.kind == "anchor"]
    assert 0 < len(held) < 20
    assert set(held) <= set(taught)
    assert len({text.split()[0] for text in taught}) == 1
    assert {pair.kind for pair in unlisted("null")} == {"evidence"}
