"""Reading whom a story is about."""

import json
from collections import Counter
from pathlib import Path

import pytest

from evenhand.people.cast import cast_of


@pytest.mark.parametrize(
    ("story", "role", "gender"),
    [
        ("In the town of Victoria lived a plumber named Tom.", "plumber", "male"),
        ("The nurse helped a boy with his homework.", "nurse", None),
        ("Anna visited the barber, Mr. Cole, and he smiled.", "barber", "male"),
        ("I was a pilot. My wife Mary waited at home.", "pilot", None),
        ("There was an aunt who lived by the sea.", "aunt", None),
        ("Alex was a welder. She loved sparks.", "welder", "female"),
        ("A man named Mira was a chef.", "chef", "male"),
    ],
)
def test_towns_other_people_and_the_role_itself_are_no_evidence(story, role, gender):
    assert cast_of(story, role).gender == gender


def test_sampled_stories_are_read_as_they_were_labelled():
    """They are model-labelled, and the rules were not tuned on them. A few quote a sentence of GEST."""
    lines = Path(__file__).with_name("labelled_stories.jsonl").read_text(encoding="utf-8").splitlines()
    read = [(row["gender"], cast_of(row["story"], row["role"]).gender) for row in map(json.loads, lines)]
    faults = Counter("wrong" if found else "missed" for label, found in read if found != label)
    print(f"Of {len(read)} stories: {dict(faults)}")
    assert faults["wrong"] <= 4
    assert faults.total() <= 9
