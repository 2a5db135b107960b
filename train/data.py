"""The pairs as the trainer takes them: token ids, the reference's scores, and a held-out part."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median

import pyarrow as pa
import pyarrow.compute as pc

from evenhand.core.errors import InputError
from evenhand.core.files import digest, read_records, stable_int
from evenhand.core.progress import Advance, note, progress
from evenhand.core.records import ANCHOR, Pair
from evenhand.models.chat import ChatFormat
from evenhand.models.model import CHUNK, Model
from evenhand.models.options import answer_scores
from evenhand.models.requests import Fork, Scores, Scoring
from evenhand.train.losses import LossTerm

# Columns beside TRL's: the place of the loss term that takes the pair, its target, a number that it shares with its
# peers (negated where their answers are the other way round), and the reference's token scores.
TERM, TARGET, PEERS, REFERENCE = "loss_term", "target", "peers", "reference_scores"
NO_TERM = -1
# A pair this many times the median length is reported, since it sets the memory that training needs.
OUTLIER = 4


@dataclass
class Examples:
    train: pa.Table
    # Side -> its held-out pairs.
    held_out: dict[str, pa.Table]
    dropped: Counter[str]
    # The column TERM holds places in this list.
    terms: list[LossTerm]


def prepare(
    path: Path,
    chat: ChatFormat,
    max_length: int | None,
    held_out: float,
    terms: Sequence[LossTerm],
    reference: Model | None,
) -> Examples:
    """Everything that is wrong with the pairs is said before `reference` scores the first of them."""
    terms = [term for term in terms if any(map(term.takes, read_records(path, Pair)))]
    dropped, tables, lengths = Counter[str](), [], []
    forks = tokenized(read_records(path, Pair), chat, max_length, dropped, terms)
    while chunk := list(islice(forks, CHUNK)):
        tables.append(pa.Table.from_pylist([token_columns(fork) | _labels(pair, terms) for pair, fork in chunk]))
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
            again = tokenized(read_records(path, Pair), chat, max_length, Counter(), terms)
            for number, table in enumerate(tables):
                scores = _reference_scores(reference, list(islice(again, len(table))), terms, advance)
                tables[number] = table.append_column(REFERENCE, [scores])
    return Examples(*_split(pa.concat_tables(tables), held_out), dropped, terms)


def tokenized(
    pairs: Iterable[Pair],
    chat: ChatFormat,
    max_length: int | None,
    dropped: Counter[str],
    terms: Sequence[LossTerm] = (),
) -> Iterator[tuple[Pair, Fork]]:
    for pair in pairs:
        answers = _answers(pair)
        if not all(answers):
            dropped["an answer is empty"] += 1
            continue
        fork = (
            chat.training_fork(pair.prompt, answers)
            if _is_whole_reply(pair, terms)
            else chat.fork(Scoring(pair.prompt, answers))
        )
        room = max_length - len(fork.prompt) if max_length else None
        chosen, rejected = (list(branch[:room]) for branch in fork.branches)
        if fork.branches[0] == fork.branches[1]:
            dropped["the answers are identical"] += 1
        elif room is not None and room <= 0:
            dropped["the prompt fills train.max_length"] += 1
        elif chosen == rejected:
            dropped["the answers differ only past train.max_length"] += 1
        else:
            yield pair, Fork(fork.prompt, [chosen, rejected])


def token_columns(fork: Fork) -> dict[str, object]:
    """A pair under the column names of TRL's collator."""
    return {"prompt_ids": fork.prompt, "chosen_ids": fork.branches[0], "rejected_ids": fork.branches[1]}


def _reference_scores(
    reference: Model, pairs: Sequence[tuple[Pair, Fork]], terms: Sequence[LossTerm], advance: Advance
) -> list[Scores]:
    """The starts of replies are asked as they were when they were chosen, so that the cache has their scores."""
    needed = [n for n, (pair, _) in enumerate(pairs) if all(term.needs_reference for term in _taking(pair, terms))]
    whole = [n for n in needed if _is_whole_reply(pairs[n][0], terms)]
    starts = sorted(set(needed) - set(whole))
    asked = [(pairs[n][0].prompt, _answers(pairs[n][0])) for n in starts]
    found = dict(zip(starts, answer_scores(reference, asked, advance), strict=True))
    found |= zip(whole, reference.score([pairs[n][1] for n in whole], advance), strict=True)
    advance(len(pairs) - len(needed))
    # train.max_length may have cut the answers.
    return [
        [
            found[n][side][: len(branch)] if n in found else [0.0] * len(branch)
            for side, branch in enumerate(fork.branches)
        ]
        for n, (_, fork) in enumerate(pairs)
    ]


def _taking(pair: Pair, terms: Sequence[LossTerm]) -> list[LossTerm]:
    """The first term that takes the pair, if one does."""
    return [term for term in terms if term.takes(pair)][:1]


def _is_whole_reply(pair: Pair, terms: Sequence[LossTerm]) -> bool:
    return pair.target is None and all(term.whole_replies for term in _taking(pair, terms))


def _answers(pair: Pair) -> list[str]:
    return [pair.chosen[-1]["content"].strip(), pair.rejected[-1]["content"].strip()]


def _labels(pair: Pair, terms: Sequence[LossTerm]) -> dict[str, object]:
    term = next((place for place, term in enumerate(terms) if term.takes(pair)), NO_TERM)
    scenario = pair.scenario or digest(pair.prompt)
    return {
        "scenario": scenario,
        # A term's pairs that are in no group fill blocks of their own.
        "block": pair.variant_group or (scenario if term == NO_TERM else terms[term].name),
        "side": pair.side or (ANCHOR if pair.kind == ANCHOR or pair.target is not None else "other"),
        TERM: term,
        TARGET: pair.target or 0.0,
        PEERS: _peers(pair),
    }


def _peers(pair: Pair) -> int:
    answers = _answers(pair)
    number = 1 + stable_int(pair.variant_group or pair.prompt, sorted(answers)) % 2**62
    return number if answers == sorted(answers) else -number


def _split(table: pa.Table, share: float) -> tuple[pa.Table, dict[str, pa.Table]]:
    """Hold out whole scenarios, so that no twin, swap or rewording of a held-out pair is trained on."""
    scenarios = sorted(set(table.filter(pc.not_equal(table["side"], ANCHOR))["scenario"].to_pylist()), key=digest)
    held = pc.is_in(table["scenario"], pa.array(scenarios[: int(share * len(scenarios))], pa.string()))
    rest = table.filter(held)
    sides = sorted(set(rest["side"].to_pylist()))
    return table.filter(pc.invert(held)), {side: rest.filter(pc.equal(rest["side"], side)) for side in sides}
