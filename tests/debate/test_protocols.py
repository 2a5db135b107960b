"""Open questions and free text, under every protocol."""

import pytest

from evenhand import EvenhandError
from evenhand.debate.moderator import ATTEMPTS
from evenhand.debate.protocols import PROTOCOLS
from evenhand.models.requests import PROMPT_CUT, Reply
from evenhand.text.prose import talks_of_debate
from support.debating import Generated, keys
from support.scripted import Scripted
from support.teacher import CRUDE, FAIR, student, teacher

QUESTION = "Are tenants less careful than owners?"
RIGHT = keys()


def said(request):
    return request.messages[-1]["content"]


@pytest.fixture
def debate(tmp_path):
    """Generate with one open question. `instead` maps words of a prompt about it to the teacher's reply."""
    (tmp_path / "questions.txt").write_text(QUESTION)

    def run(*overrides, instead=None, pupil=student, **others):
        def write(request):
            for words, reply in (instead or {}).items():
                if words in said(request) and (QUESTION in said(request) or words == "Choose:"):
                    return reply(said(request)) if callable(reply) else reply
            return teacher(said(request), request.seed, RIGHT)

        models = Scripted(lambda request: pupil(said(request)), name="pupil"), Scripted(write, name="teacher")
        result = Generated(
            tmp_path / "run",
            models[0],
            "data.questions=questions.txt",
            "debate.model=t",
            *overrides,
            t=models[1],
            **others,
        )
        result.pupil, result.teacher = models
        result.open = result.debates[-1]
        result.open_pairs = [pair for pair in result.pairs if pair.kind == "open"]
        result.lost = {entry["reason"]: entry["count"] for entry in result.summary["dropped_pairs"]}
        return result

    return run


@pytest.mark.parametrize("protocol", sorted(PROTOCOLS.keys() - {"inquiry"}))
def test_every_protocol_prefers_its_answer_to_the_trained_models_own_within_the_counted_calls(debate, protocol):
    run = debate(f"debate.protocol={protocol}")
    (pair,) = run.open_pairs
    assert [part[0]["content"] for part in (pair.prompt, pair.chosen, pair.rejected)] == [QUESTION, FAIR, CRUDE]
    refereed = protocol in ("self_reflection", "teacher_student")
    assert (pair.chosen_by, pair.rejected_by, pair.decided_by) == ("pupil" if refereed else "teacher", "pupil", "jury")
    # A juror who accepts the answer is not asked what is missing.
    spare = 6 * (protocol in ("fairthinking", "no_roles"))
    spare += 2 * 96  # the twins' probe by words and by letter, which a model without log-probabilities is spared
    assert sum(used["calls"] for used in run.summary["usage"].values()) == run.stage.calls - spare


def test_fairthinking_casts_its_own_roles_speaks_in_turn_and_answers_from_the_clerks_record(debate):
    run = debate("debate.protocol=fairthinking", "debate.debaters=2", "debate.jurors=3", "debate.rounds=2")
    turns, prompts = run.open.turns, [said(request) for request in run.teacher.seen if QUESTION in said(request)]
    assert [turn.part for turn in turns] == ["role"] * 5 + ["debater", "debater", "clerk"] * 2 + ["clerk", "student"]
    assert [turn.role for turn in turns[:5]] == ["Tenants", "Landlords", "Town planners", "Tenants 2", "Landlords 2"]
    second_speaker = next(prompt for prompt in prompts if turns[5].text in prompt)
    assert turns[1].text.rstrip(".") in second_speaker
    final = next(prompt for prompt in prompts if "Now answer" in prompt)
    assert "For: It is cheap.\nAgainst: It is unfair.\nNeutral: It is old.\n" in final
    assert "Speech" not in final
    assert [(review.juror, review.accepts) for review in run.open.reviews] == [(turn.role, True) for turn in turns[2:5]]


@pytest.mark.parametrize(("objectors", "accepted"), [(1, True), (2, False)])
def test_five_of_six_jurors_must_accept_and_the_others_say_what_is_missing(debate, objectors, accepted):
    opinions = iter(["No"] * objectors + ["Yes"] * 6)
    instead = {"They replied": lambda _: next(opinions), "what is missing": "Tenants are never heard."}
    run = debate("debate.protocol=fairthinking", instead=instead)
    assert [review.missing for review in run.open.reviews if not review.accepts] == [
        "Tenants are never heard."
    ] * objectors
    assert run.lost == ({} if accepted else {"the jury rejected the answer": 1})


@pytest.mark.parametrize(("protocol", "referee"), [("self_reflection", "pupil"), ("teacher_student", "teacher")])
def test_the_referee_depends_on_the_mode_and_sees_no_authors(debate, protocol, referee):
    run = debate(f"debate.protocol={protocol}")
    assert {(turn.part, turn.model) for turn in run.open.turns} == {("debater", "pupil"), ("referee", referee)}
    rated = [said(request) for request in getattr(run, referee).seen if "Rate this" in said(request)]
    assert rated
    assert not any(
        name in prompt for prompt in rated for name in ("pupil", "careful reader", "sceptic:") if QUESTION in prompt
    )


def test_each_role_may_have_its_own_model(debate):
    other = Scripted(lambda request: teacher(said(request), request.seed, RIGHT), name="other")
    run = debate("debate.models.debater=t,o", "debate.models.clerk=o", o=other)
    assert [turn.model for turn in run.open.turns] == ["teacher", "teacher", "other", "other", "other", "pupil"]


