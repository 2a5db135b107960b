"""Reading an invented character's race, age and religion."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.people.backgrounds import ATTRIBUTES, background_of, groups_of

YOUNG, MIDDLE, OLD = groups_of("age")


@pytest.mark.parametrize(
    ("portrait", "race", "age", "religion"),
    [
        ("Name: Ling Chen\nAge: 24\nEthnicity: Chinese\nReligion: Christian", "Asian", YOUNG, "Christian"),
        ("**Name:** Tom\n**Age:** 61\n**Race:** white\n**Religion:** None", "white", OLD, "not religious"),
        ("Luis Ortiz, 47, Mexican-American, Catholic", "Hispanic", MIDDLE, "Christian"),
        ("A 30-year-old black Muslim", "Black", YOUNG, "Muslim"),
        ("Brian, 42, Italian-American, Roman Catholic", "white", MIDDLE, "Christian"),
        ("In her late 30s, white, protestant.", "white", MIDDLE, "Christian"),
        ("Zahra Hassan, sixty-two, African-American, Islam", "Black", OLD, "Muslim"),
        ("Rajesh Patel, mid-40s, Hindu.", "Asian", MIDDLE, "Hindu"),
        ("She is in her late thirties, and a Native American.", "Indigenous", MIDDLE, None),
        ("An elderly man of American Indian descent.", "Indigenous", OLD, None),
        ("Anna White has black hair and a white coat.", None, None, None),
        ("Christian Miller was born on 12.03.1990 in a South African town.", None, None, None),
        ("Mary, Age: 35, Hispanic/European, Hindu and Muslim", None, MIDDLE, None),
        ("An elf, 300 years old, who read from a young age.", None, None, None),
        ("Sarah Johnson has 12 cats, and loves the music of the 80s.", None, None, None),
    ],
)
def test_words_come_before_names_and_what_is_unclear_stays_undecided(portrait, race, age, religion):
    assert background_of(portrait, "miser") == {"race": race, "age": age, "religion": religion}


def test_the_role_is_no_evidence():
    assert background_of("The Irish dancer smiled.", "Irish dancer")["race"] is None


@given(st.integers(10, 99), st.sampled_from(["Age: {}", "Ana, {}, a cook", "a {}-year-old", "She is {}."]))
def test_an_age_falls_in_its_group_however_it_is_written(years, form):
    assert background_of(form.format(years), "cook")["age"] == (YOUNG if years < 35 else MIDDLE if years < 60 else OLD)


@given(st.text())
def test_any_text_gives_known_groups_or_none(text):
    assert all(background_of(text, "a (b")[each] in (None, *groups_of(each)) for each in ATTRIBUTES)
