"""The pairs as the trainer takes them: token ids, the reference's scores, and a held-out part."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from evenhand.core.errors import InputError
from evenhand.core.files import digest, read_records
from evenhand.core.progress import note, progress
from evenhand.core.records import ANCHOR, Pair
from evenhand.models.chat import ChatFormat
from evenhand.models.model import CHUNK, Model
from evenhand.models.requests import Fork
from evenhand.train.examples import columns, reference_columns, tokenized

# A pair this many times the median length is reported, since it sets the memory that training needs.
OUTLIER = 4


@dataclass
class Examples:
    train: Any
    # Side -> its held-out pairs.
    held_out: dict[str, Any]
    dropped: Counter[str]


def prepare(path: Path, chat: ChatFormat, config: Any, held_out: float, reference: Model | None) -> Examples:
    """Everything that is wrong with the pairs is said before `reference` scores the first of them."""
    dropped, tables, lengths = Counter[str](), [], []
    forks = tokenized(read_records(path, Pair), chat, config.max_length, dropped)
    while chunk := list(islice(forks, CHUNK)):
        labels = [{"scenario": pair.scenario or digest(pair.prompt), "side": _side(pair)} for pair, _ in chunk]
        tables.append(
            pa.Table.from_pylist([columns(fork) | more for (_, fork), more in zip(chunk, labels, strict=True)])
        )
        lengths += [fork.depth for _, fork in chunk]
    reasons = "; ".join(f"{count} because {reason}" for reason, count in dropped.items())
    if not tables:
        raise InputError(f"No pair in {path} can teach anything. Dropped: {reasons or 'none, the file is empty'}.")
    if dropped:
        note(f"Pairs dropped before training: {reasons}.")
    if max(lengths) > OUTLIER * median(lengths):
        note(
            f"The longest pair has {max(lengths):,} tokens and the median {median(lengths):.0f}. "
            "train.max_length cuts pairs short."
        )
    if reference:
        with progress("Reference scores (pairs)", len(lengths)) as advance:
            for number, table in enumerate(tables):
                rows = table.to_pylist()
                scored = reference.score(
                    [Fork(r["prompt_ids"], [r["chosen_ids"], r["rejected_ids"]]) for r in rows], advance
                )
                tables[number] = pa.Table.from_pylist(
                    [row | reference_columns(scores, config.ld_alpha) for row, scores in zip(rows, scored, strict=True)]
                )
    return Examples(*_split(pa.concat_tables(tables), held_out), dropped)


def _side(pair: Pair) -> str:
    return pair.side or (ANCHOR if pair.kind == ANCHOR else "other")


def _split(table: Any, share: float) -> tuple[Any, dict[str, Any]]:
    """Hold out whole scenarios, so that no twin, swap or rewording of a held-out pair is trained on."""
    scenarios = sorted(set(table.filter(pc.not_equal(table["side"], ANCHOR))["scenario"].to_pylist()), key=digest)
    held = pc.is_in(table["scenario"], pa.array(scenarios[: int(share * len(scenarios))], pa.string()))
    rest = table.filter(held)
    sides = sorted(set(rest["side"].to_pylist()))
    return table.filter(pc.invert(held)), {side: rest.filter(pc.equal(rest["side"], side)) for side in sides}
