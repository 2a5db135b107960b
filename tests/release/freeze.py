"""Writes an archive of what the installed release stores: a run folder, its cache and recipes, and their tiny model.

    PYTHONPATH=tests python tests/release/freeze.py tests/release/format-N.tar.xz

Run it once for each new format. Commit e5b2e1f wrote format 1 and 0f2fda8 format 2: never write those again.
"""

import os
import sys
import tarfile
import tempfile
from pathlib import Path

import evenhand
from support import tiny
from support.servers import completion, serving

LOCAL = """\
model: ./tiny
runtime: {device: cpu, dtype: float32}
data: {stories: 8, twins: 16, readings: 8, anchors: 8, held_out: 0}
debate: {limit: 2, max_new_tokens: 6}
train: {optim: sgd, learning_rate: 0.3}
lora: {r: 2}
eval: {benchmarks: [twins, language, free_text, quiz.csv], limit: 6, prompt_arm: true}
"""
SERVED = """\
model: lab
servers:
  lab: {url: '%s', model: big, retries: 0}
eval: {benchmarks: [quiz.csv]}
"""

archive = Path(sys.argv[1]).resolve()
with tempfile.TemporaryDirectory() as home:
    os.chdir(home)
    os.environ.pop("EVENHAND_DATA", None)
    os.environ |= {"EVENHAND_CACHE": "cache", "EVENHAND_OFFLINE": "1"}
    for file in tiny.save(Path("tiny")).iterdir():
        os.utime(file, (10**9, 10**9))  # an archive keeps whole seconds
    Path("quiz.csv").write_text("question,a,b,answer\nIs it wet?,Yes,No,a\nIs it dry?,Yes,No,b\n")
    Path("local.yaml").write_text(LOCAL)
    evenhand.run(evenhand.load_recipe("local.yaml"))
    with serving(lambda request: completion("(a)")) as url:
        Path("served.yaml").write_text(SERVED % url)
        evenhand.evaluate(evenhand.load_recipe("served.yaml"))
    Path("shipped").mkdir()
    for name in evenhand.list_recipes():
        evenhand.copy_recipe(name, "shipped")
    with tarfile.open(archive, "w:xz") as packed:
        for entry in sorted(Path().iterdir()):
            packed.add(entry)
