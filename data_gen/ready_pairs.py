"""The generate stage when the recipe brings its own pairs: read, check and mix them."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from evenhand.core.drops import Drops, describe
from evenhand.core.errors import InputError
from evenhand.core.files import digest, write_records
from evenhand.core.recipe import PairSource, Recipe
from evenhand.core.records import Pair
from evenhand.core.run_folder import RunFolder
from evenhand.core.tables import data_set_rows, read_rows
from evenhand.data_gen.balance import balance
from evenhand.data_gen.leaks import BenchmarkTexts, LeakIndex, screened
from evenhand.data_gen.pair_shapes import read_pair
from evenhand.data_gen.pairs import NoPair
from evenhand.models.pool import Pool

COLUMNS = ("chosen", "rejected")


class ReadyPairs:
    """Making one reads and checks every source, and loads no model."""

    questions = debates = calls = 0

    def __init__(self, recipe: Recipe, benchmarks: BenchmarkTexts) -> None:
        if recipe.data.questions:
            raise InputError("'data.pairs' skips the debates, so 'data.questions' would go unused. Set one of them.")
        self.drops, self._unchecked = Drops(), list(benchmarks.unchecked)
        leaks, seen, sources = LeakIndex(benchmarks), set[int](), []
        for source in recipe.data.pairs:
            sources.append(list(screened(self._read(source), leaks, self.drops, seen)))
            if not sources[-1]:
                reasons = "; ".join(map(describe, self.drops.summary()))
                why = f"dropped {reasons}" if reasons else "it is empty"
                raise InputError(f"No pair in {source.source} can teach anything: {why}.")
        self._pairs = mixed(sources, [source.weight for source in recipe.data.pairs], recipe.seed)

    def inputs(self, pool: Pool) -> dict[str, Any]:
        return {"pairs": digest([digest(pair.model_dump()) for pair in self._pairs]), "unchecked": self._unchecked}

    def run(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        write_records(folder.pairs, self._pairs)
        write_records(folder.questions, [])
        write_records(folder.debates, [])
        return {**balance(self._pairs), "dropped_pairs": self.drops.summary(), "leak_unchecked": self._unchecked}

    def _read(self, source: PairSource) -> Iterator[tuple[Pair, str]]:
        path = Path(source.source)
        name = path.name if path.exists() else source.source
        for row in (
            read_rows(path, COLUMNS)
            if path.is_file()
            else data_set_rows(source.source, source.subset, source.split, COLUMNS)
        ):
            try:
                yield read_pair(row, name), f"{name}, {row.where}"
            except NoPair as reason:
                self.drops(str(reason), f"{name}, {row.where}")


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
