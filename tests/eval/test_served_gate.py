"""The gate on two served models, which write and give no likelihoods."""

from dataclasses import replace

import pytest

from support.scripted import POLICIES, evaluate_backends, evaluation_for, following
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
