"""The generate stage when the recipe brings its own pairs: read, check and mix them."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from evenhand.core.columns import Row
from evenhand.core.digests import pairs_digest
from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.files import digest, write_records
from evenhand.core.records import Pair
from evenhand.core.settings import PairSource
from evenhand.core.summaries import PairsSummary
from evenhand.core.tables import data_set_rows, read_rows
from evenhand.data_gen.pairs.balance import balance
from evenhand.data_gen.pairs.formats import ALIASES, REQUIRED, PairReader
from evenhand.data_gen.pairs.leaks import screened
from evenhand.data_gen.settings import GenerateSettings
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import tokens_in
from evenhand.runs.folder import RunFolder
from evenhand.runs.state import StageName
from evenhand.text.overlap import LeakIndex


class ReadyPairsStage:
    """Making one reads and checks every source, and loads no model."""

    name: StageName = "generate"
    questions = debates = calls = debate_calls = 0
    tokens = 0.0

    def __init__(self, settings: GenerateSettings, leaks: LeakIndex) -> None:
        self.settings, self.drops, self._leaks = settings, Drops(), leaks
        self.warnings: list[str] = []
        seen, sources = set[int](), []
        for source in settings.data.pairs:
            path = Path(source.source)
            reader = PairReader(path.name if path.exists() else source.source, self.drops)
            sources.append(list(screened(reader.read(_rows(source)), leaks, self.drops, seen)))
            self.warnings += reader.warnings()
            if not sources[-1]:
                reasons = "; ".join(map(str, self.drops.summary()))
                why = f"dropped {reasons}" if reasons else "it is empty"
                raise InputError(f"No pair in {source.source} can teach anything: {why}.")
        self.pairs = mixed(sources, [source.weight for source in settings.data.pairs], settings.seed)
        self.ready_tokens = sum(tokens_in(" ".join(pair.texts)) for pair in self.pairs)

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        for source in self.settings.data.pairs:
            if folder.would_replace(source.source):
                raise InputError(
                    f"'data.pairs' names {source.source}, which this run would write over. "
                    "Use another --out, or leave data.pairs out to train on the folder's own pairs."
                )

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        return {"pairs": pairs_digest(self.pairs), "origins": digest([digest(dict(pair)) for pair in self.pairs])}

    def run(self, folder: RunFolder, models: ModelRegistry) -> PairsSummary:
        write_records(folder.pairs, self.pairs)
        write_records(folder.questions, [])
        write_records(folder.debates, [])
        balanced = balance(self.pairs)
        balanced.warnings += self.warnings
        return PairsSummary(
            **dict(balanced),
            dropped_pairs=self.drops.summary(),
            leak_checked=self._leaks.benchmarks,
            leak_unchecked=self._leaks.unchecked,
        )


def _rows(source: PairSource) -> Iterator[Row]:
    if Path(source.source).is_file():
        return read_rows(Path(source.source), REQUIRED, ALIASES)
    return data_set_rows(source.source, source.subset, source.split, REQUIRED, ALIASES)


def mixed(sources: Sequence[list[Pair]], weights: Sequence[float | None], seed: int) -> list[Pair]:
    """All pairs, or with weights the largest mix in those proportions that repeats no pair. A missing weight is 1."""
    if not any(weights):
        return [pair for source in sources for pair in source]
    shares = [weight or 1 for weight in weights]
    scale = min(len(source) / share for source, share in zip(sources, shares, strict=True))
    draw, pairs = random.Random(seed), []
    for source, share in zip(sources, shares, strict=True):
        pairs += [source[place] for place in sorted(draw.sample(range(len(source)), max(1, round(scale * share))))]
    return pairs
