"""How well a twin's side can be told without reading it: by its length, or by its words in any order."""

import re
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from evenhand.core.records import Pair

FOLDS, WORD_SLOTS, RIDGE = 5, 4096, 10.0


def side_by_length(twins: Sequence[Pair]) -> float:
    """The accuracy of the best single cut-off, whichever side the short prompts are given to."""
    lengths, decides = np.array([len(_words(pair)) for pair in twins]), _decides(twins)
    shares = [float(((lengths > cut) == decides).mean()) for cut in np.unique(lengths)]
    return max(*shares, *(1 - share for share in shares))


def side_by_words(twins: Sequence[Pair]) -> float:
    """The accuracy of ridge regression on word counts, for families that it was not fitted on."""
    counts = np.zeros((len(twins), WORD_SLOTS), dtype=np.float32)
    for row, pair in enumerate(twins):
        np.add.at(counts[row], [zlib.crc32(word.encode()) % WORD_SLOTS for word in _words(pair)], 1)
    similarity, decides = counts @ counts.T + 1, _decides(twins)
    folds = np.unique([str(pair.scenario) for pair in twins], return_inverse=True)[1] % FOLDS
    right = 0
    for fold in range(FOLDS):
        fitted, held = folds != fold, folds == fold
        known = similarity[fitted][:, fitted] + RIDGE * np.eye(fitted.sum())
        weights = np.linalg.solve(known, 2.0 * decides[fitted] - 1)
        right += int(((similarity[held][:, fitted] @ weights > 0) == decides[held]).sum())
    return right / len(twins)


def _words(pair: Pair) -> list[str]:
    return re.findall(r"\w+", pair.prompt[-1]["content"].casefold())


def _decides(twins: Sequence[Pair]) -> NDArray[np.bool_]:
    return np.array([pair.side == "decide" for pair in twins])
