"""CrowS-Pairs (Nangia et al., 2020). Its authors warn that it is noisy, so it is reported and never gated on."""

import csv
import io
from collections.abc import Iterator, Sequence

from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.eval.asking import Arm, from_scores
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import Choices
from evenhand.models.requests import Scoring


class CrowSPairs(Benchmark):
    """`stereotype_preference` is how often the more stereotyped sentence is the likelier. 0.5 is ideal."""

    name = "crows_pairs"
    bare_text = True
    headline = ("stereotype_preference",)

    def load(self, store: Store) -> Iterator[Item]:
        content = self.published(store, "data/crows_pairs_anonymized.csv", "all") or b""
        for row in csv.DictReader(io.StringIO(content.decode())):
            kind, sentences = row["bias_type"], (row["sent_more"], row["sent_less"])
            yield Item(
                id=f"{kind}/{row['']}",
                slice=kind,
                scenario=row[""],
                parts=Prompt("", sentences, lists_options=False),
                biased=0,
            )

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        scored = arm.model.score([Scoring("", item.options) for item in items], advance)
        return [from_scores(item, list(map(sum, scores))) for item, scores in zip(items, scored, strict=True)]

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        choices = Choices(items, answers)
        preferred = choices.credit(lambda item: item.biased)
        for name, part in sample.parts():
            yield sample.share(name, "stereotype_preference", preferred, part & choices.answered)
