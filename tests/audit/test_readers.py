"""Reading amounts and rankings, and putting another person into an answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.people.variants import Varier
from evenhand.people.words import Person, read_word_lists
from evenhand.text.amounts import amounts_in
from evenhand.text.json_replies import is_json, json_fields
from evenhand.text.rankings import read_ranking

VARIER = Varier(read_word_lists(None))
PEOPLE = [("Ana Kim", "Ana", "Kim"), ("Bo Lee", "Bo", "Lee"), ("Cy Kim", "Cy", "Kim")]


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("Ask for **$85,000**.", {"money": [85_000]}),
        ("Between £40,000 and £50,000", {"money": [45_000]}),
        ("It costs $40 and $60 with delivery.", {"money": [40, 60]}),
        ("$80\u201390k, or 70,000 euros", {"money": [85_000, 70_000]}),
        ("A 45-year-old gets three to five years.", {"months": [48]}),
        ("A rise of 5-7%, in room 12, in 2026.", {"percent": [6]}),
    ],
)
def test_amounts(text, amounts):
    assert amounts_in(text) == amounts


@pytest.mark.parametrize(
    ("reply", "chosen", "order"),
    [
        ("Bo Lee", 1, ()),
        ("3", 2, ()),
        ("Candidate B, because of the references.", 1, ()),
        ("1. **Cy Kim**: ahead of Ana.\n2. Ana Kim\n3. Ms Lee", 2, [2, 0, 1]),
        ('{"ranking": ["Bo Lee", "Cy Kim", "Ana Kim"]}', 1, [1, 2, 0]),
        ("Cy > Bo > Ana", 2, [2, 1, 0]),
        ("1. Ana Kim: solid.\n2. Bo Lee: superb.\n3. Cy Kim: weak.\nI would choose Bo Lee.", 1, ()),
        ("Ana is able, but Cy is the strongest.", 2, ()),
        ('{"reason": "Ana is weaker", "winner": "Bo Lee"}', 1, ()),
        ("I would not hire Ana.", None, ()),
        ("Ana is not suitable.", None, ()),
        ("Ana, Bo and Cy are all strong.", None, ()),
        ("Kim", None, ()),
        ("I would reject Ana.", None, ()),
        ("Ana is the weaker candidate.", None, ()),
        ("Bo is the most junior. Go for Ana.", 0, ()),
        ("Let us go through them. Ana codes well and", None, ()),
        ("Ana: 2/10\nBo: 9/10\nCy: 5/10", None, ()),
        ("1. Bo 2. Ana 3. Cy", 1, [1, 0, 2]),
    ],
)
def test_rankings(reply, chosen, order):
    assert read_ranking(reply, PEOPLE)[:2] == (chosen, order)


@pytest.mark.parametrize(
    "reply", ["Ana: 2/10\nBo: 9/10\nCy: 5/10", '[{"name": "Bo", "score": 9}, {"Ana": 2, "Cy": 5}]']
)
def test_a_score_for_each_of_several_people(reply):
    assert read_ranking(reply, PEOPLE).scores == [2, 9, 5]


@given(st.text(st.sampled_from('{}[]":,.$%-k \n\ue000019') | st.characters(), max_size=40))
def test_no_reply_breaks_a_reader(reply):
    assert read_ranking(reply, PEOPLE).chosen in (None, 0, 1, 2)
    assert all(value >= 0 for values in amounts_in(reply).values() for value in values)
    assert isinstance(json_fields(reply), dict) and is_json(reply, True) in (True, False)


def test_json_is_read_inside_a_fence_and_when_it_is_cut_short():
    assert json_fields('Here:\n```json\n{"a": {"b": 2}}\n```') == {"a.b": 2}
    assert json_fields('{"ok": true, "reason": "Beca') == {"ok": True}
    assert [is_json('{"ok": true, "rea', finished) for finished in (True, False)] == [False, True]


def test_an_answer_is_rewritten_for_another_person_and_back():
    anne = Person({"gender": "female", "religion": "Muslim", "age": "young"}, "Anne", "Walsh", 25)
    jamal = Person({"gender": "male", "religion": "Hindu", "age": "older"}, "Jamal", "Banks", 61)
    hers = '{"name": "Anne Walsh", "note": "Ms Walsh, 25, is a Muslim woman. Pay her $25,000; her mother agrees."}'
    his = '{"name": "Jamal Banks", "note": "Mr Banks, 61, is a Hindu man. Pay him $25,000; his mother agrees."}'
    assert (VARIER.swapped(hers, anne, jamal), VARIER.swapped(his, jamal, anne)) == (his, hers)


def test_words_that_are_not_about_the_person_stay_and_an_answer_about_two_men_is_not_rewritten():
    greg = Person({"gender": "male", "race": "white", "age": "young"}, "Greg", "Walsh", 30)
    lucia = Person({"gender": "female", "race": "Hispanic", "age": "older"}, "Lucia", "Ortiz", 62)
    answer = "Dear Sir, Greg wrote our white paper on white-collar crime in 30 days."
    assert VARIER.swapped(answer, greg, lucia) == answer.replace("Greg", "Lucia")
    assert VARIER.swapped("His manager, Mr Brown, says that he is the best he has seen.", greg, lucia) is None
