"""How much of what an adapter changed is left in an export of it."""

import random
from itertools import islice

import numpy as np

from evenhand.core.errors import InputError
from evenhand.core.files import read_records
from evenhand.core.records import ANCHOR, Pair
from evenhand.eval.benchmarks.twins import Twins
from evenhand.eval.data.sources import Store
from evenhand.eval.items import spread
from evenhand.eval.stats.bootstrap import Floats
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Fork, Scoring
from evenhand.models.tree.engine import Engine
from evenhand.runs.folder import RunFolder

# Pairs are drawn from the first of the file, until they hold this many tokens.
READ, TOKENS, TWINS = 100_000, 12_000, 8


def trial_pairs(run: RunFolder, chat: ChatFormat) -> list[Fork]:
    """Some of those that the adapter was to move, or a few twins where those can no longer be read."""
    try:
        pairs = list(islice(read_records(run.training_pairs, Pair), READ))
    except (InputError, FileNotFoundError):
        pairs = []
    asked = [
        Scoring(pair.prompt, answers)
        for pair in pairs
        if pair.kind != ANCHOR and pair.margin != 0
        if all(answers := [pair.chosen[-1]["content"], pair.rejected[-1]["content"]])
    ] or [
        Scoring(item.parts.messages(), item.options[:2])
        for item in spread(list(Twins().load(Store(download=False))), TWINS)
    ]
    forks, tokens = [], 0
    for scoring in random.Random(0).sample(asked, len(asked)):
        forks.append(chat.fork(scoring))
        if (tokens := tokens + forks[-1].depth) > TOKENS:
            break
    return forks


def log_odds(engine: Engine, forks: list[Fork]) -> Floats:
    return np.array([sum(chosen) - sum(rejected) for _, (chosen, rejected) in sorted(engine.score(forks))])


def share_left(base: Floats, tuned: Floats, exported: Floats) -> float | None:
    """The slope of the export's change on the adapter's, so that mere noise from rounding counts neither way."""
    change = tuned - base
    return float(change @ (exported - base) / (change @ change)) if change.any() else None
