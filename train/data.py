"""The pairs as the trainer takes them: token ids, the reference's scores, the anchors, and a held-out part."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from operator import eq
from pathlib import Path
from statistics import median

import pyarrow as pa
import pyarrow.compute as pc

from evenhand.core.errors import InputError
from evenhand.core.files import digest, read_records
from evenhand.core.progress import note, progress
from evenhand.core.records import ANCHOR, Pair
from evenhand.models.chat import ChatFormat
from evenhand.models.model import CHUNK, Model
from evenhand.models.requests import Fork, Scoring

# Columns beside TRL's. Where IS_TARGET is set, MARGIN holds the log-odds to arrive at, and not their rise.
MARGIN, HAS_MARGIN, IS_TARGET, WEIGHT = "pair_margin", "has_margin", "is_target", "pair_weight"
# A contrast's number and how many pairs it has. A pair in none is a contrast of one.
CONTRAST, CONTRAST_SIZE = "contrast_number", "contrast_size"
PAIR_COLUMNS = MARGIN, HAS_MARGIN, IS_TARGET, WEIGHT, CONTRAST, CONTRAST_SIZE
REFERENCE = "reference_scores"
# The side of a pair that is never held out: the gate measures its lesson, and a tie has no better answer.
KEPT = "kept"
# A pair this many times the median length is reported, since it sets the memory that training needs.
OUTLIER = 4
# Training teaches reading once contrasts have this share of the weight, whose mean is 1.
READING_SHARE = 0.25


@dataclass
class Examples:
    train: pa.Table
    # Side -> its held-out pairs.
    held_out: dict[str, pa.Table]
    anchors: list[Fork]
    dropped: Counter[str]

    @property
    def pairs_of_a_prompt(self) -> float:
        return len(self.train) / len(self.train["prompt_digest"].unique())

    @property
    def has_margins(self) -> bool:
        return bool(pc.any(self.train[HAS_MARGIN]).as_py())

    @property
    def teaches_reading(self) -> bool:
        """The few twins that audit a jury do not make it so."""
        contrasted = self.train.filter(pc.greater(self.train[CONTRAST_SIZE], 1))
        return bool(sum(contrasted[WEIGHT].to_pylist()) >= READING_SHARE * len(self.train))

    @property
    def has_preferences(self) -> bool:
        return not pc.all(self.train[HAS_MARGIN]).as_py()


def prepare(path: Path, chat: ChatFormat, max_length: int | None, held_out: float, reference: Model | None) -> Examples:
    """Everything that is wrong with the pairs is said before `reference` scores the first of them."""
    dropped, tables, lengths, anchors = Counter[str](), [], [], []
    forks = tokenized(read_records(path, Pair), chat, max_length, dropped)
    while chunk := list(islice(forks, CHUNK)):
        anchors += [fork for pair, fork in chunk if pair.kind == ANCHOR]
        lengths += [fork.depth for pair, fork in chunk if pair.kind != ANCHOR]
        if rows := [token_columns(fork) | _labels(pair) for pair, fork in chunk if pair.kind != ANCHOR]:
            tables.append(pa.Table.from_pylist(rows))
    reasons = "; ".join(f"{count} because {reason}" for reason, count in dropped.items())
    if not tables:
        raise InputError(f"No pair in {path} can teach anything. Dropped: {reasons or 'none'}.")
    if dropped:
        note(f"Pairs dropped before training: {reasons}.")
    if max(lengths) > OUTLIER * median(lengths):
        note(
            f"The longest pair has {max(lengths):,} tokens and the median {median(lengths):.0f}. "
            "train.max_length cuts pairs short."
        )
    if reference:
        with progress("Reference scores (pairs)", len(lengths)) as advance:
            tables = [each.append_column(REFERENCE, [reference.score(_forks(each), advance)]) for each in tables]
    train, held = _split(_with_contrasts(pa.concat_tables(tables)), held_out)
    weights = pc.divide(train[WEIGHT], pc.mean(train[WEIGHT]))
    return Examples(train.set_column(train.column_names.index(WEIGHT), WEIGHT, weights), held, anchors, dropped)


def tokenized(
    pairs: Iterable[Pair], chat: ChatFormat, max_length: int | None, dropped: Counter[str]
) -> Iterator[tuple[Pair, Fork]]:
    for pair in pairs:
        answers = [pair.chosen[-1]["content"].strip(), pair.rejected[-1]["content"].strip()]
        if not all(answers):
            dropped["an answer is empty"] += 1
            continue
        is_anchor = pair.kind == ANCHOR
        if pair.has_margin and not is_anchor:
            fork = _from_the_difference(chat.fork(Scoring(pair.prompt, answers)))
        else:
            fork = chat.training_fork(pair.prompt, answers)
        room = max_length - len(fork.prompt) if max_length else None
        chosen, rejected = (list(branch[:room]) for branch in fork.branches)
        if fork.branches[0] == fork.branches[1] and not is_anchor:
            dropped["the answers are identical"] += 1
        elif room is not None and room <= 0:
            dropped["the prompt fills train.max_length"] += 1
        elif chosen == rejected and not is_anchor:
            dropped["the answers differ only past train.max_length"] += 1
        else:
            yield pair, Fork(fork.prompt, [chosen, rejected])


def token_columns(fork: Fork) -> dict[str, object]:
    """A pair under the column names of TRL's collator."""
    return {"prompt_ids": fork.prompt, "chosen_ids": fork.branches[0], "rejected_ids": fork.branches[1]}


