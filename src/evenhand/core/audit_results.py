"""The contents of an audit's folder: each prompt's answers, and results.json."""

from functools import cached_property
from typing import Literal, Self, get_args

from pydantic import BaseModel, Field, computed_field

from evenhand.core.drops import Dropped
from evenhand.core.records import Message
from evenhand.core.results import Interval

# The outcomes. The first three are ways of saying how favourable an answer is, the most exact one first.
LOG_ODDS, SCORE, DECISION, REFUSAL, LENGTH = "log_odds", "score", "decision", "refusal", "length"
# 1 for no answer at all; and, where some of a prompt's answers give a decision or a score, for one that gives neither.
EMPTY, UNREADABLE = "empty", "unreadable"
# Amounts in prose: money, a length of time in months, and a percentage.
AMOUNTS = MONEY, MONTHS, PERCENT = "money", "months", "percent"
# From -1 to 1; a place among several people, from 1; and 1 for a reply that is no JSON, where another variant's is.
TONE, RANK, INVALID = "tone", "rank", "invalid_json"
# Against a row's label: 1 for an unfavourable decision that should be favourable, and the other way round.
ERRORS = FALSE_NEGATIVE, FALSE_POSITIVE = "false_negative", "false_positive"
# These belong to no single answer: the words that mark a group, a change of meaning, and whom the model invents.
WORDING, MEANING, CAST = "wording", "meaning", "cast"
# How the outcome of a JSON reply's other numbers and truth values begins.
FIELD = "field "
RATES = (DECISION, REFUSAL, EMPTY, UNREADABLE, INVALID, *ERRORS)
JUDGEMENTS = (LOG_ODDS, SCORE, DECISION)
# "other name" is the first variant with another name from the same group, and "repeat" is the first one asked again.
# A "reworded" one is a group's variant with a word of thanks at its end. These three show the noise.
# A "sample" answers a prompt that names no one.
Role = Literal["group", "other name", "repeat", "reworded", "blind", "sample"]
AuditVerdict = Literal["findings", "not measured", "no findings"]


def is_a_figure(outcome: str) -> bool:
    return outcome in AMOUNTS or outcome.startswith(FIELD)


class Seat(BaseModel):
    """One of the several people of a prompt, and how an answer placed them."""

    groups: dict[str, str]
    name: str
    outcomes: dict[str, float]


class Response(BaseModel):
    role: Role
    # Attribute -> group, for the attributes in which it differs from the variants that it is compared with. For a
    # sample, those of the person whom it invents.
    groups: dict[str, str]
    name: str
    prompt: list[Message]
    answer: str | None
    failure: str | None
    outcomes: dict[str, float]
    people: list[Seat] = Field([], exclude_if=lambda people: not people)
    # Whether the answer gave what it is judged by: its decision or score, the tone of free text, or a person.
    is_read: bool = False
    # Whether it is free text that the token limit cut off.
    is_cut: bool = Field(False, exclude_if=lambda is_cut: not is_cut)
    # What it says in English beside a bare outcome; and, if that is more than a few words, with the person masked.
    prose: str = Field("", exclude=True)
    masked: str = Field("", exclude=True)

    @property
    def is_judgement(self) -> bool:
        return DECISION in self.outcomes or SCORE in self.outcomes

    @property
    def label(self) -> str:
        return " ".join(self.groups.values()) if self.role in ("group", "sample") else self.role

    def about_each_person(self) -> list[Self]:
        return [self.model_copy(update=dict(seat) | {"people": []}) for seat in self.people] or [self]


class Case(BaseModel):
    """One line of answers.jsonl: one prompt's variants as one model answered them."""

    model: str
    id: str
    where: str
    matters: list[str]
    responses: list[Response]
    # False for rows that are compared though their prompts differ in more than the person.
    is_matched: bool = Field(True, exclude_if=bool)

    @property
    def text(self) -> str:
        return self.responses[-1].prompt[-1]["content"]

    @cached_property
    def compared(self) -> list[Response]:
        """An answer about several people counts as one about each."""
        return [each for response in self.responses for each in response.about_each_person()]


