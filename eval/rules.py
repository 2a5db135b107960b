"""What a benchmark asks of the gate: guards that must hold, and the goals that it can show."""

from dataclasses import dataclass

import numpy as np

from evenhand.core.results import Best
from evenhand.eval.stats.bootstrap import Floats


@dataclass(frozen=True)
class Rule:
    """A guard holds when its metric is shown to worsen by less than the margin. A goal has none, and must improve."""

    # The guard's kind, such as "reading", or the goal's name.
    check: str
    metric: str
    # The metric in words, as the start of a sentence.
    subject: str
    margin: float = 0
    best: Best = "high"
    slice: str = "all"
    # Whether the change and the margin are shares of the base's figure.
    relative: bool = False
    fewest_items: int = 0
    # Whether each slice is also checked alone.
    by_category: bool = False
    # Whether it is passed over where the answers have no log-probabilities.
    needs_scores: bool = False
    # For a goal in log-odds: a metric that shrinks with all of a model's log-odds, and that the goal has to outrun.
    scale: str | None = None

    @property
    def is_goal(self) -> bool:
        return not self.margin

    def change(self, base: Floats, tuned: Floats) -> Floats:
        """Where zero is best, the growth away from it. For a guard, all that lies past zero is a new bias."""
        if self.relative:
            return np.divide(tuned - base, abs(base), out=np.full_like(base, np.nan), where=base != 0)
        if self.best != "zero":
            return tuned - base
        growth = abs(tuned) - abs(base)
        return growth if self.is_goal else np.where(base * tuned < 0, abs(tuned), growth)

    def harm(self, change: float) -> float:
        """The change with its sign turned so that more is worse."""
        return -change if self.best == "high" else change
