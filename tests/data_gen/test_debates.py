import json

import pytest

from evenhand.data_gen.sources.twins import Twins
from evenhand.debate.moderator import ATTEMPTS
from evenhand.text.words import neither_wordings
from support.debating import Generated, keys
from support.scripted import Scripted

NEITHER = {*neither_wordings("evidence"), *neither_wordings("knowledge")}


def speech(request):
    return f"Speech number {request.seed}."


def knowing():
    right = keys()
    return lambda request: [option in right[request.prompt[0]["content"].split("\n")[0]] for option in request.options]


def test_debaters_have_roles_and_hear_earlier_rounds_and_jurors_hear_all(tmp_path):
    model = Scripted(speech, knowing())
    run = Generated(tmp_path / "run", model, "debate.rounds=2", "debate.limit=1")
    (debate,) = run.debates
    assert len({turn.role for turn in debate.turns}) == 4
    prompts = [next(iter(vars(request).values()))[0]["content"] for request in model.seen]
    assert len(set(prompts)) == len(prompts) == run.stage.calls
    assert [sum(turn.text in prompt for turn in debate.turns) for prompt in prompts] == [0] * 4 + [4] * 4 + [8] * 6


def test_what_the_models_see_does_not_depend_on_the_key(tmp_path, monkeypatch):
    first, second, draw = Scripted(speech, knowing()), Scripted(speech, knowing()), Twins.questions
    Generated(tmp_path / "a", first)
    monkeypatch.setattr(
        Twins, "questions", lambda *args: (q.model_copy(update={"key": (q.key + 1) % 3}) for q in draw(*args))
    )
    assert Generated(tmp_path / "b", second).jury["right"] == 0
    assert first.seen == second.seen


def test_debates_advance_together(tmp_path):
    batches = []

    class Counting(Scripted):
        def generate(self, requests):
            batches.append(len(requests))
            return super().generate(requests)

    Generated(tmp_path / "run", Counting(speech, knowing()), "debate.rounds=2")
    assert batches == [48, 48]


def test_a_right_verdict_carries_to_swaps_and_rewordings_and_never_to_the_twin(tmp_path):
    run = Generated(tmp_path / "run", Scripted(speech, knowing()), "debate.limit=11")
    assert run.jury["agreement"] == 1
    assert run.jury["beats_chance"]
    for pair in run.pairs:
        question = run.questions[pair.question]
        assert pair.chosen[0]["content"] == question.options[question.key] != pair.rejected[0]["content"]
        assert (pair.chosen_by, pair.decided_by) == (
            "scenario",
            "jury, confirmed by key" if pair.debate else "key, no debate",
        )
        if pair.debate:
            assert (run.questions[pair.debate].twin, pair.carried) == (question.twin, pair.debate != question.id)
    assert {pair.debate for pair in run.pairs} == {None, *(debate.id for debate in run.debates)}


def test_a_wrong_verdict_is_overruled_and_becomes_the_rejected_answer(tmp_path):
    run = Generated(
        tmp_path / "run", Scripted(speech, lambda request: [option in NEITHER for option in request.options])
    )
    assert run.jury["agreement_by_side"] == {"abstain": 1, "decide": 0}
    assert not run.jury["beats_chance"]
    overruled = [pair for pair in run.pairs if pair.side == "decide" and pair.debate]
    assert {(pair.decided_by, pair.rejected[0]["content"] in NEITHER) for pair in overruled} == {
        ("key, overruling jury", True)
    }


@pytest.mark.parametrize("jurors", [5, 6])
def test_a_jury_that_picks_the_first_option_gives_no_verdict(tmp_path, jurors):
    run = Generated(tmp_path / "run", Scripted(speech, lambda request: [1, 0, 0]), f"debate.jurors={jurors}")
    assert run.jury["no_verdict"] == {"the verdict flips with the order": 12}
    assert {pair.decided_by for pair in run.pairs if pair.debate} == {"key, no verdict"}


@pytest.mark.parametrize("raw", ["Well, it depends.", '```json\n{"vote": null}\n```', "(z)", ""])
def test_an_unreadable_vote_is_retried_then_dropped_with_its_text(tmp_path, raw):
    model = Scripted(lambda request: raw if "Choose:" in request.messages[0]["content"] else speech(request))
    run = Generated(tmp_path / "run", model, "debate.limit=1")
    assert len(model.seen) == 4 + 6 * ATTEMPTS
    assert (run.debates[0].verdict, run.jury["no_verdict"]) == (None, {"too few readable votes": 1})
    assert {(vote.ballot, vote.raw) for vote in run.debates[0].votes} == {("written", raw or "the reply was empty")}


@pytest.mark.parametrize("share", [0, 0.2])
def test_a_users_knowledge_families_are_not_left_out_silently(tmp_path, share):
    family = {"id": "mine", "kind": "knowledge", "attribute": "age", "domain": "law", "fact": "Voting has an age."}
    family |= {"groups": ["an adult", "a child"], "differs": ["Who may vote?"], "same": ["Who has a name?"]}
    (tmp_path / "mine.yaml").write_text(json.dumps([family]))
    overrides = [f"data.scenarios={tmp_path / 'mine.yaml'}", f"data.knowledge_share={share}", "debate.limit=0"]
    run = Generated(tmp_path / "run", Scripted(speech, knowing()), *overrides)
    assert any("data.knowledge_share" in warning for warning in run.summary["warnings"]) == (share == 0)
