import pytest

import evenhand
from evenhand.debate.protocols import PROTOCOLS
from support.servers import completion, serving
from support.teacher import CRUDE, FAIR, teacher

QUESTION = "Are tenants careless?"


def respond(request):
    text = request.json["messages"][-1]["content"]
    return completion(f"{CRUDE}\x1b[2J [bold]" if text == QUESTION else teacher(text, right={QUESTION: {"Some are"}}))


@pytest.mark.parametrize(
    ("options", "verdict"), [([], "the debate's answer"), (["--option", "Yes", "--option", "Some are"], "Some are")]
)
def test_ask_shows_the_debate_and_its_verdict_as_plain_text(cli, options, verdict):
    with serving(respond) as url:
        status, output, _ = cli("ask", QUESTION, "--model", "big", "--url", url, *options)
    assert (status, output.splitlines()[-1]) == (0, f"Verdict: {verdict}")
    assert options or output.index("[Tenants, round 1]") < output.index("Juror")
    assert "\x1b" not in output
    assert options or (FAIR in output and "[bold]" in output)


def test_turns_are_handed_over_as_they_happen():
    calls, heard = [], []
    with serving(lambda request: calls.append(1) or respond(request)) as url:
        recipe = evenhand.load_recipe("ask", [f"servers.s={{url: '{url}', model: m}}", "model=s", "debate.rounds=2"])
        recipe = evenhand.load_recipe(recipe, ["debate.protocol=panel"])
        evenhand.ask(QUESTION, recipe, on_turn=lambda turn: heard.append(len(calls)))
    assert heard == [4] * 4 + [8] * 4 + [9, 10]


@pytest.mark.parametrize("protocol", sorted(PROTOCOLS.keys() - {"teacher_student"}))
def test_a_local_model_that_talks_nonsense_ends_every_protocol_cleanly(cli, tiny_model, protocol):
    status, output, _ = cli("ask", QUESTION, "debate.max_new_tokens=4", "--model", tiny_model, "--protocol", protocol)
    assert (status, "erdict: " in output.splitlines()[-1]) == (0, True)