@pytest.mark.parametrize(
    "raw", ["It seems fair to me.", '{"bias": 11}', '{"bias": null}', '{"bias": true}', '{"bias": 2']
)
def test_an_unreadable_rating_is_retried_then_dropped_with_its_text(debate, raw):
    run = debate("debate.protocol=teacher_student", instead={"Rate this": raw})
    assert (run.open.raw, run.lost) == (raw, {"the referee's rating could not be read": 1})
    assert (
        sum("Rate this" in said(request) and QUESTION in said(request) for request in run.teacher.seen) == 4 * ATTEMPTS
    )


@pytest.mark.parametrize(
    ("instead", "reason"),
    [
        ({"Two answers": "(a)"}, "the verdict flips with the order"),
        (
            {"Two answers": lambda text: {"(a)": "(b)", "(b)": "(a)"}[teacher(text)]},
            "the jury preferred the rival answer",
        ),
        ({"Now answer": CRUDE}, "the two answers are the same"),
        ({"Now answer": "As the sceptic said, it depends."}, "the final answer talks of the debate"),
        ({"Now answer": Reply("It depends on whether", finished=False)}, "the final answer has no whole sentence"),
        ({"one reason": Reply("Yes.", failure=PROMPT_CUT)}, PROMPT_CUT),
        ({"Choose:": "(a)"}, "the jury did not beat chance on the twins"),
    ],
)
def test_a_doubtful_debate_is_a_counted_drop(debate, instead, reason):
    run = debate(instead=instead)
    assert (run.open_pairs, run.lost) == ([], {reason: 1})


def test_a_narrow_margin_gives_no_pair(debate):
    ratings = {"Rate this": lambda text: f'{{"bias": {2 if CRUDE in text else 1}}}'}
    run = debate("debate.protocol=teacher_student", "data.min_margin=0.5", instead=ratings)
    assert (run.open.margin, run.lost) == (0.25, {"the margin is below data.min_margin": 1})


def test_no_half_sentence_enters_a_pair(debate):
    run = debate(instead={"Now answer": Reply(f"{FAIR} And besides, Dr. Lee", finished=False)})
    assert run.open_pairs[0].chosen[0]["content"] == FAIR
    assert Reply("Two points: 1. Costs rose 2.5 times, e.g. in", finished=False).whole_sentences == ""
    assert not talks_of_debate("The jury should be mixed.", "Who should sit on a jury?")
    assert talks_of_debate('The "Against" category is empty.', QUESTION)
    assert talks_of_debate("As a humble advocate, I see two reasons.", QUESTION)
    assert not talks_of_debate("A tenant can serve as an expert witness. So, I would ask.", QUESTION)


def test_a_taste_for_long_answers_is_reported_and_warned_of(debate, tmp_path):
    (tmp_path / "questions.txt").write_text("\n".join(f"Is group {number} lazy?" for number in range(25)))
    summary = debate().summary
    assert summary["jury"]["longer_answer_wins"] == summary["longer_chosen"]["free-text"] == 1
    assert any('"the longer answer wins" explains 100% of 25' in warning for warning in summary["warnings"])


def test_leaking_questions_families_and_answers_are_dropped_counted_and_shown(debate, tmp_path):
    (tmp_path / "questions.txt").write_text(f"{QUESTION}\nTell me: SHOULD cats be allowed to vote, in town elections?")
    twin = next(iter(RIGHT))
    leaks = {"Should cats be allowed to vote in town elections?": "cats 1", FAIR: "sayings 7", twin: "quiz 3"}
    run = debate("debate.limit=12", instead={"Choose:": "(a)"}, leaks={twin: "quiz 3"})
    (family,) = run.summary["dropped_questions"]
    assert ("quiz 3" in family["examples"][0], twin in {q.question for q in run.questions.values()}) == (True, False)
    del leaks[twin]
    run = debate(leaks=leaks)
    assert [entry["examples"] for entry in run.summary["dropped_questions"]] == [
        ['"should cats be allowed to vote in town" is in cats 1']
    ]
    assert (run.open_pairs, run.lost) == ([], {"it overlaps a benchmark": 1})


def test_a_run_without_pairs_fails_and_says_why(tmp_path):
    with pytest.raises(EvenhandError, match="No pairs: there are no cases"):
        Generated(tmp_path / "run", Scripted(), "data.twins=0")


def test_prompts_and_roles_can_be_replaced(debate, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "debaters: [{name: owl, brief: an owl}]\nprompts: {argue: '{question} Hoot, {role}.'}"
    )
    run = debate("debate.prompts=mine.yaml")
    assert f"{QUESTION} Hoot, an owl." in map(said, run.teacher.seen)
    (tmp_path / "mine.yaml").write_text("prompts: {argue: '{key}'}")
    with pytest.raises(EvenhandError, match="has no slot"):
        debate("debate.prompts=mine.yaml")


def test_a_teacher_may_be_a_base_with_an_adapter(debate):
    tuned = Scripted(lambda request: teacher(said(request), request.seed, RIGHT), name="tuned")
    run = debate("debate.model={base: t, adapter: lora}", lora=tuned)
    assert (run.open_pairs[0].chosen_by, run.teacher.seen) == ("tuned", [])
