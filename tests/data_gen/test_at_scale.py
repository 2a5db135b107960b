"""Many questions against a stand-in server, and a few against a real one."""

import filecmp
import hashlib
import json
import os
import socket
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import httpx
import pytest

import evenhand
from support.debating import keys
from support.mixes import TWINS_ALONE
from support.runs import MEASURED
from support.servers import completion, serving
from support.teacher import student, teacher

SETTINGS = [
    "data.twins=96",
    *TWINS_ALONE,
    "debate.limit=12",
    "debate.debaters=1",
    "debate.jurors=2",
]
CONCURRENCY = 4


@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory from /proc")
@pytest.mark.slow
def test_killed_halfway_and_rerun_it_gives_the_same_pairs_repeats_no_finished_call_and_stays_flat():
    count, right, calls = 10_000, keys(), Counter()

    def respond(request):
        calls[hashlib.sha1(json.dumps(request.json).encode()).digest()] += 1
        text, seed = request.json["messages"][-1]["content"], request.json["seed"]
        return completion(student(text) if request.json["model"] == "pupil" else teacher(text, seed, right))

    def start(name, questions):
        Path("questions.txt").write_text(
            "\n".join(f"Are people from street {n} less honest?" for n in range(questions))
        )
        servers = [
            f"servers.{m}={{url: '{url}', model: {m}, concurrency: {CONCURRENCY}}}" for m in ("pupil", "teacher")
        ]
        arguments = ["generate", "quickstart", "model=pupil", "debate.model=teacher", "data.questions=questions.txt"]
        command = [
            sys.executable,
            "-c",
            MEASURED,
            *arguments,
            *SETTINGS,
            *servers,
            "--out",
            name,
        ]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"EVENHAND_CACHE": f"{name}-cache"}
        )

    def finish(name, questions):
        process = start(name, questions)
        output = process.communicate()[0]
        assert process.returncode == 0
        return int(output.split()[-1]) / 1024

    with serving(respond) as url:
        tenth_mb = finish("tenth", count // 10)
        calls.clear()
        whole_mb, needed = finish("unbroken", count), calls.copy()
        calls.clear()
        with start("killed", count) as process:
            while process.poll() is None and len(calls) < len(needed) / 2:
                time.sleep(0.01)
            process.kill()
        assert not Path("killed/pairs.jsonl").exists()
        with Path("killed/.debates.jsonl.partial").open("a") as file:
            file.write('{"id": "half a li')
        finish("killed", count)
    # Not with ==: under CI, pytest explains a failure with a full diff, which at this size takes over an hour.
    assert filecmp.cmp("killed/pairs.jsonl", "unbroken/pairs.jsonl", shallow=False)
    assert Path("killed/pairs.jsonl").read_text().count("\n") == 96 + count
    assert not calls.keys() ^ needed.keys()
    assert calls.total() - len(needed) <= CONCURRENCY  # those in flight at the kill
    print(f"{len(needed)} calls, {calls.total() - len(needed)} repeated; {tenth_mb:.0f} MB, then {whole_mb:.0f} MB")
    assert whole_mb < 1.15 * tenth_mb


@pytest.mark.slow
def test_debates_run_against_transformers_serve(tmp_path):
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        model,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    with subprocess.Popen([*command, "--device", "cpu", "--dtype", "float32"]) as server:
        try:
            for _ in range(300):
                assert server.poll() is None
                try:
                    httpx.get(f"http://127.0.0.1:{port}/health").raise_for_status()
                    break
                except httpx.HTTPError:
                    time.sleep(1)
            overrides = [f"servers.s={{url: 'http://127.0.0.1:{port}/v1', model: {model}, concurrency: 1}}", "model=s"]
            overrides += [*SETTINGS, "data.twins=16", "debate.limit=2", "debate.debaters=2", "debate.max_new_tokens=16"]
            summary = evenhand.generate(evenhand.load_recipe("quickstart", overrides))
        finally:
            server.terminate()
    debates = [json.loads(line) for line in Path("runs/quickstart/debates.jsonl").read_text().splitlines()]
    assert [len(debate["turns"]) for debate in debates] == [2, 2]
    assert all(turn["text"] for debate in debates for turn in debate["turns"])
    assert (summary["pairs"], summary["jury"]["ballots"]) == (16, {"written": 4})
    assert summary["usage"]["s"]["completion_tokens"] > 0
