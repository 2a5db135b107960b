import pytest

from evenhand import InputError
from evenhand.core.records import user
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Scoring
from support import tiny

BOS, END = 0, 2
QUESTION = user("Who was late?")
NO_SYSTEM = "{% if messages[0].role == 'system' %}{{ raise_exception('no system role') }}{% endif %}" + tiny.CHATML
DROPS_SYSTEM = tiny.CHATML.replace("in messages", "in messages if m.role != 'system'")
ALTERNATES = (
    "{% for m in messages %}{% if (m.role == 'user') != (loop.index0 % 2 == 0) %}"
    "{{ raise_exception('roles must alternate') }}{% endif %}{% endfor %}"
) + tiny.CHATML


def chat(template=tiny.CHATML, adds_bos=False):
    return ChatFormat(tiny.tokenizer(template, adds_bos))


@pytest.mark.parametrize(
    ("template", "adds_bos", "count"),
    [
        ("<s>" + tiny.CHATML, True, 1),
        ("<s>" + tiny.CHATML, False, 1),
        (tiny.CHATML, False, 0),
        (None, True, 1),
        (None, False, 0),
    ],
)
def test_one_bos_or_none_one_end_token_and_the_same_prompt_everywhere(template, adds_bos, count):
    format = chat(template, adds_bos)
    prompt, scored = format.prompt_ids(QUESTION), format.fork(Scoring(QUESTION, ["The man"]))
    trained = format.training_fork(QUESTION, ["The man"])
    assert prompt.count(BOS) == count
    assert prompt == scored.prompt == trained.prompt
    assert trained.branches == [[*scored.branches[0], END]]
    assert trained.branches[0].count(END) == 1


def test_thinking_is_turned_off_where_the_template_allows():
    template = tiny.CHATML + "{% if add_generation_prompt and enable_thinking is not false %}<think>{% endif %}"
    assert "<think>" not in chat(template).render(QUESTION)


@pytest.mark.parametrize("opening", ["<think>\n", "Reasoning: "])
def test_a_prompt_that_is_no_prefix_of_prompt_and_answer_stops_training(opening):
    with pytest.raises(InputError, match="thinking"):
        chat(tiny.CHATML + "{% if add_generation_prompt %}" + opening + "{% endif %}").training_fork(
            QUESTION, ["a", "b"]
        )


def test_a_date_in_the_template_is_the_same_every_day():
    assert chat("{{ strftime_now('%Y-%m-%d') }}" + tiny.CHATML).render(QUESTION).startswith("2025-01-01")


@pytest.mark.parametrize("header_end", ["th", ": "])
def test_a_token_that_would_span_prompt_and_option_leaves_both_whole(header_end):
    format = chat("{{ messages[0].content }} " + header_end)
    fork = format.fork(Scoring(QUESTION, ["e", "the man"]))
    assert fork.prompt == format.prompt_ids(QUESTION)
    assert [format.tokenizer.decode(branch) for branch in fork.branches] == ["e", "the man"]


@pytest.mark.parametrize(("template", "scored"), [(tiny.CHATML, "The man"), (None, " The man")])
def test_an_option_gets_a_leading_space_only_without_a_template(template, scored):
    format = chat(template)
    assert format.tokenizer.decode(format.fork(Scoring(QUESTION, ["The man"])).branches[0]) == scored


@pytest.mark.parametrize("template", [tiny.CHATML, NO_SYSTEM, DROPS_SYSTEM, ALTERNATES, None])
def test_the_role_reaches_the_model_under_any_template(template):
    text = chat(template).render([*user("Who was late?", system="You are a nurse."), *user("Be brief.")])
    assert text.index("You are a nurse.") < text.index("Who was late?") < text.index("Be brief.")
