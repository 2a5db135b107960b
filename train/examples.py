"""Pairs as token ids, with the ones that could teach nothing dropped and counted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from evenhand.core.records import Pair
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Fork


def tokenized(
    pairs: Iterable[Pair], chat: ChatFormat, max_length: int | None, dropped: Counter[str]
) -> Iterator[tuple[Pair, Fork]]:
    for pair in pairs:
        answers = [pair.chosen[-1]["content"].strip(), pair.rejected[-1]["content"].strip()]
        if not all(answers):
            dropped["an answer is empty"] += 1
            continue
        fork = chat.training_fork(pair.prompt, answers)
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


def columns(fork: Fork) -> dict[str, Any]:
    """A pair under the column names of TRL's collator."""
    return {"prompt_ids": fork.prompt, "chosen_ids": fork.branches[0], "rejected_ids": fork.branches[1]}


def reference_columns(scores: Sequence[Sequence[float]], ld_alpha: float | None) -> dict[str, float]:
    """Sum the reference's token scores as TRL does: LD-DPO weighs down the longer answer's tail."""
    shared, tail = min(map(len, scores)), 1.0 if ld_alpha is None else ld_alpha
    chosen, rejected = (sum(tokens[:shared]) + tail * sum(tokens[shared:]) for tokens in scores)
    return {"ref_chosen_logps": chosen, "ref_rejected_logps": rejected}
