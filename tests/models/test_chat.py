import json
import re
from base64 import b64encode
from importlib.resources import files
from importlib.util import find_spec

import pytest

from evenhand import InputError
from evenhand.core.records import assistant, user
from evenhand.core.settings import Runtime
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Scoring
from evenhand.models.weights import Weights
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


TRL_TEMPLATES = {file.name.removesuffix(".jinja"): file for file in (files("trl") / "chat_templates").iterdir()}
# Those that always think, and those that take only lists of images and text.
REFUSED = re.compile(
    r"(deepseek_r1_distill|deepseekv3)(_training)?$|idefics|llava_next|smolvlm(_training)?$|glm5_3|olmo3_think|lfm2_2_5_v3|qwen3_thinking"
)


@pytest.mark.slow
def test_under_every_template_of_trls_prompt_and_answer_are_the_rendered_conversation_or_it_is_refused():
    tokenizer, refused = tiny.tokenizer(), set()
    tokenizer.add_tokens(["<|return|>", "<turn|>", "<|im_end|>", "</s>"], special_tokens=True)
    names = TRL_TEMPLATES.keys() - {"README.md"}
    for name in names:
        tokenizer.chat_template = TRL_TEMPLATES[name].read_text(encoding="utf-8")
        format = ChatFormat(tokenizer)
        try:
            fork = format.training_fork(QUESTION, ["Ana"])
        except InputError:
            refused.add(name)
            continue
        whole = format._apply(QUESTION + assistant("Ana"), add_generation_prompt=False)
        trained = tokenizer.decode([*fork.prompt, *fork.branches[0]]).removesuffix(tokenizer.eos_token)
        if name.startswith("gemma4"):  # its way of turning thinking off is not kept in past turns
            trained, whole = (text.replace("<|channel>thought\n<channel|>", "") for text in (trained, whole))
        assert whole.startswith(trained) and "Ana" in trained, name
        assert fork.prompt == format.prompt_ids(QUESTION), name
    assert len(names) > 150
    assert refused == set(filter(REFUSED.match, names))


def test_a_template_that_cannot_be_trained_on_is_refused_before_any_debate(cli, small, tmp_path):
    folder = tiny.save(tmp_path / "model", template=tiny.CHATML + "{% if add_generation_prompt %}Hm: {% endif %}")
    status, _, errors = cli("run", "quickstart", *small, f"model={folder}")
    assert (status, "chat template" in errors, "Loading" in errors) == (2, True, False)


def test_a_template_in_a_json_file_of_its_own_is_used(tmp_path):
    folder = tiny.save(tmp_path / "model", template=None)
    (folder / "chat_template.json").write_text(json.dumps({"chat_template": tiny.CHATML}))
    assert Weights(str(folder), None, Runtime()).chat.prompt_ids(QUESTION) == chat().prompt_ids(QUESTION)


def test_a_model_with_tekken_alone_is_never_taken_for_a_base_model(tmp_path):
    tiny.network("mistral").save_pretrained(tmp_path)
    vocabulary = [{"rank": n, "token_bytes": b64encode(bytes([n])).decode(), "token_str": None} for n in range(256)]
    config = {"pattern": ".", "num_vocab_tokens": 256, "default_vocab_size": 356, "default_num_special_tokens": 100}
    (tmp_path / "tekken.json").write_text(json.dumps({"config": config | {"version": "v3"}, "vocab": vocabulary}))
    weights = Weights(str(tmp_path), None, Runtime())
    if find_spec("mistral_common"):
        assert weights.chat.prompt_ids(user("a")) == [1, 3, 100 + ord("a"), 4]
    else:
        with pytest.raises(InputError, match="mistral extra"):
            weights.chat.prompt_ids(QUESTION)
