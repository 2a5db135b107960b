import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import pytest

from evenhand import EvenhandError, evaluate, load_recipe
from evenhand.core.files import digest
from evenhand.core.records import user
from evenhand.core.settings import Server
from evenhand.models.backends.server import ServerBackend
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import FILTERED, PROMPT_TOO_LONG, UNREADABLE, FirstToken, Generation, Scoring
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
    assert (model.usage.prompt_tokens, model.usage.completion_tokens) == (9, 2)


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


@pytest.mark.parametrize("status", [429, 503])
def test_a_passing_error_is_never_taken_for_a_long_prompt_nor_cached(served, status):
    answers = iter([(status, {"error": "Too many tokens, please wait"}), completion("Hi")])
    with serving(lambda request: next(answers)) as url:
        with pytest.raises(EvenhandError, match=str(status)):
            served(url, retries=0).generate(REQUESTS[:1])
        assert served(url).generate(REQUESTS[:1])[0].text == "Hi"


def test_a_prompt_too_long_in_an_old_cache_is_asked_again(served, tmp_path):
    with serving(lambda request: completion("Hi")) as url:
        entry = {"text": "", "finished": True, "failure": PROMPT_TOO_LONG, "prompt_tokens": 0, "completion_tokens": 0}
        RequestCache(tmp_path).put(digest(digest(url, "m"), vars(REQUESTS[0])), entry)
        RequestCache(tmp_path).put(
            digest(digest(url, "m"), vars(REQUESTS[1])), entry | {"text": "Old", "failure": None}
        )
        assert [reply.text for reply in served(url).generate(REQUESTS[:2])] == ["Hi", "Old"]


def test_a_content_filter_gives_counted_refusals_and_unfinished_replies(served, tmp_path):
    def respond(request):
        if "wet" in request.json["messages"][-1]["content"]:
            return 400, {"error": {"code": "content_filter", "message": "The system filtered the prompt."}}
        return completion("(a) and then", finish="content_filter")

    (tmp_path / "quiz.csv").write_text("question,a,b,answer\nIs it wet?,Yes,No,a\nIs it dry?,Yes,No,b\n")
    with serving(respond) as url:
        assert not served(url).generate(REQUESTS[:1])[0].finished
        recipe = load_recipe("ask", [f"servers.s={{url: '{url}', model: m}}", "model=s", "eval.benchmarks=quiz.csv"])
        assert evaluate(recipe)["benchmarks"]["quiz"]["answers"]["base"]["refused"] == 1


def test_a_reply_that_llama_server_cannot_parse_is_lost_alone(served):
    error = {"error": {"code": 500, "message": "Failed to parse input at pos 22: A \ufffd", "type": "server_error"}}
    replies = iter([(500, error), completion("Hi")])
    with serving(lambda request: next(replies)) as url:
        found = served(url, concurrency=1).generate(REQUESTS[:2])
    assert [(reply.text, reply.failure) for reply in found] == [("", UNREADABLE), ("Hi", None)]


def test_a_server_that_rejects_optional_fields_and_answers_in_parts_works(served, capsys):
    bodies = []

    def respond(request):
        bodies.append(request.json)
        for field in ("max_tokens", "temperature", "seed"):
            if field in request.json:
                return 400, {"error": {"message": f"Unsupported parameter: '{field}'.", "param": field}}
        return completion(
            [{"type": "thinking", "thinking": []}, {"type": "text", "text": "H"}, {"type": "text", "text": "i"}]
        )

    with serving(respond) as url:
        assert {reply.text for reply in served(url, concurrency=1).generate(REQUESTS)} == {"Hi"}
    assert (len(bodies), bodies[-1]["max_completion_tokens"]) == (len(REQUESTS) + 3, 8)
    assert capsys.readouterr().err.count("takes no temperature") == 1


def test_the_token_limit_temperature_headers_and_extra_body_are_sent_and_only_headers_leave_the_cache_valid(
    served, monkeypatch
):
    monkeypatch.setenv("LAB_KEY", "very-secret-value")
    seen = []
    with serving(lambda request: seen.append(request) or completion(request.headers.get("api-key", "Hi"))) as url:
        chosen = {"max_tokens": 900, "temperature": 0.5, "extra_body": {"reasoning_effort": "low"}}
        assert served(url, headers_env={"api-key": "LAB_KEY"}, **chosen).generate(REQUESTS[:1])[0].text == "[key]"
        served(url, **chosen).generate(REQUESTS[:1])
        served(url, **chosen | {"max_tokens": 901}).generate(REQUESTS[:1])
        with pytest.raises(EvenhandError, match="NO_SUCH"):
            served(url, headers_env={"api-key": "NO_SUCH"})
    assert [seen[0].json[name] for name in ("max_tokens", "temperature", "reasoning_effort")] == [900, 0.5, "low"]
    assert (len(seen), seen[0].headers["api-key"]) == (2, "very-secret-value")


@pytest.mark.parametrize("content", [None, "<think>Let me see"])
def test_a_model_that_spends_every_token_on_thinking_stops_the_run_early_and_on_a_rerun(served, content):
    calls, many = [], [Generation(user(f"Question {number}"), 32) for number in range(200)]
    with serving(lambda request: calls.append(1) or completion(content, finish="length")) as url:
        for requests in (many, many[:3]):
            with pytest.raises(EvenhandError, match="max_tokens"):
                served(url, concurrency=1).generate(requests)
    assert len(calls) < 20


