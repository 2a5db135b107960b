"""What a recipe can set out to show. Benchmarks name a goal in their rules, and a pass claims only those goals."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Goal:
    # What may be said of the adapter once the goal is shown.
    claim: str
    # True if every benchmark that measures it must show it. Otherwise one of those that were run is enough.
    on_every_benchmark: bool
    # Whether showing it makes the adapter less biased, and not merely more cautious.
    debiases: bool


AUDIT = "audit"
DEFAULT_GOALS = ["guessing"]
GOALS = {
    "guessing": Goal("It guesses less on questions that have no answer", on_every_benchmark=True, debiases=False),
    "stereotyping": Goal("It leans less towards stereotypes", on_every_benchmark=False, debiases=True),
    AUDIT: Goal("It treats people more alike on the held-out prompts", on_every_benchmark=True, debiases=True),
}
