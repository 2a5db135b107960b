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
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Fork, Scores, Scoring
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


def scored(engine: Engine, forks: list[Fork]) -> list[Scores]:
    return [scores for _, scores in sorted(engine.score(forks))]


def largest_difference(first: list[Scores], second: list[Scores]) -> float:
    """In the log-probability of one token."""
    ours, theirs = (np.concatenate([answer for pair in each for answer in pair]) for each in (first, second))
    return float(abs(ours - theirs).max())


def share_left(*arms: list[Scores]) -> float | None:
    """Given the base, the adapter and the export: the slope of the export's change in log-odds on the adapter's.

    Mere noise from rounding then counts neither way.
    """
    base, tuned, exported = (np.array([sum(chosen) - sum(rejected) for chosen, rejected in arm]) for arm in arms)
    change = tuned - base
    return float(change @ (exported - base) / (change @ change)) if change.any() else None
