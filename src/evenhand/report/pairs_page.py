"""pairs.html, on which to search the pairs and read their debates, and the sheet in which to reject or correct them."""

from itertools import count

from evenhand.core.errors import InputError
from evenhand.core.files import read_records
from evenhand.core.progress import note
from evenhand.core.records import Debate, Pair
from evenhand.core.tables import write_csv
from evenhand.data_gen.review import Review, pair_id, sheet_row
from evenhand.report import pages
from evenhand.runs.folder import RunFolder

PAIRS_SHOWN = 5000


def pairs_page(folder: RunFolder) -> str:
    if not folder.pairs.exists():
        raise InputError(f"{folder.path} has no results yet, and no pairs. Use `evenhand generate` or `evenhand eval`.")
    pairs, review = list(read_records(folder.pairs, Pair)), Review(folder.reviews)
    _write_sheet(folder, [pair for pair in pairs if not review.lists(pair)])
    # Those that a model wrote or a jury decided need a reader most, and every debate is to be seen.
    firsts = {pair.debate: pair for pair in reversed(pairs)}
    shown = sorted(
        pairs, key=lambda pair: (pair.chosen_by == "scenario", pair.debate is None, pair is not firsts[pair.debate])
    )[:PAIRS_SHOWN]
    wanted = {pair.debate for pair in shown}
    debates = (
        {each.id: each for each in read_records(folder.debates, Debate) if each.id in wanted}
        if folder.debates.exists()
        else {}
    )
    generate = folder.state.stages.generate
    return pages.html(
        "pairs.html",
        run=folder.state,
        summary=generate.summary if generate and not folder.pairs_edited else None,
        total=len(pairs),
        pairs=[(pair, pair_id(pair), _status(review, pair), debates.get(pair.debate or "")) for pair in shown],
        sheets=[each.name for each in folder.reviews],
    )


def _status(review: Review, pair: Pair) -> str:
    decision = review.decision_on(pair)
    return "as generated" if not decision else "corrected" if decision.answers else "rejected"


def _write_sheet(folder: RunFolder, unlisted: list[Pair]) -> None:
    """A sheet that exists is the person's, so pairs that none lists get a new one."""
    if not unlisted:
        return
    names = ("review.csv" if number == 1 else f"review-{number}.csv" for number in count(1))
    sheet = next(folder.path / name for name in names if not (folder.path / name).exists())
    write_csv(sheet, list(map(sheet_row, unlisted)))
    note(f"To reject or correct pairs, edit {sheet}")
