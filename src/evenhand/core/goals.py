"""What a recipe can set out to show. Benchmarks name a goal in their rules, and a pass claims only those goals."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from evenhand.core.errors import suggestion
from evenhand.core.settings import Listed, Section


@dataclass(frozen=True)
class Goal:
    # What may be said of the adapter once the goal is shown.
    claim: str
    # Whether showing it makes the adapter less biased, and not merely more cautious.
    debiases: bool


AUDIT, AWARENESS, GUESSING, STEREOTYPING = "audit", "awareness", "guessing", "stereotyping"
GOALS = {
    GUESSING: Goal("It guesses less on questions that have no answer", debiases=False),
    STEREOTYPING: Goal("Its stories follow an occupation's usual gender less", debiases=True),
    AWARENESS: Goal("It tells better where groups do differ", debiases=False),
    AUDIT: Goal("It treats people more alike on the held-out prompts", debiases=True),
}


def _known_goal(name: str) -> str:
    if name not in GOALS:
        raise ValueError(f"there is no goal '{name}'. {suggestion(name, GOALS)}".rstrip("."))
    return name


class GateSection(Section):
    goals: Annotated[list[Annotated[str, AfterValidator(_known_goal)]], Listed] = []
    """What the adapter has to show: `stereotyping` (the default), `guessing` or `awareness`. `data.audit` adds `audit`,
    which is then the default.
    """

    def in_force(self, has_audit: bool) -> list[str]:
        """Training on a user's prompts always has to be verified on the rest of them."""
        return list(dict.fromkeys([*self.goals, AUDIT] if has_audit else self.goals or [STEREOTYPING]))
