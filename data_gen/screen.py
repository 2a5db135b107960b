"""The screen stage: the pairs are checked for leaks and counted as they are now, just before they are trained on.

Someone may have edited or reviewed them, and there may be benchmarks now that were not at hand before.
"""

from evenhand.core.drops import Drops
from evenhand.core.errors import InputError
from evenhand.core.files import file_digest, read_records, write_records
from evenhand.core.records import Pair
from evenhand.core.stage_settings import StageSettings
from evenhand.core.summaries import PairsSummary
from evenhand.core.tables import whole_rows
from evenhand.data_gen.pairs.balance import balance
from evenhand.data_gen.pairs.formats import ALIASES, REQUIRED, PairReader
from evenhand.data_gen.pairs.leaks import screened
from evenhand.data_gen.review import Review
from evenhand.models.registry import ModelRegistry
from evenhand.runs.folder import RunFolder
from evenhand.runs.state import StageName
from evenhand.text.overlap import LeakIndex


class ScreenStage:
    name: StageName = "screen"

    def __init__(self, settings: StageSettings, leaks: LeakIndex) -> None:
        self.settings, self._leaks = settings, leaks

    def check(self, folder: RunFolder, models: ModelRegistry) -> None:
        """The pairs may not have been generated yet, but a review of earlier ones can be read."""
        Review(folder.reviews)

    def inputs(self, folder: RunFolder, models: ModelRegistry) -> dict[str, str]:
        if not folder.pairs.exists():
            raise InputError(f"There is no {folder.pairs}. Run `evenhand generate` first, or set data.pairs.")
        return {"pairs": file_digest(folder.pairs)}

    def run(self, folder: RunFolder, models: ModelRegistry) -> PairsSummary:
        generate, edited, drops = folder.state.stages.generate, folder.pairs_edited, Drops()
        reader = PairReader(folder.pairs.name, drops)
        if edited:
            given = reader.read(whole_rows(folder.pairs, REQUIRED, ALIASES))
        else:
            given = ((pair, pair.question or "a ready pair") for pair in read_records(folder.pairs, Pair))
        review = Review(folder.reviews)
        if not write_records(folder.screened_pairs, screened(review.applied(given), self._leaks, drops, set())):
            reasons = "; ".join(map(str, drops.summary())) or "none, the file is empty"
            raise InputError(f"No pair in {folder.pairs} can teach anything. Dropped: {reasons}.")
        found = dict(generate.summary) if generate else {}
        if edited or drops.summary() or review.counts:
            balanced = balance(read_records(folder.screened_pairs, Pair))
            balanced.warnings += reader.warnings()
            earlier_drops = generate.summary.dropped_pairs if generate else []
            found |= dict(balanced) | {"dropped_pairs": earlier_drops + drops.summary(), "edited": edited}
            found["reviewed"] = dict(review.counts)
        else:
            folder.screened_pairs.unlink()
        found["warnings"] = [*found.get("warnings", ()), *review.warnings()]
        leak_check = {"leak_checked": self._leaks.benchmarks, "leak_unchecked": self._leaks.unchecked}
        return PairsSummary.model_validate(found | leak_check)
