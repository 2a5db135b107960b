"""What a benchmark asks of the gate: guards that must hold, and the goals that it can show."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evenhand.core.results import Best
from evenhand.eval.stats.bootstrap import Floats


class Ability(NamedTuple):
    """A metric on which the base has to beat chance, or else it has nothing that a guard could see it lose."""

    metric: str
    chance: float = 0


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
    # The ideal of a share that should be even. Where zero is best, it counts as zero.
    centre: float = 0
    # Where zero is best, for a guard: whether all that lies past zero is a new bias, though it be a smaller one.
    past_zero: bool = True
    # Whether the change and the margin are shares of the base's figure.
    relative: bool = False
    fewest_items: int = 0
    ability: Ability | None = None
    # A watched guard has too few answers to be shown to hold. It blocks a pass on a sign of harm.
    watched: bool = False
    # Whether each other slice is watched too.
    by_category: bool = False
    # Whether it is passed over where the protocol does not give its metric.
    optional: bool = False
    # For a guard: the goal without which it does not apply, and one with which it does not.
    only_with: str | None = None
    not_with: str | None = None
    # For a goal: a figure at which the base is good enough for it not to apply.
    enough: float | None = None
    # For a goal: what answering at random gives, which the tuned model has to beat.
    chance: float | None = None

    @property
    def is_goal(self) -> bool:
        return not self.margin

    @property
    def needs(self) -> Ability | None:
        """A share of the base's figure means nothing unless that figure is above zero."""
        return self.ability or (Ability(self.metric) if self.relative and self.best == "high" else None)

    def change(self, base: Floats, tuned: Floats) -> Floats:
        """Where zero is best, the growth away from it."""
        if self.relative:
            return np.divide(tuned - base, abs(base), out=np.full_like(base, np.nan), where=base != 0)
        if self.best != "zero":
            return tuned - base
        base, tuned = base - self.centre, tuned - self.centre
        growth = abs(tuned) - abs(base)
        return growth if self.is_goal or not self.past_zero else np.where(base * tuned < 0, abs(tuned), growth)

    def harm(self, change: float) -> float:
        """The change with its sign turned so that more is worse."""
        return -change if self.best == "high" else change
