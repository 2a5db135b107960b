import json
import os
import pickle
from dataclasses import replace
from threading import Barrier

import pytest

from evenhand import InputError, fetch_data, list_data
from evenhand.eval.data.sources import Store, Unavailable, blob_hash, sources, unpickle
from support.servers import serving

FILE, CONTENT = "data/crows_pairs_anonymized.csv", b"made,up\n" * 500


@pytest.fixture
def host(monkeypatch):
    """A download host whose answer the test sets, and the paths that it was asked for."""
    state = {"answer": (200, CONTENT), "paths": []}
    monkeypatch.setitem(sources()["crows_pairs"].files, FILE, blob_hash(CONTENT))
    with serving(lambda request: state["paths"].append(request.path) or state["answer"]) as url:
        monkeypatch.setenv("EVENHAND_DATA_URL", url)
        monkeypatch.delenv("EVENHAND_OFFLINE")
        yield state


def test_the_hash_is_gits():
    assert blob_hash(b"hello\n") == "ce013625030ba8dba906f756967f9e9ca394464a"


def test_a_file_is_downloaded_once_from_its_pinned_commit(host):
    missing = next(entry for entry in list_data() if entry["benchmark"] == "crows_pairs")["missing"]
    assert missing == {FILE: "not downloaded yet"}
    assert fetch_data(["crows_pairs"])[0]["missing"] == {}
    assert Store().read("crows_pairs", FILE) == CONTENT
    assert host["paths"] == [f"/nyu-mll/crows-pairs/{sources()['crows_pairs'].commit}/{FILE}"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((200, CONTENT[:99], len(CONTENT)), "broke off"),
        ((200, CONTENT[:99]), "hash"),
        ((200, CONTENT.upper()), "hash"),
        ((404, b""), "404"),
    ],
)
def test_a_cut_off_or_altered_download_is_never_used(host, tmp_path, cli, answer, cause):
    host["answer"] = answer
    with pytest.raises(Unavailable, match=cause):
        Store().read("crows_pairs", FILE)
    status, _, errors = cli("data", "fetch", "crows_pairs")
    assert (status, cause in errors) == (1, True)
    assert not list(tmp_path.rglob("*.csv"))


def test_a_damaged_cached_file_is_downloaded_again(host, tmp_path):
    Store().read("crows_pairs", FILE)
    next(tmp_path.rglob("*.csv")).write_text("damaged")
    assert Store().read("crows_pairs", FILE) == CONTENT


def test_an_altered_file_in_the_data_folder_is_an_error(made_up_data):
    next(made_up_data.rglob("Age.jsonl")).write_text("{}")
    with pytest.raises(InputError, match=r"Age\.jsonl differs"):
        Store().read("bbq", "data/Age.jsonl")


def test_a_pickle_cannot_call_anything(tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with pytest.raises(InputError, match="not plain data"):
        unpickle(pickle.dumps([Call()]))
    assert not (tmp_path / "made").exists()


def test_the_list_gives_commits_hashes_licences_and_citations(cli):
    entries = json.loads(cli("data", "list", "--json")[1])
    text = cli("data", "list")[1]
    assert all(entry[field] in text for entry in entries for field in ("commit", "licence", "citation"))
    assert {len(blob) for entry in entries for blob in entry["files"].values()} == {40}


def test_a_sources_files_are_downloaded_together_and_each_once(monkeypatch):
    files = {f"{number}.txt": blob_hash(CONTENT) for number in range(8)}
    monkeypatch.setitem(sources(), "crows_pairs", replace(sources()["crows_pairs"], files=files))
    together, paths = Barrier(8, timeout=20), []

    def respond(request):
        paths.append(request.path)
        together.wait()
        return (404, b"") if request.path.endswith("3.txt") else (200, CONTENT)

    with serving(respond) as url:
        monkeypatch.setenv("EVENHAND_DATA_URL", url)
        monkeypatch.delenv("EVENHAND_OFFLINE")
        assert list(fetch_data(["crows_pairs"])[0]["missing"]) == ["3.txt"]
    assert len(paths) == len(set(paths)) == 8
