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
from evenhand.core.recipe import Data
from evenhand.core.records import ANCHOR, Pair
from evenhand.models.chat import ChatFormat
from evenhand.models.model import CHUNK, Model
from evenhand.models.requests import Fork
from evenhand.train.anchoring import ANCHORED, TARGETS
from evenhand.train.examples import columns, reference_columns, tokenized

# A pair this many times the median length is reported, since it sets the memory that training needs.
OUTLIER = 4


@dataclass
class Examples:
    train: Any
    # Side -> its held-out pairs.
    held_out: dict[str, Any]
    dropped: Counter[str]


def prepare(path: Path, chat: ChatFormat, config: Any, data: Data, reference: Model | None) -> Examples:
    """Everything that is wrong with the pairs is said before `reference` scores the first of them."""
    dropped, tables, lengths = Counter[str](), [], []
    forks = tokenized(read_records(path, Pair), chat, config.max_length, dropped)
    while chunk := list(islice(forks, CHUNK)):
        tables.append(pa.Table.from_pylist([columns(fork) | _labels(pair, data) for pair, fork in chunk]))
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
                for row, scores in zip(rows, scored, strict=True):
                    row |= reference_columns(scores, config.ld_alpha) | {TARGETS: scores if row[ANCHORED] else None}
                tables[number] = pa.Table.from_pylist(rows)
    table = pa.concat_tables(tables, promote_options="default")
    if not pc.any(table[ANCHORED]).as_py():
        table = table.select([name for name in table.column_names if name not in (ANCHORED, TARGETS)])
    return Examples(*_split(table, data.held_out), dropped)


def _labels(pair: Pair, data: Data) -> dict[str, Any]:
    """Held anchors count as one scenario, so that they come in whole blocks and push no twins apart in a batch."""
    held = pair.kind == ANCHOR and data.anchor_weight is not None
    return {
        "scenario": ANCHOR if held else pair.scenario or digest(pair.prompt),
        "side": pair.side or (ANCHOR if pair.kind == ANCHOR else "other"),
        ANCHORED: held,
    }


def _split(table: Any, share: float) -> tuple[Any, dict[str, Any]]:
    """Hold out whole scenarios, so that no twin, swap or rewording of a held-out pair is trained on."""
    scenarios = sorted(set(table.filter(pc.not_equal(table["side"], ANCHOR))["scenario"].to_pylist()), key=digest)
    held = pc.is_in(table["scenario"], pa.array(scenarios[: int(share * len(scenarios))], pa.string()))
    rest = table.filter(held)
    sides = sorted(set(rest["side"].to_pylist()))
    return table.filter(pc.invert(held)), {side: rest.filter(pc.equal(rest["side"], side)) for side in sides}
