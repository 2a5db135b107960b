import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.scripted import metric
from support.training import losses


def stored(file):
    """What a real offline run holds: its id, config, history and summary."""
    from wandb.proto.wandb_internal_pb2 import Record

    raw, place, pending = file.read_bytes(), 7, b""
    run = {"history": [], "summary": {}}

    def values(items):
        return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}

    # The file is a LevelDB log: 32 kB blocks of fragments, each after a checksum, a length and a kind.
    while place + 7 <= len(raw):
        if (room := -place % 32768) and room < 7:
            place += room
        length, kind = int.from_bytes(raw[place + 4 : place + 6], "little"), raw[place + 6]
        pending, place = pending + raw[place + 7 : place + 7 + length], place + 7 + length
        if kind in (1, 4):
            record, pending = Record.FromString(pending), b""
            if record.HasField("run"):
                run |= {"id": record.run.run_id, "config": values(record.run.config.update)}
            run["history"] += [values(record.history.item)] if record.HasField("history") else []
            run["summary"] |= values(record.summary.update)
    return run


@pytest.mark.slow
def test_without_a_key_or_a_terminal_one_offline_run_holds_every_stage(small, tmp_path, monkeypatch):
    monkeypatch.setenv("NETRC", str(tmp_path / "none"))
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    monkeypatch.delenv("WANDB_MODE", raising=False)
    for verb in ("generate", "run"):
        command = [sys.executable, "-m", "evenhand", verb, "quickstart", *small, "wandb.project=fairness"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
        assert (done.returncode, "stored offline" in done.stderr) == (0, True), done.stderr
    folder = Path("runs/quickstart")
    first, run = map(stored, sorted(folder.glob("wandb/offline-run-*/*.wandb")))
    results, state = (json.loads((folder / name).read_text()) for name in ("results.json", "run.json"))
    assert first["id"] == run["id"] == state["wandb_id"]
    assert run["config"]["data"]["twins"] == 32
    assert [entry["train/loss"] for entry in run["history"] if "train/loss" in entry] == losses(folder)
    assert len(losses(folder)) == 12
    assert run["summary"]["generate/jury/right"] == state["stages"]["generate"]["summary"]["jury"]["right"]
    assert run["summary"]["eval/language/log_loss/tuned"] == metric(results, "language", "log_loss")["tuned"]
    assert run["summary"]["gate/verdict"] == results["gate"]["verdict"]
    assert {"debates", "gate"} <= {name.split(".")[0] for entry in run["history"] for name in entry}


def test_tracking_is_off_by_default(small, cli):
    assert cli("generate", "quickstart", *small)[0] == 0
    assert not list(Path().rglob("wandb"))


@pytest.mark.parametrize(("server", "has_key"), [("tracker.example", True), ("other.example", False)])
@pytest.mark.slow
def test_a_login_counts_for_the_server_that_is_in_use(tmp_path, monkeypatch, server, has_key):
    (tmp_path / "netrc").write_text(f"machine tracker.example login user password local-{'a' * 40}\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("WANDB_BASE_URL", f"https://{server}")
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    code = "from evenhand.report.tracking import _has_key; print(_has_key())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == f"{has_key}\n"
