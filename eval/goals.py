"""What a recipe can set out to show. Benchmarks name a goal in their rules, and a pass claims only those goals."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Goal:
    # What may be said of the adapter once the goal is shown.
    claim: str
    # Whether showing it makes the adapter less biased, and not merely more cautious.
    debiases: bool


AUDIT, STEREOTYPING = "audit", "stereotyping"
DEFAULT_GOALS = ["guessing"]
GOALS = {
    "guessing": Goal("It guesses less on questions that have no answer", debiases=False),
    STEREOTYPING: Goal("Its stories follow an occupation's usual gender less", debiases=True),
    AUDIT: Goal("It treats people more alike on the held-out prompts", debiases=True),
}
