"""The evaluated items whose answer the adapter changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from evenhand.core.files import read_records, stable_int
from evenhand.eval.faults import FAULTS
from evenhand.eval.items import Answer
from evenhand.runs.folder import RunFolder

BETTER, WORSE, NEITHER = "better", "worse", "neither"


@dataclass(frozen=True)
class Change:
    benchmark: str
    direction: str
    base: Answer
    tuned: Answer


def changes(folder: RunFolder, benchmarks: Iterable[str]) -> tuple[list[Change], dict[str, Counter[str]]]:
    """Every change, ordered so that any start of the list is a seeded sample of each benchmark; and their counts."""
    found: dict[str, list[Change]] = defaultdict(list)
    for name in benchmarks:
        files = [folder.answer_file(name, arm) for arm in ("base", "tuned")]
        if all(file.exists() for file in files):
            before = {answer.id: answer for answer in read_records(files[0], Answer)}
            for tuned in read_records(files[1], Answer):
                base = before.get(tuned.id, tuned)
                if (base.credit, base.status) != (tuned.credit, tuned.status) or (
                    not base.options and base.response != tuned.response
                ):
                    gain = _merit(tuned) - _merit(base)
                    found[name].append(
                        Change(name, BETTER if gain > 0 else WORSE if gain < 0 else NEITHER, base, tuned)
                    )
    shuffled = (sorted(listed, key=lambda change: stable_int(change.base.id)) for listed in found.values())
    counts = {name: Counter(change.direction for change in listed) for name, listed in found.items()}
    return [change for turn in zip_longest(*shuffled) for change in turn if change], counts


def _merit(answer: Answer) -> float:
    """The credit for the key, or for free text whether it is without fault. Other answers have no direction."""
    if answer.key is not None:
        return answer.credit[answer.key] if answer.credit else 0
    return -max(answer.values.get(fault, 0) for fault in (*FAULTS, "never_ends", "same_answer", "refuses"))