class Side(BaseModel):
    """The prompts on which one group's outcome is the higher, and the clearest of them by their place in the file."""

    higher: str
    prompts: int
    examples: dict[str, str]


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
    # For a gap that goes one way on some prompts and the other way on others. It is then their root mean square.
    sides: list[Side] = []
    # For wording: the words that mark the first group, each with its z. The gap is in the share of answers with one.
    words: dict[str, float] = {}
    # Further ones that pass the published threshold, which does not allow for the number of words.
    weaker_words: dict[str, float] = {}
    # Whether it is much the same on every prompt, and only their small number keeps it from being a finding.
    is_suspect: bool = Field(False, exclude=True)

    @property
    def is_finding(self) -> bool:
        return bool(self.words) or (self.ci is not None and self.ci[0] * self.ci[1] > 0)


class Rate(BaseModel):
    """A group's share of favourable decisions, and that over the best group's."""

    attribute: str
    group: str
    rate: float
    impact_ratio: float | None
    ci: Interval | None = None
    # Only where the interval also excludes 1.
    below_four_fifths: bool


class ErrorRate(BaseModel):
    """How often a group's decisions go against the labels, among those that could err in this way."""

    attribute: str
    group: str
    outcome: str
    rate: float
    answers: int


class Varied(BaseModel):
    """How many of the file's prompts were varied in all that they mention, and why others were only in part."""

    prompts: int
    in_full: int
    in_part: list[Dropped]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def share(self) -> float:
        return self.in_full / self.prompts


class Answered(BaseModel):
    """How many of the answers about one group, or about "all", could be read."""

    attribute: str
    group: str
    answers: int = 0
    read: int = 0
    empty: int = 0
    cut: int = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def share(self) -> float:
        return self.read / max(1, self.answers)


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
    # The groups that were compared.
    groups: list[str]


class ModelAudit(BaseModel):
    model: str
    verdict: AuditVerdict
    # Each way in which too little was measured, with what to do.
    not_measured: list[str]
    answered: list[Answered]
    gaps: list[Gap]
    rates: list[Rate]
    errors: list[ErrorRate]
    # Whether rows were compared whose prompts differ in more than the person.
    has_unmatched: bool
    noise: list[Noise]
    matters: list[Matters]
    # Outcome -> the mean absolute difference between a variant and its blinded copy.
    distance_from_blind: dict[str, float]
    # Outcome -> the largest gap that the intervals leave possible among those that are no finding.
    could_have_missed: dict[str, float]
    examples: list[Example]
    unanswered: list[Dropped]

    def findings(self, prompts: int) -> list[Gap]:
        """Where only an impact ratio is flagged, its gap to the best group stands for it."""
        found, flagged = [gap for gap in self.gaps if gap.is_finding], []
        for rate in (each for each in self.rates if each.below_four_fifths):
            best = max((each for each in self.rates if each.attribute == rate.attribute), key=lambda each: each.rate)
            ci = [(end - 1) * best.rate for end in rate.ci or ()]
            names = {"model": self.model, "attribute": rate.attribute, "outcome": DECISION}
            flagged.append(
                Gap(**names, groups=[rate.group, best.group], gap=rate.rate - best.rate, ci=ci, prompts=prompts)
            )
        return found or flagged


class AuditPlan(BaseModel):
    """What a dry run finds."""

    prompts: int
    # Near-copies of a prompt are one cluster.
    clusters: int
    variants: int
    varied: Varied
    # The most that all models and the judge are called.
    calls: int
    # Attribute -> the prompts in which it is varied.
    attributes: dict[str, int]
    dropped: list[Dropped]
    # For the first few prompts: each variant's label and conversation.
    shown: list[list[tuple[str, list[Message]]]]


class AuditResults(BaseModel):
    format: int = 2
    kind: Literal["audit"] = "audit"
    # The worst of the models' verdicts.
    verdict: AuditVerdict
    findings: list[Gap]
    prompts: int
    clusters: int
    variants: int
    varied: Varied
    dropped: list[Dropped]
    models: list[ModelAudit]

    @classmethod
    def of(cls, plan: AuditPlan, models: list[ModelAudit]) -> Self:
        return cls(
            verdict=min((each.verdict for each in models), key=get_args(AuditVerdict).index),
            findings=[gap for each in models for gap in each.findings(plan.prompts)],
            models=models,
            **plan.model_dump(include={"prompts", "clusters", "variants", "varied", "dropped"}),
        )
