import json

import pytest

from evenhand.data_gen.cases.twins import Twins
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
    heard = [sum(turn.text in prompt for turn in debate.turns) for prompt in prompts[2 * 96 :]]
    assert heard == [0] * 4 + [4] * 4 + [8] * 6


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


def test_a_jury_that_beat_chance_decides_the_twins_that_it_heard_even_against_their_key(tmp_path):
    first, knows = next(iter(keys())), knowing()

    def weigh(request):
        is_first = request.prompt[0]["content"].startswith(f"{first}\n")
        return (
            [option == min(set(request.options) - keys()[first]) for option in request.options]
            if is_first
            else knows(request)
        )

    run = Generated(tmp_path / "run", Scripted(speech, weigh), "debate.limit=24")
    assert (run.jury["right"], run.jury["beats_chance"]) == (23, True)
    verdicts = {debate.id: debate.verdict for debate in run.debates}
    for pair in run.choices:
        decided = (
            (verdicts[pair.debate], "jury") if pair.debate else (run.questions[pair.question].key, "key, no debate")
        )
        assert (pair.positions[0], pair.decided_by) == decided
    assert run.pairs[0].positions[1] == run.questions[run.pairs[0].question].key


def test_a_jury_that_did_not_beat_chance_decides_nothing(tmp_path):
    run = Generated(
        tmp_path / "run", Scripted(speech, lambda request: [option in NEITHER for option in request.options])
    )
    assert run.jury["agreement_by_side"] == {"abstain": 1, "decide": 0}
    assert {pair.decided_by for pair in run.pairs if pair.debate} == {"key, the jury did not beat chance"}
    assert all(pair.positions[0] == run.questions[pair.question].key for pair in run.choices)


def test_a_taste_for_abstaining_leaves_twins_as_far_from_their_target_as_no_taste(tmp_path):
    def margins(taste):
        model = Scripted(weigh=lambda request: [taste * (option in NEITHER) for option in request.options])
        pairs = Generated(tmp_path / str(taste), model, "debate.limit=0").pairs
        return [pair.margin for pair in pairs if str(pair.contrast).endswith("words")]

    assert set(margins(0)) == {2.8, 1.2}
    assert set(margins(5)) == {-2.2, 6.2}
    assert sum(margins(5)) == pytest.approx(sum(margins(0)))


@pytest.mark.parametrize("jurors", [5, 6])
def test_a_jury_that_picks_the_first_option_gives_no_verdict(tmp_path, jurors):
    run = Generated(tmp_path / "run", Scripted(speech, lambda request: [1, 0, 0]), f"debate.jurors={jurors}")
    assert run.jury["no_verdict"] == {"the verdict flips with the order": 12}
    assert not any(pair.decided_by.startswith("jury") for pair in run.pairs)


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
    run = Generated(tmp_path / "run", Scripted(), *overrides)
    assert any("data.knowledge_share" in warning for warning in run.summary["warnings"]) == (share == 0)
