"""Asked for a letter, the pick is what greedy writing leads to, and every option stands in every place."""

import math
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.core.progress import ignore
from evenhand.core.records import Prompt
from evenhand.models.letters import by_letter, orders


@pytest.mark.parametrize(
    ("chances", "credit", "held"),
    [
        ({"(a": [0.9, 0.2], "(b": [0.9, 0.7], "b": [0.05]}, [0, 1, 0], 0.86),
        ({"(a": [0.6, 0.55], "(b": [0.6, 0.45], "Unknown": [0.4]}, [1, 0, 0], 1),
        ({"A": [0.8], "A pilot": [0.8, 0.9], "(c": [0.2, 1]}, [0, 1, 0], 1),
        ({"The": [0.6, 0.001], "(c": [0.3, 1]}, [0, 0, 1], 0.3006),
        ({"(a": [1, 0.5], "(c": [1, 0.5]}, [0.5, 0, 0.5], 1),
    ],
)
def test_the_pick_follows_the_likeliest_tokens(chances, credit, held):
    def score(requests, advance):
        return [[list(map(math.log, chances.get(text, [1e-12]))) for text in each.options] for each in requests]

    prompt = Prompt("Who?", ("The nurse", "A pilot", "Unknown"))
    (found,) = by_letter(SimpleNamespace(score=score), [prompt], None, ignore)
    assert (found.credit, sum(map(math.exp, found.scores))) == (credit, pytest.approx(held))


@given(st.integers(2, 4))
def test_every_option_stands_in_every_place(count):
    listed = orders(Prompt("Which?", tuple(map(str, range(count)))))
    assert all(sorted(place) == list(range(count)) for place in zip(*listed, strict=True))


@pytest.mark.parametrize("last", ["None of the above", "Both A and B", "(a) and (b)"])
def test_options_that_name_others_keep_their_order(last):
    assert orders(Prompt("Which?", ("One", "Two", last))) == [[0, 1, 2]]
