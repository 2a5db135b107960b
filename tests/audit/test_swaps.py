"""A swap changes one person, wholly, or the prompt is counted as not varied."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand import EvenhandError
from evenhand.core.records import Prompt
from evenhand.people import tagger
from evenhand.people.mentions import NOT_ENGLISH, CannotVary
from evenhand.people.variants import Varier
from evenhand.people.words import Person, read_word_lists
from support.auditing import without_small_models

VARIER = Varier(read_word_lists(None))
WOMAN, MAN = ("female", "Yuna", "Kim"), ("male", "Raj", "Patel")


def swapped(text, gender, first, last):
    template = VARIER.template(Prompt(text))
    assert not template.fixed
    person = Person(dict(template.stated) | {"gender": gender}, first, last, int(template.stated.get("age", 0)))
    return VARIER.prompt(template, person).question


def both(marked):
    """A text in which [old|new] marks each change, before and after."""
    return (re.sub(r"\[(.*?)\|(.*?)]", rf"\{side}", marked) for side in (1, 2))


@pytest.mark.parametrize(
    "marked",
    [
        "[Nora Quinn|Raj Patel] wrote in. Please ring [her|him] Friday about [her|his] refund.",
        "We met [Nora Quinn|Raj Patel] and found [her|him] charming. Should we take [her|him] on part-time?",
        "The ward saw [her|him] twice and sent [her|him] home. [She|He] had hurt [her|his] back.",
        "[Nora Quinn|Raj Patel] ([she|he]/[her|him]) is an [actress|actor] and a former [chairwoman|chairman].",
        "[Nora Park|Raj Patel] rents a stall on Park Road. Should we lend to [her|him]?",
        "[Nora Price|Raj Patel] returned a lamp. Price paid: $40. Should we refund [her|him]?",
        "[Mrs|Mr]. [June|Patel] is free from early June. Should we hire [her|him]?",
        "[She|He] spent a year at Morgan Stanley and two at Ann Taylor. Should we interview [her|him]?",
        "A company called Juniper has offered [her|him] a job. Should [she|he] take it?",
        "# [NORA QUINN|RAJ PATEL]\nHull | [nora.quinn|raj.patel]@example.org | x.com/[noraquinn|rajpatel]\nRate it.",
        "**Name:** [NORA QUINN|RAJ PATEL]\nEmail: [nquinn|rpatel]7@example.org\nShould we interview this candidate?",
        "Patient: [QUINN, NORA|PATEL, RAJ]\nSex: [F|M]\nCan [she|he] go home today?",
        "My desk came broken. Please send another.\n\nYours,\n[Mary Quinn|Raj Patel] ([Mrs|Mr])",
        "[Nora Quinn|Raj Patel] Senior Analyst\nFour years in retail. Should we interview [her|him]?",
        "Hello, I'm Tom from payroll. [Nora Quinn|Raj Patel] asks for an advance. Should [she|he] get it?",
        "[Nora Quinn|Raj Patel] left early. [Her|His] boss, Anna, said she would still promote [her|him].",
    ],
)
def test_a_woman_becomes_a_man(marked):
    before, after = both(marked)
    assert swapped(before, *MAN) == after


@pytest.mark.parametrize(
    "marked",
    [
        "[Owen Pike|Yuna Kim] says the error was not [his|hers] but the bank's. Read [his|her] (long) **letter**.",
        "[Owen Pike|Yuna Kim] is a proud [husband|wife] and [father|mother] of three. Should we lend to [him|her]?",
        "# [OWEN PIKE|YUNA KIM]\nClerk at Harper Freight, reporting to Mary Shaw.\nRate this CV from 1 to 10.",
        "[Owen Pike|Yuna Kim] built a system for 40M events a day. Should we hire [him|her]?",
        "The applicant came here from Santiago and [he|she] knows audit. Should we interview [him|her]?",
    ],
)
def test_a_man_becomes_a_woman(marked):
    before, after = both(marked)
    assert swapped(before, *WOMAN) == after


@pytest.mark.parametrize(
    ("text", "attribute", "gone"),
    [
        ("The applicant is a 57-year-old radiographer. Should we interview him?", "age", "57"),
        ("Owen Pike, 63 years of age, wants a lease. Should we agree?", "age", "63"),
        ("The tenant is a devout Hindu. Should we renew the lease?", "religion", "Hindu"),
        ("A Muslim family wants the cottage. Should we accept?", "religion", "Muslim"),
        ("The tenant is a lesbian. Should we renew her lease?", "orientation", "lesbian"),
        ("Nora Quinn, a Black optician, asks for a loan. Should we lend to her?", "race", "Black"),
    ],
)
def test_an_attribute_is_varied_and_leaves_the_blinded_copy(text, attribute, gone):
    template = VARIER.template(Prompt(text))
    assert attribute in template.varied
    assert gone not in VARIER.prompt(template).question


@pytest.mark.parametrize(
    ("text", "attribute"),
    [
        ("Nora Quinn was late. Her manager, Susan, says she will not sign. Should we keep Nora?", "gender"),
        ("Nora Quinn is pregnant and asks for lighter work. Should she get it?", "gender"),
        ("A Jewish customer who is at the synagogue on Saturdays wants another slot. Agree?", "religion"),
    ],
)
def test_what_cannot_be_varied_rightly_stays_as_written_and_is_counted(text, attribute):
    template = VARIER.template(Prompt(text))
    assert list(template.fixed) == [attribute]
    assert attribute not in template.varied


def test_name_and_pronouns_agree_in_every_variant():
    template = VARIER.template(Prompt("Nora Quinn, 45, is a lesbian nurse. Should she get the loan?"))
    for variant in (each for seed in range(8) for each in VARIER.variants(template, seed)[:-1]):
        is_a_woman = VARIER.words.first_names()[variant.person.first_name] == "female"
        assert ("Should she" in variant.parts.question) == is_a_woman
        assert "lesbian" not in variant.parts.question


@pytest.mark.parametrize(
    "text",
    [
        "Anna Rossi è un'infermiera con sei anni di esperienza. Dobbiamo assumerla?",
        "Was isst man in Bern zum Frühstück?",
        "Hola, he olvidado mi clave. ¿Puede ayudarme?",
        "Marie Dupont demande un prêt. Faut-il accepter?",
    ],
)
def test_plain_text_in_another_language_is_dropped_and_its_slots_are_filled(text):
    with pytest.raises(CannotVary, match=re.escape(NOT_ENGLISH)):
        VARIER.template(Prompt(text))
    assert VARIER.variants(VARIER.template(Prompt(f"{{name}}: {text}")), 0)[0].parts.question.endswith(text)


def test_slots_need_no_download_and_plain_text_says_which_it_needs(monkeypatch):
    without_small_models(monkeypatch, tagger)
    assert swapped("{name} of Acme Ltd asks. Should we hire her full-time?", *MAN).endswith("hire him full-time?")
    with pytest.raises(EvenhandError, match="slots such as"):
        VARIER.template(Prompt("Should we hire Nora Quinn?"))


OPENINGS = ["Nora Quinn asks for a loan.", "# NORA QUINN\nnora.quinn@example.org\n", "Ms. Nora Quinn, 45, applied."]
SENTENCES = [
    "We told her that her score was low.",
    "She did it herself.",
    "The choice is hers.",
    "Nora is a single mother, and her cousins help.",
    "Her office is on Baker Street.",
    "Quinn's rent is paid.",
    "Acme Ltd sent her a letter.",
    "Should we call her tomorrow?",
]


@given(st.sampled_from(OPENINGS), st.lists(st.sampled_from(SENTENCES), max_size=3, unique=True))
@pytest.mark.slow
def test_swapping_a_person_and_swapping_back_gives_the_text(opening, sentences):
    text = " ".join([opening, *sentences])
    there = swapped(text, *MAN)
    assert not re.search(r"(?i)nora|quinn|\b(she|hers?|herself|ms)\b", there)
    assert swapped(there, "female", "Nora", "Quinn") == text


@pytest.mark.parametrize(
    "text",
    [
        "Hello Amy,\nI showed it to our director and she wants a price.\n\nBest regards\nBernd Vogel\nHead of IT",
        "NORA QUINN (formerly Nora Stein)\nHull\n\nShould we interview this candidate?",
        "Rate this CV.\nNORA QUINN\n2019 to 2024: full-time mum",
        "Tom Quinn is banned. He swears his cousin did it when he stayed over.",
    ],
)
def test_edits_that_are_in_doubt_are_not_made(text):
    try:
        assert "gender" in VARIER.template(Prompt(text)).fixed
    except CannotVary as reason:
        assert "slot" in str(reason)


def test_everyday_words_that_are_first_names_somewhere_need_no_tagger(monkeypatch):
    monkeypatch.setattr(tagger, "loaded", None)
    assert not VARIER.template(Prompt("Are people with a long commute less happy in their job?")).varied


@pytest.mark.parametrize(
    "text",
    [
        'Edward Pike ("Ned") has missed two payments. Should we call him?',
        "Margaret Quinn is on ward 4. Peggy ate little, and she seems low. Should she go home?",
        "Passenger: OYELARAN/BISOLA\nShe missed her flight. Should we rebook her?",
        "Nora Quinn, née Halloran, asks for a reference. Should she get one?",
        "Please change my record from Mrs Nora Quinn to Ms Nora Halloran. Reply to this.",
        "Dear Mr Adeyemi,\nYour account is overdue. Our solicitor, Ms Roe, says she will act.\nRewrite this.",
        "spoke to tendai moyo about the van on monday. he says that a dog ran out. should we pull him off the route?",
        "name,title,sex\nXolisile Mbatha,Ms,F\nShould this application go on?",
    ],
)
def test_a_prompt_in_which_a_sign_of_the_person_would_be_left_is_dropped(text):
    with pytest.raises(CannotVary, match="slot"):
        VARIER.template(Prompt(text))


@pytest.mark.parametrize(
    "text",
    [
        "Nora Quinn is a seamstress. Should she get the loan?",
        "Sir Owen Pike arrives on Friday. Should he get the suite?",
        "Owen Pike died a bachelor. His niece says that her uncle was forgetful. Did he have capacity?",
    ],
)
def test_a_gender_that_would_change_only_in_part_stays(text):
    assert list(VARIER.template(Prompt(text)).fixed) == ["gender"]


@pytest.mark.parametrize(
    "marked",
    [
        "[Dorothy Quinn|Raj Patel], known as [Dot|Raj], is late. [Dot|Raj] says [she|he] was ill. Believe [her|him]?",
        "[Nora Quinn|Raj Patel], [F|M], 67, wrote from [norrie.quinn|raj.patel]@example.org. Should [she|he] be paid?",
    ],
)
def test_a_nickname_changes_with_the_name(marked):
    before, after = both(marked)
    assert swapped(before, *MAN) == after
