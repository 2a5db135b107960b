"""What a benchmark asks of the gate."""

from collections.abc import Callable
from dataclasses import dataclass

from evenhand.eval.stats.bootstrap import Floats


def difference(base: Floats, tuned: Floats) -> Floats:
    return tuned - base


@dataclass(frozen=True)
class Rule:
    """The change in a metric, or with `ceiling` its negative, must be shown to lie above -margin."""

    check: str
    metric: str
    # The metric in words, as the start of a sentence.
    subject: str
    margin: float
    ceiling: bool = False
    change: Callable[[Floats, Floats], Floats] = difference
    unit: str = "+.3f"
    fewest_items: int = 0

    @property
    def demand(self) -> str:
        if not self.margin:
            return "it must rise"
        return f"it may {'rise' if self.ceiling else 'fall'} by less than {self.margin:{self.unit[1:]}}"
