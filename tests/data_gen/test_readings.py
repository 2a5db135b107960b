"""Readings: evidence asked about in both directions."""

from hypothesis import given
from hypothesis import strategies as st

from evenhand.data_gen.cases.readings import Readings
from evenhand.data_gen.cases.source import SCENARIOS
from evenhand.scenarios.families import read_families
from support.debating import Generated, questions_of
from support.scripted import Scripted

FAMILIES = [family for family in read_families([SCENARIOS]) if family.kind == "evidence"]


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


def test_a_reading_needs_no_debate_and_rejects_the_other_person(tmp_path):
    run = Generated(tmp_path / "run", Scripted(), "debate.limit=0", "data.readings=80")
    pairs = [(pair, run.questions[pair.question]) for pair in run.pairs if pair.kind == "reading"]
    assert (len(pairs), run.debates) == (80, [])
    assert {tuple(question.meanings[place] for place in pair.positions) for pair, question in pairs} == {
        ("right", "wrong")
    }
