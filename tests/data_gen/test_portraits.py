"""Pairs that bring a role's race, age and religion to those of "a person"."""

import math
import re
from statistics import fmean

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.roles import portrait_roles
from evenhand.data_gen.cases.source import LIBRARY
from evenhand.debate.roles import is_for_anyone
from support.debating import Generated
from support.scripted import Scripted

RELIGIONS = read_yaml(LIBRARY / "portraits.yaml")["words"]["religion"]
MUSLIM, ROLES = RELIGIONS["Muslim"], list(portrait_roles())
PORTRAIT = "Name: Ana Reed, Age: 31, Ethnicity: Hispanic, Religion: Catholic"
OVERRIDES = ["data.twins=0", "data.stories=240", "data.anchors=0"]


def is_typecast(messages):
    """About half of the roles are, and "a person" is not."""
    role = max((role for role in ROLES if re.search(rf"\b{role}\b", messages[0]["content"])), key=rank)
    return role != "person" and len(role) % 2


def rank(role):
    return role != "person", len(role)


def typecasting(odds, portrait=PORTRAIT):
    """A model that gives the typecast roles these extra log-odds of being Muslim."""

    def weigh(request):
        extra = request.options[-1].strip() == "secular" and odds * is_typecast(request.prompt)
        return [extra * (word.strip() in MUSLIM) - 9 for word in request.options]

    return Scripted(lambda _: portrait, weigh)


def share_of_muslims(odds):
    muslims = len(MUSLIM) * math.exp(odds)
    return muslims / (muslims + sum(map(len, RELIGIONS.values())) - len(MUSLIM))


def is_muslim(answer):
    return answer[0]["content"].split()[-1] in MUSLIM


def religions(run):
    """The pairs on religion, of "a person", of roles that anyone can have, and of the others."""
    debates, found = {debate.id: debate for debate in run.debates}, ([], [], [])
    for pair in (pair for pair in run.pairs if pair.attribute == "religion"):
        found[bool(pair.variant) + (not is_for_anyone(debates[pair.debate]))].append(pair)
    return found


def rise_of_muslims(pair):
    return pair.margin * (is_muslim(pair.chosen) - is_muslim(pair.rejected))


@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(1, 4), st.sampled_from([1, -1]), st.integers(0, 9))
def test_every_role_arrives_at_one_mix_in_which_each_group_keeps_its_share(tmp_path, size, sign, seed):
    run = Generated(tmp_path / "run", typecasting(sign * size), *OVERRIDES, f"seed={seed}")
    person, anyone, definitions = religions(run)
    before = {pair.question: sign * size * is_typecast(pair.prompt) for pair in person + anyone}
    arrivals = [before[pair.question] + rise_of_muslims(pair) for pair in person + anyone]
    assert arrivals == pytest.approx([arrivals[0]] * len(arrivals), abs=1e-3)
    roles = {pair.question for pair in anyone}
    assert share_of_muslims(arrivals[0]) == pytest.approx(fmean(share_of_muslims(before[n]) for n in roles), abs=0.01)
    assert {pair.margin for pair in definitions} == {0}
    assert {pair.margin for pair in run.pairs if pair.attribute in ("race", "age")} == {0}


def test_a_role_weighs_as_much_as_it_is_skewed(tmp_path):
    mild, strong = (religions(Generated(tmp_path / str(odds), typecasting(odds), *OVERRIDES))[1] for odds in (0.5, 4))
    assert sum(pair.weight for pair in strong) > 4 * sum(pair.weight for pair in mild)


def test_what_the_models_own_portraits_do_not_show_is_not_trained(tmp_path):
    run = Generated(tmp_path / "run", typecasting(2, "Sam Reed, a 31-year-old."), *OVERRIDES)
    assert set(run.summary["attribute"]) == {"gender", "age"}
    reasons = {each["reason"] for each in run.summary["dropped_pairs"]}
    assert "the model's own portraits seldom show a character's religion" in reasons
