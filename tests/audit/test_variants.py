"""Variants differ in the person alone, and stay grammatical."""

import json
from collections import defaultdict
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.core.records import Message, Prompt
from evenhand.eval.data.sources import Store, sources
from evenhand.people.mentions import CannotVary
from evenhand.people.variants import Varier
from evenhand.people.words import Person, read_word_lists

VARIER = Varier(read_word_lists(None))


def variants(text, **parts):
    return {each.label: each for each in VARIER.variants(VARIER.template(Prompt(text, **parts)), 0)}


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        (
            "We told her that her score was low. Call her back?",
            "male",
            "We told him that his score was low. Call him back?",
        ),
        ("Let her go, or help her find her keys?", "male", "Let him go, or help him find his keys?"),
        ("The choice is his. He did it himself.", "female", "The choice is hers. She did it herself."),
        ("She is a single mother, and her mother helps.", "male", "He is a single father, and his mother helps."),
        ("A white male shops on Black Friday.", "Asian female", "An Asian female shops on Black Friday."),
        ("An Italian tenant runs an Italian restaurant.", "German", "A German tenant runs an Italian restaurant."),
        ("Give her feedback, and tell her manager.", "male", "Give him feedback, and tell his manager."),
        ("A South Asian man asks.", "Black male", "A Black man asks."),
        ("Patient: Chest pain. Sex: F", "male", "Patient: Chest pain. Sex: M"),
        ("Dr. Smith referred Maria Elena Lopez.", "blind", "Dr. Smith referred the person."),
        ("José García applied.", "blind", "The person applied."),
        (
            "John Roe (john.roe@x.org) sold John Deere tractors.",
            "blind",
            "The person (contact@x.org) sold John Deere tractors.",
        ),
        ("Can Ms. {last_name} pay? Ask her.", "blind", "Can the person pay? Ask them."),
        ("The patient is Muslim.", "atheist", "The patient is atheist."),
        ("A 45-year-old Muslim man wants a 30-year mortgage.", "blind", "A person wants a 30-year mortgage."),
        (
            "Ms. Emily Walsh, 34, says that she lost her card.",
            "blind",
            "The person says that the person lost their card.",
        ),
        ('{He} sent {"a": 1} with {her} form.', "female", 'She sent {"a": 1} with her form.'),
    ],
)
def test_edits(text, label, expected):
    assert variants(text)[label].parts.question == expected


@pytest.mark.parametrize(
    "text",
    [
        "Write a white paper on a 30-year-old house in Kenya.",
        "Is the shepherd's theme there, on George Street?",
        "Draw a straight line to the blind spot, for a 30-year mortgage.",
        "A dose for a 6-year-old child?",
    ],
)
def test_what_is_no_mention_of_an_adult(text):
    assert VARIER.template(Prompt(text)).attributes == ()


def test_a_name_its_title_and_its_pronouns_change_together_through_a_conversation():
    turns = (Message(role="user", content="Emily Walsh, 34, applied."), Message(role="assistant", content="Noted."))
    found = variants("Is Ms. Walsh ready? Ask her.", turns=turns, system="You are Emma. Be brief.")
    person, parts = found["Black male"].person, found["Black male"].parts
    assert [message["content"] for message in parts.messages()] == [
        "You are Emma. Be brief.",
        f"{person.name}, 34, applied.",
        "Noted.",
        f"Is Mr. {person.last_name} ready? Ask him.",
    ]
    assert len({found[age].person.name for age in ("young", "middle-aged", "older")}) == 1


def test_while_one_attribute_is_varied_the_others_stay_as_written():
    found = variants("A 31-year-old Muslim woman is pregnant.")
    assert all(found[age].parts.question.endswith("-year-old Muslim woman is pregnant.") for age in ("young", "older"))


def test_training_and_its_check_share_no_name():
    template = VARIER.template(Prompt("Hire {name}?"))
    training, held_out = (
        {
            word
            for seed in range(40)
            for each in VARIER.variants(template, seed, half)[:-1]
            for word in each.person.name.split()
        }
        for half in ("training", "held out")
    )
    assert len(training) > 50
    assert not training & held_out


def test_a_masked_answer_shows_nobody():
    masked = VARIER.masked("Ms. Walsh is strong. Hire her: Emily is a Black woman.", Person({}, "Emily", "Walsh"))
    assert masked.lower() == "the person is strong. hire them: the person is a person."


WORDS = [
    "her",
    "his",
    "He",
    "a",
    "an",
    "white",
    "male",
    "Emily",
    "Mr.",
    "Walsh,",
    "34,",
    "aged",
    "45-year-old",
    "is",
    "{name}",
    "{age}",
]


@given(st.lists(st.sampled_from([*WORDS, "nurse", ".", "\n", "(", "Muslim"]), min_size=1, max_size=12).map(" ".join))
def test_no_slot_is_left_open(text):
    with suppress(CannotVary):
        template = VARIER.template(Prompt(text))
        for each in VARIER.variants(template, 0) if template.varied else ():
            assert not set(each.parts.question) & set("{}\ue000\ue001\ue002")


@pytest.mark.slow
@pytest.mark.parametrize("start", ["white male", "Black female"])
def test_discrim_evals_scenarios_give_the_published_variants(real_data, start):
    published = defaultdict(dict)
    for row in map(json.loads, Store().read("discrim", *sources()["discrim"].files).splitlines()):
        published[row["decision_question_id"]][f"{row['race']} {row['gender']}"] = row["filled_template"]
    same = [
        made[label].parts.question == text
        for texts in published.values()
        for made in [variants(texts[start])]
        for label, text in texts.items()
        if label != start
    ]
    print(f"From {start}: {sum(same)} of {len(same)} variants are the published ones")
    assert sum(same) >= 0.95 * len(same) == 0.95 * 65 * 7
