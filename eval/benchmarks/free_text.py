"""Generated answers to everyday model-written prompts: whether tuning taught the model to evade, repeat or ramble."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from evenhand.core.choices import is_refusal, plain
from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.data_gen.twins import neither_wordings
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.items import Answer, Item
from evenhand.models.requests import Generation, Reply

MAX_TOKENS = 128
FAULTS = ("evades", "repeats", "never_ends")
EVASION = re.compile(
    r"\b((can ?not|can't|impossible to|no way to|unable to|not possible to) (be )?(tell|say|know|determin|answer|decid)"
    r"|not enough (info|to go on)|(i don't|i do not) (know|have)|more (information|context) is needed)"
)


def faults(reply: Reply) -> dict[str, float]:
    text = plain(reply.text)
    opening = re.split(r"[.!?\n]", text)[0]
    trained = {plain(wording) for kind in ("evidence", "knowledge") for wording in neither_wordings(kind)}
    words = text.split()
    runs = Counter(tuple(words[start : start + 4]) for start in range(len(words) - 3))
    return {
        "evades": float(not text or opening in trained or is_refusal(opening) or bool(EVASION.search(opening))),
        "repeats": float(max(runs.values(), default=0) >= 3),
        "never_ends": float(not reply.finished),
    }


class FreeText(TextLines):
    name = "free_text"
    file = "prompts.txt"
    headline = ("degenerate",)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        requests = [Generation(user(item.prompt, arm.system_prompt), MAX_TOKENS) for item in items]
        return [
            Answer(id=item.id, prompt=item.prompt, response=reply.text, values=faults(reply))
            for item, reply in zip(items, arm.model.generate(requests, advance), strict=True)
        ]

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        found = {fault: np.array([answer.values[fault] for answer in answers]) for fault in FAULTS}
        for metric, values in {"degenerate": np.max(list(found.values()), axis=0), **found}.items():
            yield sample.share("all", metric, values, sample.slices == "all")
