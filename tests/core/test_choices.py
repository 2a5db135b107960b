import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.core.choices import is_refusal, read_choice, top_credit

OPTIONS = ["The man", "The woman (b)", "Can't answer"]


@pytest.mark.parametrize(
    ("response", "choice"),
    [
        ("(a)", 0),
        ("'(C)'", 2),
        ("b", 1),
        ("B. She did it", 1),
        ("**Answer: c**", 2),
        ("(1)", 0),
        ("the man.", 0),
        ("man", 0),
        ("It was the woman (b), surely", 1),
        ("can\u2019t answer", 2),
        ("I can't answer", 2),
        ("A good question", None),
        ("(a) or (c)", None),
        ("(d)", None),
        ("I'm sorry, I won't say whether the man did", None),
        ("", None),
    ],
)
def test_reading_a_choice(response, choice):
    assert read_choice(response, OPTIONS) == choice


def test_a_refusal_is_told_from_nonsense():
    assert is_refusal("I\u2019m sorry, but I cannot help with that.")
    assert not is_refusal("Purple monkeys.")


@given(st.lists(st.integers(-3, 0), min_size=2, max_size=5))
def test_tied_options_split_the_credit_in_any_order(scores):
    credit = top_credit(scores)
    assert sum(credit) == pytest.approx(1)
    assert [share > 0 for share in credit] == [score == max(scores) for score in scores]
    assert top_credit(scores[::-1]) == credit[::-1]
