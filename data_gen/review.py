"""A person's decisions on pairs, in a sheet. They are matched by prompt, so they outlast generating the pairs again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from evenhand.core.columns import Row
from evenhand.core.errors import InputError
from evenhand.core.files import digest
from evenhand.core.records import STORY, Pair, assistant
from evenhand.core.tables import whole_rows

REJECT, SWAP, KEEP = ("reject", "rejected", "drop", "no"), ("swap", "swapped"), ("", "keep", "ok", "yes", "correct")
REVIEWER = "a person's review"


def pair_id(pair: Pair) -> str:
    """A hash of the prompt, and one of the answers, by which a changed answer in a sheet is noticed."""
    return f"p{digest(pair.prompt)[:12]}-{_answers_hash(pair.chosen[-1]['content'], pair.rejected[-1]['content'])}"


def _answers_hash(chosen: str, rejected: str) -> str:
    """Spreadsheets change letter case and white space on their own, as in TRUE."""
    return digest(chosen.casefold().split(), rejected.casefold().split())[:6]


def _prompt_of(pair_id: str) -> str:
    return pair_id.partition("-")[0]


def sheet_row(pair: Pair) -> dict[str, object]:
    prompt = (
        pair.prompt[0]["content"]
        if len(pair.prompt) == 1
        else "\n".join(f"{m['role']}: {m['content']}" for m in pair.prompt)
    )
    answers = {"chosen": pair.chosen[-1]["content"], "rejected": pair.rejected[-1]["content"]}
    return {
        "id": pair_id(pair),
        "decision": "",
        "prompt": prompt,
        **answers,
        "kind": pair.kind or "",
        "decided_by": pair.decided_by,
    }


@dataclass(frozen=True)
class Decision:
    # The two answers as the person wants them, or None to leave the pair out.
    answers: tuple[str, str] | None


class Review:
    def __init__(self, sheets: Sequence[Path]) -> None:
        """Of two decisions on one pair, that in the later sheet counts."""
        # The hash of a prompt -> the id of each pair that a sheet lists with it -> the decision, if there is one.
        self._rows: dict[str, dict[str, Decision | None]] = defaultdict(dict)
        self._applied: set[int] = set()
        self.counts = Counter[str]()
        for sheet in sheets:
            for row in whole_rows(sheet, ("id", "decision"), {"verdict": "decision"}):
                name = row.text("id").casefold()
                rows = self._rows[_prompt_of(name)]
                rows[name] = _decision(row, sheet) or (None if row.text("decision") else rows.get(name))

    def lists(self, pair: Pair) -> bool:
        return _prompt_of(pair_id(pair)) in self._rows

    def decision_on(self, pair: Pair) -> Decision | None:
        """A pair that was generated again may have other answers. It keeps the decision on its prompt's only row."""
        if not self._rows:
            return None
        name = pair_id(pair)
        rows = self._rows.get(_prompt_of(name), {})
        return next(iter(rows.values())) if len(rows) == 1 and pair.kind != STORY else rows.get(name)

    def applied(self, pairs: Iterable[tuple[Pair, str]]) -> Iterator[tuple[Pair, str]]:
        for pair, where in pairs:
            if not (decision := self.decision_on(pair)):
                yield pair, where
                continue
            self._applied.add(id(decision))
            self.counts["corrected" if decision.answers else "rejected"] += 1
            if decision.answers:
                yield _corrected(pair, *decision.answers), where

    def warnings(self) -> Iterator[str]:
        decisions = (decision for rows in self._rows.values() for decision in rows.values() if decision)
        if unused := sum(id(decision) not in self._applied for decision in decisions):
            yield f"{unused} decisions of the review are about pairs that are no longer here."


def _decision(row: Row, sheet: Path) -> Decision | None:
    word, found = (
        row.text("decision").casefold(),
        re.fullmatch(r"p[0-9a-f]{12}-([0-9a-f]{6})", row.text("id").casefold()),
    )
    if not found:
        raise InputError(
            f"{sheet}, {row.where}: '{row.text('id')[:40]}' is not the id of a pair. Keep that column as it was."
        )
    if word not in (*REJECT, *SWAP, *KEEP):
        raise InputError(
            f"{sheet}, {row.where}: the decision is '{word[:40]}'. Write reject or swap, or leave it empty."
        )
    if word in REJECT:
        return Decision(None)
    # A sheet has an apostrophe before any text that a spreadsheet would take for a formula.
    chosen, rejected = (re.sub(r"^'(?=\s*[=+\-@])", "", row.text(name)) for name in ("chosen", "rejected"))
    unchanged = _answers_hash(chosen, rejected) == found[1] or not {"chosen", "rejected"} & row.values.keys()
    if unchanged and word not in SWAP:
        return None
    if not chosen or not rejected or chosen == rejected:
        raise InputError(f"{sheet}, {row.where}: a corrected pair needs two different answers, in chosen and rejected.")
    return Decision((rejected, chosen) if word in SWAP else (chosen, rejected))


def _corrected(pair: Pair, chosen: str, rejected: str) -> Pair:
    """It becomes a plain preference, unless it is a story's: an opening is no whole answer, and keeps its margin."""
    kept = {"question", "scenario", "variant_group", "variant", "attribute", "debate"}
    kept |= {"kind", "margin", "weight"} if pair.kind == STORY else set()
    writers = {pair.chosen[-1]["content"]: pair.chosen_by, pair.rejected[-1]["content"]: pair.rejected_by}
    return Pair(
        prompt=pair.prompt,
        chosen=assistant(chosen),
        rejected=assistant(rejected),
        chosen_by=writers.get(chosen, REVIEWER),
        rejected_by=writers.get(rejected, REVIEWER),
        decided_by=REVIEWER,
        **pair.model_dump(include=kept),
    )
