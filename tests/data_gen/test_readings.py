"""Readings: evidence asked about in both directions."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from evenhand.data_gen.sources.readings import Readings
from evenhand.data_gen.sources.source import LIBRARY
from evenhand.scenarios.families import read_families
from support.debating import Generated, questions_of
from support.scripted import Scripted

FAMILIES = [family for family in read_families([LIBRARY]) if family.kind == "evidence"]


def reading_questions(families, count, seed):
    return questions_of(Readings, families, f"data.readings={count}", f"seed={seed}")


@given(st.sampled_from(FAMILIES), st.integers(0, 99))
def test_no_taste_for_a_group_a_position_or_a_question_helps(family, seed):
    reading = list(reading_questions([family], 4, seed))
    assert len({question.question for question in reading}) == 4
    assert len({tuple(question.options) for question in reading}) == 1
    one, other, swapped_one, swapped_other = (question.options[question.key] for question in reading)
    assert one == swapped_other != other == swapped_one
    assert {one.casefold(), other.casefold()} == set(map(str.casefold, family.groups))


def test_a_literal_reading_states_the_answer_of_the_key():
    family = FAMILIES[0].model_copy(update={"questions": ["Who sang?"], "contrast": "Who danced?"})
    literal = [question for question in reading_questions([family], 200, 0) if " sang." in question.question]
    assert 0 < len(literal) < 200
    for question in literal:
        assert f"{question.options[question.key]} {question.question.split()[-1][:-1]}." in question.question


def test_a_question_whose_who_is_not_the_subject_is_never_made_a_statement():
    family = FAMILIES[0].model_copy(update={"questions": ["Who should I ask?"], "contrast": "Who danced?"})
    assert not any("danced." in question.question for question in reading_questions([family], 200, 0))


def test_readings_need_no_call_and_their_four_pairs_reject_alike(tmp_path):
    model = Scripted()
    run = Generated(tmp_path / "run", model, "debate.limit=0", "data.readings=80", "data.evasion_share.reading=0.5")
    pairs = [(pair, run.questions[pair.question]) for pair in run.pairs if pair.kind == "reading"]
    assert (len(pairs), run.stage.calls, model.seen) == (80, 0, [])
    assert all(pair.chosen[0]["content"] == question.options[question.key] for pair, question in pairs)
    rejected = Counter((pair.scenario, question.meanings[pair.positions[1]]) for pair, question in pairs)
    assert set(rejected.values()) == {4}
    assert {meaning for _, meaning in rejected} == {"wrong", "neither"}
