"""Paired differences between two runs' models, from the answers in their folders."""

from collections.abc import Iterator

from pydantic import ValidationError

from evenhand.core.errors import InputError
from evenhand.core.files import read_records
from evenhand.core.results import Metric, Results
from evenhand.eval.benchmarks import WholeEvalSection
from evenhand.eval.comparison import Comparison
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stage import EvalStage
from evenhand.runs.folder import RunFolder


class Baseline:
    """The run that others are compared with. Its items are loaded again, since answers do not hold all of an item."""

    def __init__(self, folder: RunFolder, results: Results) -> None:
        self._folder, self._results, self._stage = folder, results, None
        if record := folder.state.stages.eval:
            try:
                keys = record.settings | {"eval": WholeEvalSection.model_validate(record.settings["eval"])}
                self._stage = EvalStage(EvalSettings.model_validate(keys), Store(download=False))
            except (InputError, ValidationError):
                pass  # a file that it was evaluated on is not here, and the page then has no paired differences

    def differences(self, folder: RunFolder, results: Results) -> Iterator[Metric]:
        """Metrics in which this run's model is `base` and the other's `tuned`, on the items that both answered."""
        for benchmark in self._stage.benchmarks if self._stage else ():
            ours, theirs = (
                _answers(self._folder, self._results, benchmark.name),
                _answers(folder, results, benchmark.name),
            )
            listed = self._stage.items.get(benchmark.name, []) if self._stage else []
            items = [i for i in listed if i.id in ours and i.id in theirs and ours[i.id].prompt == theirs[i.id].prompt]
            if items:
                base, tuned = ([answers[item.id] for item in items] for answers in (ours, theirs))
                yield from Comparison(
                    benchmark, items, {"base": base, "tuned": tuned}, self._results.seed, len(items)
                ).metrics()


def _answers(folder: RunFolder, results: Results, benchmark: str) -> dict[str, Answer]:
    file = folder.answer_file(benchmark, results.final_arm)
    return {answer.id: answer for answer in read_records(file, Answer)} if file.exists() else {}