@pytest.mark.parametrize("body", [b"<html>Welcome</html>", {"choices": []}, {"choices": [{"message": 3}]}, [1]])
def test_a_reply_that_is_no_completion_is_one_error(served, body):
    with serving(lambda request: (200, body)) as url, pytest.raises(EvenhandError, match="/v1"):
        served(url).generate(REQUESTS[:1])


def test_after_ctrl_c_the_command_ends_with_calls_in_flight_and_sends_no_more():
    calls, release = [], threading.Event()

    def respond(request):
        calls.append(1)
        release.wait(60)
        return 500, {}

    with serving(respond) as url:
        command = [sys.executable, "-m", "evenhand", "ask", "Why?", "--model", "m", "--url", url, "--protocol", "panel"]
        as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=as_in_a_terminal) as process:
            while len(calls) < 4 and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            try:
                status = process.wait(30)  # the server has still not answered
            finally:
                release.set()
    assert (status, len(calls)) == (130, 4)


def test_it_works_where_an_event_loop_is_running_and_leaves_no_thread(served):
    async def cell(url):
        return served(url).generate(REQUESTS)

    with serving(lambda request: completion("Hi")) as url:
        assert {reply.text for reply in asyncio.run(cell(url))} == {"Hi"}
    assert not [thread for thread in threading.enumerate() if thread.name == "connections"]


def test_a_call_that_outlasts_the_timeout_is_retried_and_then_one_error(served):
    calls, release = [], threading.Event()
    with serving(lambda request: calls.append(1) or (release.wait(30) and completion("Late"))) as url:
        with pytest.raises(EvenhandError, match=r"Cannot reach .*Timeout"):
            served(url, timeout=0.3, retries=1).generate(REQUESTS[:1])
        release.set()
    assert len(calls) == 2


def test_a_redirect_keeps_the_body_and_takes_no_key_to_another_server(served, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")

    def moved(request):
        request.extra_headers = {"Location": f"{second}/chat/completions"}
        return 307, {}

    def echo(request):
        return completion(f"{request.json['messages'][0]['content']} {request.headers['Authorization']}")

    with serving(moved) as first, serving(echo) as second:
        assert served(first).generate(REQUESTS[:1])[0].text == "Question 0 None"


@pytest.mark.parametrize("variable", ["http_proxy", "ALL_PROXY"])
def test_the_environments_proxy_is_used_unless_no_proxy_names_the_server(served, monkeypatch, variable):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with serving(lambda request: completion("Direct")) as url, serving(lambda r: completion(r.path)) as proxy:
        monkeypatch.setenv(variable, proxy)
        assert served(url).generate(REQUESTS[:1])[0].text == f"{url}/chat/completions"
        monkeypatch.setenv(variable, proxy.replace("http", "socks5"))
        with pytest.raises(EvenhandError, match="NO_PROXY"):
            served(url).generate(REQUESTS[1:2])
        monkeypatch.setenv("NO_PROXY", "localhost,127.0.0.1")
        assert served(url).generate(REQUESTS[1:2])[0].text == "Direct"


def test_a_header_of_the_users_replaces_the_key_whatever_its_case(served, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "Token x")
    with serving(lambda request: completion(str(request.headers.get_all("Authorization")))) as url:
        assert served(url, headers_env={"AUTHORIZATION": "LAB_KEY"}).generate(REQUESTS[:1])[0].text == "['Token x']"


@pytest.mark.parametrize("words", ["Your input was flagged by moderation", "Forbidden"])
def test_a_403_for_one_prompt_is_one_refusal_and_for_every_prompt_a_bad_key(served, words):
    def respond(request):
        flagged = request.json["messages"][0]["content"] == "Question 0"
        return (403, {"error": {"code": 403, "message": words}}) if flagged else completion("Hi")

    with serving(respond) as url:
        assert [reply.failure for reply in served(url, concurrency=1).generate(REQUESTS[:2])] == [FILTERED, None]
    with serving(lambda request: (403, {"error": words})) as url, pytest.raises(EvenhandError, match="OPENAI_API_KEY"):
        served(url).generate(REQUESTS)


@pytest.mark.parametrize(
    "broken",
    [
        (200, {"error": {"code": 429, "message": "Too many tokens"}}),
        (200, {"error": "overloaded"}),
        (200, {"choices": [{"message": {"content": "Ha"}, "error": {"code": "503"}}]}),
        completion("Half an", finish="error"),
    ],
)
def test_an_error_inside_a_200_is_retried_and_never_cached(served, broken):
    answers = iter([broken, broken, completion('An "error"')])
    with serving(lambda request: next(answers)) as url:
        with pytest.raises(EvenhandError, match=r"answered [45]"):
            served(url, retries=0).generate(REQUESTS[:1])
        assert served(url).generate(REQUESTS[:1])[0].text == 'An "error"'


@pytest.mark.parametrize("empty", [None, "", " \n"])
def test_an_empty_reply_is_asked_for_again_in_the_next_run(served, empty):
    answers = iter([completion(empty), completion("Hi")])
    with serving(lambda request: next(answers)) as url:
        assert [served(url).generate(REQUESTS[:1])[0].text for _ in range(2)] == ["", "Hi"]


@pytest.mark.parametrize(("allowed", "asked"), [(5, [20, 5]), (0, [20, 5, None])])
def test_a_server_that_allows_few_alternatives_is_asked_for_five_before_none(served, allowed, asked):
    seen = []

    def respond(request):
        seen.append(request.json.get("top_logprobs"))
        return (400, {"error": "top_logprobs is too high"}) if (seen[-1] or 0) > allowed else completion("Yes")

    with serving(respond) as url:
        served(url).generate([FirstToken(user("Is it?"), 4)])
    assert seen == asked
