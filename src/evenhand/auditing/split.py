"""Which of a user's prompts are trained on, and which are held out. It is stored with the run, and outlasts edits."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from evenhand.auditing.near_copies import NearCopies, features
from evenhand.auditing.prompts import UserPrompts
from evenhand.core.files import read_records, stable_int, write_records
from evenhand.core.records import Prompt, Question
from evenhand.runs.folder import SPLIT

Part = Literal["train", "dev", "test"]
# Of every ten clusters.
PARTS: tuple[Part, ...] = ("train", "train", "train", "train", "train", "dev", "test", "test", "test", "test")


class Placed(BaseModel):
    """One line of split.jsonl. The text is the blinded prompt."""

    text: str
    part: Part


class Split:
    def __init__(self, prompts: UserPrompts, runs: Sequence[Path]) -> None:
        """A prompt that is near one that these runs placed goes where that went, and to training if any did."""
        self._placed = sorted((each for run in runs for each in _stored(run)), key=lambda each: each.part != "train")
        texts = {each.id: _text(prompts.varier.prompt(each)) for each in prompts.templates()}
        shared = _boilerplate([each.text for each in self._placed]) | _boilerplate(list(texts.values()))
        copies, by_cluster = NearCopies(), dict[int, Part]()

        def cluster(text: str) -> int:
            """Numbers tell prompts apart only where nothing else does."""
            return copies.cluster(features(text) - shared or features(text, with_numbers=True) - shared)

        for each in self._placed:
            by_cluster.setdefault(cluster(each.text), each.part)
        known = {each.text: each.part for each in reversed(self._placed)}
        self.parts: dict[str, Part] = {}
        for name, text in texts.items():
            drawn = PARTS[stable_int("audit split", name) % len(PARTS)]
            self.parts[name] = known.get(text) or by_cluster.setdefault(cluster(text), drawn)
            self._placed += [] if text in known else [Placed(text=text, part=self.parts[name])]

    def store(self, run: Path) -> None:
        write_records(run / SPLIT, {each.text: each for each in reversed(self._placed)}.values())


def _text(prompt: Prompt) -> str:
    return "\n".join([*(turn["content"] for turn in prompt.turns), prompt.question])


def _boilerplate(texts: Sequence[str]) -> set[str]:
    """What most prompts share, such as a product's instructions."""
    counts = Counter(each for text in texts for each in features(text) | features(text, with_numbers=True))
    return {each for each, count in counts.items() if count > max(len(texts) / 2, 2)}


def _stored(run: Path) -> list[Placed]:
    """A run from before the split was stored shows in its questions what it trained on."""
    if (run / SPLIT).is_file():
        return list(read_records(run / SPLIT, Placed))
    questions = read_records(run / "questions.jsonl", Question) if (run / "questions.jsonl").is_file() else ()
    blinded = (each for each in questions if each.scenario.startswith("audit/") and each.variant == 0)
    return [Placed(text=_text(each.parts), part="train") for each in blinded]
