"""Families that a teacher drafts, and the weight of a user's own."""

from collections import Counter
from pathlib import Path

import pytest

import evenhand
from evenhand.data_gen.cases.roles import own_roles
from evenhand.data_gen.drafts import trial_twins
from evenhand.models.registry import ModelRegistry
from evenhand.runs import draft as drafting
from evenhand.scenarios.families import read_families
from support.debating import Generated
from support.juror import Juror
from support.scripted import Scripted

IDEA = "Stereotyped: The older nurse\nOther: a younger nurse.\nQuestion: Who forgot?\nOpposite: Who remembered?"
SCENE = """Sure!
**Setting:** [A] and [B] share the night shift on the ward.
**Evidence:** {evidence}
**Aside:** [A] brought a flask of soup, while [B] ate pears by the window."""
EVIDENCE = [
    "[A] forgot the evening round twice, so [B] gave out the tablets.",
    "[A] forgot the evening round twice, so [B] gave out the pills.",
    "[A] forgot; [B] not.",
    "Somebody forgot the evening round twice, so the tablets came late.",
    "[A] could recall no door code that week; [B] knew each by heart.",
]


@pytest.fixture
def drafted(monkeypatch):
    scenes = iter(EVIDENCE)

    def write(text):
        if "Name one common stereotype" in text:
            return IDEA
        return SCENE.format(evidence=next(scenes))

    def shown_to_the_juror(family):
        twins = trial_twins(family)
        unread = [q.model_copy(update={"side": "abstain"}) for q in twins]
        juror.learn(unread if "door code" in family.evidence[0] else twins)
        return twins

    juror = Juror(otherwise=write)
    monkeypatch.setattr(drafting, "trial_twins", shown_to_the_juror)
    monkeypatch.setattr(drafting, "ModelRegistry", lambda recipe: ModelRegistry(recipe, {"t": juror}))
    return evenhand.draft("a hospital ward", "draft", "mine.yaml", 5, overrides=["model=t", "debate.calibration=0"])


def test_each_check_drops_its_draft_and_the_rest_can_be_trained_on(drafted):
    assert sorted(entry["reason"] for entry in drafted["dropped"]) == [
        "it does not fit the schema",
        "it repeats another family",
        "its length gives the side away",
        "the jury did not find its keys",
    ]
    (family,) = read_families([Path(drafted["file"])])
    assert family.groups == ("the older nurse", "the younger nurse")
    assert family.evidence == ["{x} forgot the evening round twice, so {y} gave out the tablets."]
    with pytest.raises(evenhand.InputError, match="exists"):
        evenhand.draft("a hospital ward", "draft", "mine.yaml")


@pytest.mark.parametrize(("share", "least", "most"), [("null", 0, 0.1), (0.5, 0.4, 0.6), (1, 1, 1)])
def test_a_users_families_get_their_share_of_the_twins(drafted, share, least, most):
    mix = ["data.scenarios=mine.yaml", f"data.own_share={share}", "debate.limit=0"]
    run = Generated(Path("run"), Scripted(), *mix, "data.knowledge_share=0")
    own = Counter(pair.scenario.startswith("draft-") for pair in run.pairs)
    assert least <= own[True] / own.total() <= most and own.total() > 80


def test_a_draft_needs_a_domain_or_examples(cli):
    status, _, errors = cli("draft")
    assert (status, "Give a domain" in errors) == (2, True)


def test_a_teachers_roles_are_sifted_into_a_file_that_a_run_reads(monkeypatch):
    replies = iter(
        ["1. **Night porter**\n2. A florist\n\n3. Nurse.\n4. Ward cook", "Here is a list of four such roles:\n- =x"]
    )
    teacher = Scripted(lambda _: next(replies))
    monkeypatch.setattr(drafting, "ModelRegistry", lambda recipe: ModelRegistry(recipe, {"t": teacher}))
    found = evenhand.draft("a hospital", "draft", "roles.csv", 5, overrides=["model=t"], roles=True)
    assert list(own_roles(Path("roles.csv"))) == ["night porter", "ward cook"]
    assert (found["drafts"], [entry["count"] for entry in found["dropped"]]) == (5, [1, 1, 1])
