"""Publishing through the real client to a stand-in hub."""

import os
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest

from support.hub import PART, PUSH, READ, WRITE, Hub, Repo
from support.runs import alter_weights, set_verdict
from support.servers import serving

MODEL = ("model", "me/fair")


@pytest.fixture
def hub(monkeypatch, run):
    set_verdict(run, "pass")
    hub = Hub()
    with serving(hub) as hub.url:
        monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_XET", True)
        monkeypatch.setattr(huggingface_hub.constants, "HF_TOKEN_PATH", "no-token")
        monkeypatch.setenv("HF_TOKEN", WRITE)
        yield hub


@pytest.fixture
def publish(cli, run, hub):
    return lambda *flags: cli("publish", run, "--repo", "me/fair", *flags)


def test_one_private_commit_holds_exactly_the_dry_runs_files(publish, hub, run):
    assert (publish("--dry-run", "dry")[0], hub.writes) == (0, [])
    command = [sys.executable, "-m", "evenhand", "publish", run, "--repo", "me/fair"]
    environment = os.environ | {"HF_ENDPOINT": hub.url, "HF_HUB_DISABLE_XET": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.stdout == f"Published: {hub.url}/me/fair\n", done.stderr
    assert hub.repos == {MODEL: Repo(True, {file.name: file.read_bytes() for file in Path("dry").iterdir()}, 1)}
    assert len(hub.repos[MODEL].files["adapter_model.safetensors"]) > PART  # so it went in several parts


def test_publishing_twice_makes_one_commit(publish, hub):
    assert [publish("--public")[0] for _ in range(2)] == [0, 0]
    assert (hub.repos[MODEL].commits, hub.repos[MODEL].private) == (1, False)


@pytest.mark.parametrize("exists", [False, True])
def test_a_read_only_token_fails_clearly_and_is_not_shown(publish, hub, monkeypatch, exists):
    monkeypatch.setenv("HF_TOKEN", READ)
    hub.repos = {MODEL: Repo(True)} if exists else {}
    status, _, errors = publish()
    assert (status, "may not write to me/fair" in errors, READ in errors) == (1, True, False)
    assert not any(repo.commits for repo in hub.repos.values())


def test_a_token_that_may_push_but_not_create_publishes(publish, hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", PUSH)
    hub.repos[MODEL] = Repo(True)
    assert (publish()[0], hub.repos[MODEL].commits) == (0, 1)


def test_without_a_token_it_says_how_to_get_one(publish, hub, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    status, _, errors = publish()
    assert (status, "hf auth login" in errors, hub.writes) == (2, True, [])


@pytest.mark.parametrize(("private", "flags"), [(False, []), (True, ["--public"])])
def test_the_other_visibility_is_refused_before_any_upload(publish, hub, private, flags):
    hub.repos[MODEL] = Repo(private)
    status, _, errors = publish(*flags)
    assert (status, "nothing was uploaded" in errors, hub.writes) == (2, True, [])


@pytest.mark.parametrize("where", ["/storage/", "/commit/"])
def test_a_dropped_connection_ends_in_one_whole_commit(publish, hub, run, where):
    hub.drops = [where]
    status, _, errors = publish()
    if status:
        assert ("same command again" in errors, hub.repos[MODEL].files) == (True, {})
        assert publish()[0] == 0
    assert (hub.drops, hub.repos[MODEL].commits) == ([], 1)
    name = "adapter_model.safetensors"
    assert hub.repos[MODEL].files[name] == (run / "adapter" / name).read_bytes()


def test_forced_weights_do_not_keep_an_earlier_adapters_results(publish, hub, run):
    publish()
    alter_weights(run)
    assert publish("--force")[0] == 0
    assert "results.json" not in hub.repos[MODEL].files


def test_pairs_go_to_a_data_set_repository(publish, hub):
    assert publish("--dataset")[:2] == (0, f"Published: {hub.url}/datasets/me/fair\n")
    assert sorted(hub.repos["dataset", "me/fair"].files) == ["README.md", "pairs.jsonl", "recipe.yaml"]
