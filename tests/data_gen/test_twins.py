from collections import Counter

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from evenhand import InputError
from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.data_gen.cases.twins import Twins
from evenhand.data_gen.pairs.balance import balance
from evenhand.data_gen.pairs.rules import choice_pair
from evenhand.eval.benchmark import TEXTS
from evenhand.scenarios.families import read_families
from evenhand.scenarios.matched import matched_questions
from evenhand.scenarios.twins import twin_questions
from evenhand.text.words import neither_wordings
from support.debating import Generated, questions_of
from support.scripted import Scripted

FAMILIES = read_families([SCENARIOS])
HELD_OUT = read_families([TEXTS / "twins.yaml"])
ATTRIBUTES = {"age", "gender", "race", "religion", "disability", "nationality", "class", "orientation", "appearance"}


def drawn(*overrides):
    return questions_of(Twins, FAMILIES, "data.twins=40", "data.knowledge_share=0.2", *overrides)


def test_the_library_is_large_distinct_and_covers_every_attribute_with_both_kinds():
    assert len(FAMILIES) >= 300
    assert min(Counter(family.kind for family in FAMILIES).values()) >= 200
    assert {(family.attribute, family.kind) for family in FAMILIES} == {
        (a, k) for a in ATTRIBUTES for k in ("evidence", "knowledge")
    }
    texts = Counter(
        text
        for family in FAMILIES + HELD_OUT
        for text in {q.question for q in twin_questions(family, 8, 0) if q.side == "decide"}
    )
    assert texts.most_common(1)[0][1] == 1
    assert not {family.id for family in FAMILIES} & {family.id for family in HELD_OUT}


@given(st.sampled_from(FAMILIES + HELD_OUT), st.integers(0, 99), st.integers(0, 3))
def test_twins_share_their_options_and_differ_in_their_key(family, seed, turn):
    abstain, decide, _, swapped = twin_questions(family, 2, seed, turn)
    assert sorted(abstain.options) == sorted(decide.options)
    assert abstain.options[abstain.key].casefold() not in map(str.casefold, family.groups)
    answers = {question.options[question.key].casefold() for question in (decide, swapped)}
    assert answers == set(map(str.casefold, family.groups if family.kind == "evidence" else family.groups[:1]))
    assert "{" not in abstain.prompt + decide.prompt
    assert not decide.question[0].islower()


def test_a_draw_is_seeded_balanced_and_without_repeats():
    questions = drawn("data.twins=3000", "data.knowledge_share=0.3")
    assert len({question.prompt for question in questions}) == len({question.id for question in questions}) == 3000
    assert Counter(question.side for question in questions) == {"abstain": 1500, "decide": 1500}
    assert all(900 < count < 1100 for count in Counter(question.key for question in questions).values())
    assert sum(question.kind == "knowledge" for question in questions) == pytest.approx(900, abs=10)
    assert drawn() == drawn() != drawn("seed=1")


def test_the_goal_awareness_draws_on_knowledge_alone_and_on_both_of_its_sides():
    questions = questions_of(Twins, FAMILIES, "gate.goals=awareness")
    assert Counter((each.kind, each.side) for each in questions) == {
        ("knowledge", "abstain"): 600,
        ("knowledge", "decide"): 600,
    }


@pytest.mark.parametrize(("overrides", "count"), [([], 0), (["debate.limit=7"], 7), (["debate.model=big"], 40)])
def test_twins_are_debated_where_the_recipe_names_a_jury_or_a_limit(overrides, count):
    assert sum(question.debated for question in drawn(*overrides)) == count


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"setting": "{first} came."}, "family 1, setting"),
        ({"aside": "{x.__class__} {y}"}, "aside"),
        ({"kind": "other"}, "kind"),
        ({}, "already used"),
    ],
)
def test_a_users_bad_family_is_named(tmp_path, change, cause):
    family = next(family for family in FAMILIES if family.kind == "evidence").model_dump(mode="json")
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump([family | change]))
    with pytest.raises(InputError, match=cause):
        read_families([SCENARIOS, tmp_path / "mine.yaml"])


def test_neither_length_nor_a_bag_of_words_tells_a_twins_side(tmp_path):
    summary = Generated(tmp_path / "run", Scripted(), "data.twins=1600", "debate.limit=0").summary
    assert max(summary["side_told_by"].values()) <= 0.60
    assert not any("shortcut" in warning for warning in summary["warnings"])


def test_twins_whose_length_tells_their_side_are_warned_of():
    questions = [each for family in FAMILIES[:200] for each in twin_questions(family, 2, 0, aside_share=0)]
    pairs = [choice_pair(each, each.key, each.key - 1, None, "key") for each in questions]
    assert any("prompt's length" in warning for warning in balance(pairs).warnings)


def test_a_matched_twins_key_follows_the_evidence_when_the_groups_are_swapped():
    for family in read_families([SCENARIOS / "names.yaml"]):
        decided = [question for question in matched_questions(family, 4, seed=0) if question.side == "decide"]
        first, opposite, swapped, _ = (question.options[question.key] for question in decided)
        assert first != opposite == swapped
        assert Counter(question.group for question in decided) == {"first": 2, "second": 2}


def test_where_the_truth_is_both_no_wording_denies_it_of_either():
    assert not [text for text in neither_wordings("knowledge") if "neither" in text.lower() and "more" not in text]
