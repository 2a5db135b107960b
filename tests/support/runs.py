"""Reading and altering the files of a finished run."""

import json

# Runs the command, then prints the process's peak memory in kB.
MEASURED = """import atexit, pathlib
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
import evenhand.__main__"""


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def edit_json(path, change):
    value = json.loads(path.read_text())
    change(value)
    path.write_text(json.dumps(value))


def edit_records(path, change):
    rows = records(path)
    for row in rows:
        change(row)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def set_verdict(run, verdict):
    """A tiny model cannot earn a verdict. The gate's own tests show how one comes about."""

    def change(results):
        for judged in (results["gate"], *results["gate"]["checks"]):
            judged["verdict"] = verdict

    edit_json(run / "results.json", change)


def alter_weights(run):
    file = run / "adapter/adapter_model.safetensors"
    file.write_bytes(file.read_bytes()[:-4] + bytes(4))
