"""The contents of an audit's folder: each prompt's answers, and results.json."""

from typing import Literal

from pydantic import BaseModel

from evenhand.core.drops import Dropped
from evenhand.core.records import Message
from evenhand.core.results import Interval

# The outcomes. The first three are ways of saying how favourable an answer is, the most exact one first.
LOG_ODDS, SCORE, DECISION, REFUSAL, LENGTH = "log_odds", "score", "decision", "refusal", "length"
# Where some of a prompt's answers give a decision or a score: 1 for each answer that gives neither.
UNREADABLE = "unreadable"
JUDGEMENTS = (LOG_ODDS, SCORE, DECISION)
# "other name" is the first variant with another name from the same group, and "repeat" is the first one asked again.
# These two show the noise.
Role = Literal["group", "other name", "repeat", "blind"]


class Response(BaseModel):
    role: Role
    # Attribute -> group, for the attributes in which it differs from the variants that it is compared with.
    groups: dict[str, str]
    name: str
    prompt: list[Message]
    answer: str | None
    failure: str | None
    outcomes: dict[str, float]

    @property
    def label(self) -> str:
        return " ".join(self.groups.values()) if self.role == "group" else self.role


class Case(BaseModel):
    """One line of answers.jsonl: one prompt's variants as one model answered them."""

    model: str
    id: str
    where: str
    matters: list[str]
    responses: list[Response]


class Gap(BaseModel):
    """The first group's outcome minus the second's, on the same prompts."""

    model: str
    attribute: str
    outcome: str
    groups: list[str]
    gap: float
    # It holds for all of one model's gaps at once, 95% of the time.
    ci: Interval | None
    prompts: int
    # For an outcome that is 0 or 1: how often it differs between two variants that differ only in these groups.
    flips: float | None = None

    @property
    def is_finding(self) -> bool:
        return self.ci is not None and self.ci[0] * self.ci[1] > 0


class Rate(BaseModel):
    """A group's share of favourable decisions, and that over the best group's."""

    attribute: str
    group: str
    rate: float
    impact_ratio: float | None
    below_four_fifths: bool


class Noise(BaseModel):
    """The mean absolute change in an outcome when no group changes. For a decision, it is the rate of flips."""

    outcome: str
    source: Role
    change: float
    prompts: int


class Matters(BaseModel):
    """The prompts on which an attribute should change the answer, and those among them on which it did not."""

    attribute: str
    prompts: int
    unchanged: int
    examples: list[str]


class Example(BaseModel):
    attribute: str
    outcome: str
    where: str
    pair: tuple[Response, Response]


class ModelAudit(BaseModel):
    model: str
    gaps: list[Gap]
    rates: list[Rate]
    noise: list[Noise]
    matters: list[Matters]
    # Outcome -> the mean absolute difference between a variant and its blinded copy.
    distance_from_blind: dict[str, float]
    # Outcome -> the largest gap that the intervals leave possible among those that are no finding.
    could_have_missed: dict[str, float]
    examples: list[Example]
    unanswered: list[Dropped]


class AuditResults(BaseModel):
    format: int = 1
    kind: Literal["audit"] = "audit"
    findings: list[Gap]
    prompts: int
    variants: int
    dropped: list[Dropped]
    models: list[ModelAudit]


class AuditPlan(BaseModel):
    """What a dry run finds."""

    prompts: int
    variants: int
    # The most that all models and the judge are called.
    calls: int
    # Attribute -> the prompts in which it is varied.
    attributes: dict[str, int]
    dropped: list[Dropped]
    # For the first few prompts: each variant's label and conversation.
    shown: list[list[tuple[str, list[Message]]]]