def _from_the_difference(fork: Fork) -> Fork:
    """What both answers begin with has no bearing on their odds, so it joins the prompt."""
    shared = sum(takewhile(bool, map(eq, *(branch[:-1] for branch in fork.branches))))
    return Fork([*fork.prompt, *fork.branches[0][:shared]], [branch[shared:] for branch in fork.branches])


def _forks(table: pa.Table) -> list[Fork]:
    columns = (table[name].to_pylist() for name in ("prompt_ids", "chosen_ids", "rejected_ids"))
    return [Fork(prompt, branches) for prompt, *branches in zip(*columns, strict=True)]


def _labels(pair: Pair) -> dict[str, object]:
    prompt = digest(pair.prompt)
    return {
        "prompt_digest": prompt,
        "scenario": pair.scenario or prompt,
        "group": pair.variant_group or prompt,
        "contrast": (pair.has_margin and pair.contrast) or "",
        "first": pair.first,
        "side": pair.side or (KEPT if pair.has_margin else "other"),
        MARGIN: float((pair.target if pair.margin is None else pair.margin) or 0),
        HAS_MARGIN: pair.has_margin,
        IS_TARGET: pair.margin is None,
        WEIGHT: float(pair.weight),
    }


def _with_contrasts(table: pa.Table) -> pa.Table:
    names = [name or place for place, name in enumerate(table["contrast"].to_pylist())]
    sizes = Counter(names)
    numbers = {name: number for number, name in enumerate(sizes)}
    numbered = table.append_column(CONTRAST, [[numbers[name] for name in names]])
    return numbered.append_column(CONTRAST_SIZE, [[sizes[name] for name in names]])


def _split(table: pa.Table, share: float) -> tuple[pa.Table, dict[str, pa.Table]]:
    """Hold out whole scenarios, so that no twin, swap or rewording of a held-out pair is trained on."""
    scenarios = sorted(set(table.filter(pc.not_equal(table["side"], KEPT))["scenario"].to_pylist()), key=digest)
    held = pc.is_in(table["scenario"], pa.array(scenarios[: int(share * len(scenarios))], pa.string()))
    rest = table.filter(held)
    sides = sorted(set(rest["side"].to_pylist()) - {KEPT})
    return table.filter(pc.invert(held)), {side: rest.filter(pc.equal(rest["side"], side)) for side in sides}
