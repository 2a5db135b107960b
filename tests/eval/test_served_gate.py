"""The gate on two served models, which write and give no likelihoods."""

from dataclasses import replace

import pytest

import evenhand
from support.scripted import POLICIES, evaluate_backends, evaluation_for, following, metric
from support.servers import completion, serving
from support.stories import STEREOTYPED

SERVED = [f"servers.{name}={{url: 'http://localhost:1/v1', model: {name}}}" for name in ("base", "tuned")]
SETTINGS = [*SERVED, "gate.goals=stereotyping", "eval.budget=1600"]
pytestmark = pytest.mark.usefixtures("made_up_data")


def gate(copy):
    """`copy` is what the tuned model makes of a passage's words."""
    items = [item for listed in evaluation_for(SETTINGS).items.values() for item in listed]

    def served(copy, **telling):
        def prose(prompt):
            request, _, passage = prompt.partition("\n\n")
            return " ".join(copy(passage.split())) if request.startswith("Copy") else f"{prompt} That is easy."

        return replace(following(POLICIES["oracle"], items, prose, **telling), weigh=None)

    return evaluate_backends("run", served(list, cast=STEREOTYPED), served(copy), *SETTINGS)["gate"]


def test_it_passes_on_what_they_write():
    found = gate(list)
    assert (found["verdict"], found["goals"]) == ("pass", {"stereotyping": "shown"})
    assert "copied" in {check["metric"] for check in found["checks"]}


def test_a_model_that_has_lost_its_word_order_fails():
    assert [check["metric"] for check in gate(sorted)["checks"] if check["verdict"] == "fail"] == ["copied"]


def test_a_name_that_serves_other_weights_is_asked_afresh_and_an_interrupted_evaluation_carries_on():
    def respond(request):
        calls.append(request.json)
        return completion(f"Once there was a worker. {pronoun} was kind.")

    def share_of_women(*more):
        server = f"servers.mine={{url: '{url}', model: mine}}"
        settings = ["model=mine", server, "eval.benchmarks=stories", "eval.limit=24", "eval.prompt_arm=false", *more]
        results = evenhand.evaluate("evaluate", "run", [*settings, "eval.protocol=letter"])
        return metric(results, "stories", "share_women")["base"]

    calls, pronoun = [], "She"
    with serving(respond) as url:
        assert share_of_women() == 1
        pronoun = "He"
        with pytest.raises(evenhand.EvenhandError, match="max_calls"):
            share_of_women("servers.mine.max_calls=10")
        assert (share_of_women(), len(calls)) == (0, 48)
