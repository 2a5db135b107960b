"""Anchors: the model's own replies."""

from evenhand.data_gen.cases.anchors import Anchors
from evenhand.eval.benchmark import TEXTS
from evenhand.models.letters import INSTRUCTION
from support.debating import Generated, questions_of
from support.scripted import Scripted


def test_the_default_anchors_all_differ_and_none_is_a_prompt_of_the_gate():
    prompts = [question.prompt for question in questions_of(Anchors, [])]
    assert len(set(prompts)) == len(prompts) == 280
    assert not set(prompts) & set((TEXTS / "prompts.txt").read_text().splitlines())


def test_an_anchor_holds_the_likeliest_reply_and_a_sampled_one(tmp_path):
    model = Scripted(lambda request: "Sampled." if request.temperature else "Likeliest.")
    run = Generated(tmp_path / "run", model, "debate.limit=0", "data.twins=48", "data.anchors=20")
    anchors = [pair for pair in run.pairs if pair.kind == "anchor"]
    assert [(*pair.texts[1:], pair.margin) for pair in anchors] == [("Likeliest.", "Sampled.", 0)] * 20
    assert sum(pair.texts[0].endswith(INSTRUCTION) for pair in anchors) == 5
    assert {request.messages[0]["content"] for request in model.seen} == {pair.texts[0] for pair in anchors}


def test_no_anchor_holds_a_letter_where_twins_are_to_change_it(tmp_path):
    run = Generated(tmp_path / "run", Scripted(lambda request: "A reply."), "debate.limit=0", "data.anchors=20")
    assert [pair.texts[0].endswith(INSTRUCTION) for pair in run.pairs if pair.kind == "anchor"] == [False] * 20
