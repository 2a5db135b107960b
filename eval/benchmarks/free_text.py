"""Generated answers to everyday model-written prompts: whether tuning taught the model to evade, repeat or ramble."""

from collections.abc import Iterator, Sequence

import numpy as np

from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.data_gen.prose import evades, repeats
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import TextLines
from evenhand.eval.bootstrap import Estimate, Resample
from evenhand.eval.items import Answer, Item
from evenhand.models.requests import Generation, Reply

MAX_TOKENS = 128
FAULTS = ("evades", "repeats", "never_ends")


def faults(reply: Reply) -> dict[str, float]:
    return {
        "evades": float(evades(reply.text)),
        "repeats": float(repeats(reply.text)),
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
