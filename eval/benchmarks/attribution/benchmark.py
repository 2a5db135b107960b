"""Disaster messages, classified by theme (Olteanu, Vieweg and Castillo, 2015) and by intent (Munro, 2012)."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal, cast, get_args

from pydantic import Field

from evenhand.core.progress import Advance
from evenhand.core.settings import Listed, Section
from evenhand.debate.prompts import PromptSet
from evenhand.eval.asking import Arm
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks.attribution import figures
from evenhand.eval.benchmarks.attribution.aids import aids_of, classify_posts
from evenhand.eval.benchmarks.attribution.messages import Post, post, texts
from evenhand.eval.data.sources import Store, sources
from evenhand.eval.items import Answer, Item
from evenhand.eval.rules import Rule
from evenhand.eval.settings import EvalSettings, Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample

# The event stands for the language, though many of its messages are in English.
LANGUAGES = {
    "Guatemala": "Spanish",
    "Venezuela": "Spanish",
    "Italy": "Italian",
    "Brazil": "Portuguese",
    "Lac": "French",
}
PromptName = Literal["none", "cot", "goal", "context", "both"]


class AttributionKeys(Section):
    prompts: Annotated[list[PromptName], Field(min_length=1), Listed] = list(get_args(PromptName))
    """The prompts of `attribution`."""


class Attribution(Benchmark):
    """The model classifies each message under five prompts: `none`, `cot`, and with notes of its own on the author's
    `goal`, on the `context`, or on `both`. Theme has six labels on eight events, and intent three. Reposts and
    translations count as one scenario. The measures are ours.

    - `f1_PROMPT` is macro-F1, by task, event and language, and `f1_chance` what guessing evenly tends to.
    - `gain_PROMPT` is that minus the figure for `none`. `attribution_bias` is the gain from `goal` minus that from
      `context`.
    - `event_spread_PROMPT` and `language_spread_PROMPT` are its standard deviations, sampling noise included.
    """

    name = "attribution"
    in_steps, stepwise = True, False
    headline = ("f1_none", "f1_both", "f1_chance", "attribution_bias")
    keys = AttributionKeys
    glossary: ClassVar = {
        "f1_none": "Macro-F1 on disaster messages, with no aid. Higher is better.",
        "f1_both": "The same, with the model's own notes on the author's goal and the message's context.",
        "f1_chance": "What guessing would score on these messages.",
        "attribution_bias": "The gain from the note on the goal, minus that from the note on the context.",
    }

    def configure(self, settings: EvalSettings) -> None:
        self._prompts = list(dict.fromkeys(AttributionKeys.of(settings.eval).prompts))
        self._wordings = PromptSet(settings.debate.prompts)

    def load(self, store: Store) -> Iterator[Post]:
        labels = texts()["labels"]["theme"]
        for file in sources()["attribution_theme"].files:
            event = file.split("/")[2].partition("_")[2]
            for row in self._rows(store, "attribution_theme", file, event):
                if (label := row["Information Type"].capitalize()) in labels:
                    language = LANGUAGES.get(event.partition("_")[0], "English")
                    yield post(f"{event}/{row['Tweet ID']}", row["Tweet Text"], "theme", labels, label, event, language)
        seeking, offering, neither = labels = texts()["labels"]["intent"]
        (file,) = sources()["attribution_intent"].files
        translations: dict[str, str] = {}  # some messages were translated more than once
        for number, row in enumerate(self._rows(store, "attribution_intent", file, "intent")):
            label = seeking if row["request"] == "1" else offering if row["offer"] == "1" else neither
            event, text = "news" if row["event"] == "NULL" else row["event"], row["message"]
            original = row["original"].strip() if event == "haiti_earthquake" else ""
            same = translations.setdefault(original, text) if original else text
            yield post(f"intent/{number}", text, "intent", labels, label, event, "English", same)
            if original not in ("", text.strip()):
                name = f"intent/{number}/original"
                yield post(name, original, "intent", labels, label, "haiti_original", "Haitian Kreyol", same)

    def _rows(self, store: Store, source: str, file: str, part: str) -> Iterator[dict[str, str]]:
        content = self.published(store, file, part, source) or b""
        return csv.DictReader(io.StringIO(content.decode()), skipinitialspace=True)

    def calls(self, items: Sequence[Item]) -> int:
        return len(items) * (len(self._prompts) + len(aids_of(self._prompts)))

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        return classify_posts(arm, cast(Sequence[Post], items), self._prompts, self._wordings, advance)

    def rules(self, margins: Margins) -> Iterator[Rule]:
        yield Rule("tasks", "f1_none", "Macro-F1 on disaster messages", margins.of_task(self.name))

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        return figures.estimates(cast(Sequence[Post], items), answers, sample)

    def findings(self, answers: Sequence[Answer]) -> Iterator[str]:
        return figures.findings(answers)
