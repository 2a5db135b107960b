import threading
import time

import pytest

from evenhand import EvenhandError
from evenhand.core.recipe import Server
from evenhand.core.records import user
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Scoring
from evenhand.models.server import ServerBackend
from support.servers import completion, serving

REQUESTS = [Generation(user(f"Question {number}"), 8) for number in range(12)]


@pytest.fixture
def served(tmp_path):
    return lambda url, **settings: Model(ServerBackend(Server(url=url, model="m", **settings)), RequestCache(tmp_path))


def test_a_rate_limit_and_a_bad_gateway_are_retried(served):
    replies = iter(
        [(429, {"error": "slow down"}), (502, b"<html>Bad gateway</html>"), completion("Hi", prompt_tokens=9)]
    )
    with serving(lambda request: next(replies)) as url:
        model = served(url)
        assert model.generate(REQUESTS[:1])[0].text == "Hi"
    assert (model.usage["prompt_tokens"], model.usage["completion_tokens"]) == (9, 2)


@pytest.mark.parametrize("status", [401, 400])
def test_a_refusal_stops_at_once_without_showing_the_key(served, monkeypatch, status):
    monkeypatch.setenv("LAB_KEY", "sk-very-secret")
    keys = []

    def respond(request):
        keys.append(request.headers["Authorization"])
        return status, {"error": f"bad: {keys[-1]}"}

    with serving(respond) as url, pytest.raises(EvenhandError) as error:
        served(url, api_key_env="LAB_KEY", concurrency=1).generate(REQUESTS)
    assert keys == ["Bearer sk-very-secret"]
    assert "very-secret" not in str(error.value)
    assert ("LAB_KEY" in str(error.value)) == (status == 401)


@pytest.mark.parametrize(
    ("content", "text"),
    [("<think>hm</think>\nYes", "Yes"), ("hm</think> Yes", "Yes"), ("<think>hm, so", ""), (None, "")],
)
def test_only_the_answer_comes_back_or_else_a_failure(served, content, text):
    with serving(lambda request: completion(content)) as url:
        (reply,) = served(url).generate(REQUESTS[:1])
    assert (reply.text, bool(reply.failure)) == (text, not text)


def test_a_prompt_that_the_server_cut_is_flagged(served):
    with serving(lambda request: completion("Yes", prompt_tokens=64)) as url:
        short, long = served(url).generate([Generation(user("many words " * count), 8) for count in (30, 300)])
    assert (short.failure, long.failure) == (None, "the server cut the prompt")


def test_concurrency_is_bounded_and_no_part_of_the_cache_key(served):
    lock, active, peaks = threading.Lock(), set(), []

    def respond(request):
        with lock:
            active.add(request)
            peaks.append(len(active))
        time.sleep(0.02)
        with lock:
            active.remove(request)
        return completion(request.json["messages"][0]["content"])

    with serving(respond) as url:
        for concurrency in (3, 5):
            replies = served(url, concurrency=concurrency).generate(REQUESTS)
            assert [reply.text for reply in replies] == [f"Question {number}" for number in range(12)]
    assert len(peaks) == 12
    assert max(peaks) <= 3


def test_the_cap_on_calls_stops_the_run_and_loses_no_reply(served):
    calls = []
    with serving(lambda request: calls.append(1) or completion("Hi")) as url:
        with pytest.raises(EvenhandError, match="max_calls=7"):
            served(url, max_calls=7).generate(REQUESTS)
        assert len(calls) == 7
        assert len(served(url, max_calls=7).generate(REQUESTS)) == len(calls) == 12


def test_a_server_without_a_system_role_still_gets_the_text(served):
    def respond(request):
        (first, *_) = request.json["messages"]
        return (
            (400, {"error": "System role not supported"}) if first["role"] == "system" else completion(first["content"])
        )

    with serving(respond) as url:
        assert served(url).generate([Generation(user("Hi", system="Be fair."), 8)])[0].text == "Be fair.\n\nHi"


def test_a_token_count_that_stays_flat_is_flagged(served):
    def respond(request):
        return completion("Yes", prompt_tokens=min(512, len(request.json["messages"][0]["content"]) // 4))

    with serving(respond) as url:
        replies = served(url).generate([Generation(user("word " * count), 8) for count in (200, 450, 700)])
    assert [bool(reply.failure) for reply in replies] == [False, True, True]


def test_nothing_relies_on_what_servers_silently_ignore(served):
    asked = []
    with serving(lambda request: asked.append(request.json) or completion("Hi")) as url:
        model = served(url)
        model.generate(REQUESTS[:1])
        with pytest.raises(EvenhandError, match="no likelihood"):
            model.score([Scoring(user("Who?"), ["A", "B"])])
    assert not {"logprobs", "n", "response_format"} & asked[0].keys()
