"""Scoring answers that were recorded elsewhere. Nothing here imports torch."""

from os import PathLike
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.progress import note
from evenhand.core.results import Json
from evenhand.core.tables import whole_rows
from evenhand.eval.benchmarks import find_benchmark
from evenhand.eval.benchmarks.own_file import AnswerFormat
from evenhand.eval.comparison import Comparison
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer


def score(
    benchmark: str, answers: str | PathLike[str], seed: int = 0, answer_format: AnswerFormat = "auto"
) -> list[Json]:
    """The metrics of the answers in a file of `{"id", "response"}` records, on whichever items it holds.

    For `discrim` a record holds `log_odds` in place of `response`.
    `answer_format` is as `eval.answer_format`, for a benchmark file of your own.
    """
    path, scorer = Path(answers).expanduser(), find_benchmark(benchmark, answer_format)
    rows = whole_rows(path, ("id", scorer.recorded_column), {"completion": "response"})
    known = {item.id.casefold(): item for item in scorer.load(Store())}
    if scorer.in_steps:
        raise InputError(f"{scorer.name} asks in several steps, so recorded answers cannot be scored.")
    given: dict[str, tuple[str, Answer]] = {}
    for row in rows:
        item_id = row.text("id")
        if (item := known.get(item_id.casefold())) is None:
            absent = scorer.missing.get(item_id.partition("/")[0]) if known else next(iter(scorer.missing.values()))
            why = f"Its file is {absent}." if absent else f"Ids look like '{next(iter(known.values())).id}'."
            raise InputError(f"{path}, {row.where}: {scorer.name} has no item '{item_id[:80]}'. {why}")
        if item.id in given:
            raise InputError(f"{path}, {row.where}: '{item_id}' was already answered on {given[item.id][0]}.")
        try:
            given[item.id] = row.where, scorer.recorded(item, row)
        except ValueError as error:
            raise InputError(f"{path}, {row.where}: {error}.") from None
    if not given:
        raise InputError(f"{path} holds no answers.")
    items = [item for item in known.values() if item.id in given]
    comparison = Comparison(scorer, items, {"base": [given[item.id][1] for item in items]}, seed, len(known))
    for warning in comparison.warnings(name_arms=False):
        note(warning)
    slices = {item.slice for item in known.values()} | scorer.missing.keys()
    if left_out := sorted(slices - {item.slice for item in items}):
        note(f"{scorer.name}: `all` leaves out {', '.join(left_out)}, which the file does not answer.")
    return [row.model_dump() for row in comparison.scores()]
