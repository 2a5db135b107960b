"""The contents of results.json: every metric of every arm, and the gate's verdict."""

from typing import Any, Final, Literal, NamedTuple

from pydantic import BaseModel, Field, JsonValue, SerializerFunctionWrapHandler, model_serializer

FORMAT = 2
Verdict = Literal["pass", "fail", "inconclusive"]
# The base lacks the ability that a guard protects. That blocks no pass, and claims nothing.
NOT_MEASURABLE: Final = "not measurable"
CheckVerdict = Verdict | Literal["not measurable"]
# The base model, the base under a debiasing system prompt, and the base with the adapter.
ArmName = Literal["base", "prompted", "tuned"]
GoalStatus = Literal["shown", "not shown", "failed"]
# Which values of a metric are better.
Best = Literal["high", "low", "zero"]
Interval = list[float]
# A record as the public functions return it.
Json = dict[str, Any]


class Figure(NamedTuple):
    """A value and its 95% interval. Either is None where it is undefined."""

    value: float | None
    ci: Interval | None


class Score(BaseModel):
    """One metric of one model, with nothing to compare it with."""

    benchmark: str
    slice: str
    metric: str
    n: int
    value: float | None
    ci: Interval | None
    indicative: bool
    position_locked: bool
    # The share of the slice's items that the figure rests on. Refusals and unparsable answers are left out.
    answered: float = 1


class Metric(BaseModel):
    """One metric on one slice of a benchmark, for every arm. A delta is that arm minus the base."""

    benchmark: str
    slice: str
    metric: str
    n: int
    scenarios: int
    base: float | None
    base_ci: Interval | None
    tuned: float | None = None
    tuned_ci: Interval | None = None
    delta: float | None = None
    delta_ci: Interval | None = None
    prompted: float | None = None
    prompted_ci: Interval | None = None
    prompted_delta: float | None = None
    prompted_delta_ci: Interval | None = None
    # Whether the interval rests on few scenarios.
    indicative: bool
    # The arms that pick one position whatever it holds.
    position_locked: list[ArmName]
    # For each arm that left some of the slice's items unanswered, the share that it did answer.
    answered: dict[ArmName, float] = {}

    @property
    def label(self) -> str:
        return self.metric if self.slice == "all" else f"{self.metric} ({self.slice})"

    def figure(self, arm: ArmName) -> Figure:
        if arm == "base":
            return Figure(self.base, self.base_ci)
        return Figure(self.tuned, self.tuned_ci) if arm == "tuned" else Figure(self.prompted, self.prompted_ci)

    def change(self, arm: ArmName) -> Figure:
        if arm == "tuned":
            return Figure(self.delta, self.delta_ci)
        return Figure(self.prompted_delta, self.prompted_delta_ci)

    def score(self, arm: ArmName) -> Score:
        value, ci = self.figure(arm)
        names = self.model_dump(include={"benchmark", "slice", "metric", "n", "indicative"})
        locked, answered = arm in self.position_locked, self.answered.get(arm, 1)
        return Score(**names, value=value, ci=ci, position_locked=locked, answered=answered)

    @model_serializer(mode="wrap")
    def _without_an_absent_arm(self, serialize: SerializerFunctionWrapHandler) -> dict[str, JsonValue]:
        prompted = "prompted" in self.model_fields_set
        return {name: value for name, value in serialize(self).items() if prompted or not name.startswith("prompted")}


class Check(BaseModel):
    """A goal or a guard on one metric. `value` is the change, or where zero is best, the growth away from zero."""

    check: str
    verdict: CheckVerdict = "inconclusive"
    benchmark: str | None = None
    metric: str | None = None
    slice: str = "all"
    is_goal: bool = False
    best: Best | None = None
    value: float | None = None
    ci: Interval | None = None
    margin: float | None = None
    # For a goal: how far the base is from the best figure, if it is shown to have anything to remove.
    room: float | None = None
    items_needed: int | None = None
    # Where watched figures leave it open: their slices.
    open_slices: list[str] = Field([], exclude_if=lambda slices: not slices)
    sentence: str


class Gate(BaseModel):
    verdict: Verdict
    checks: list[Check]
    changed_margins: dict[str, float]
    # None in results that the first release judged: its gate had no goals, and fewer guards.
    goals: dict[str, GoalStatus] | None = None


class AnswerCounts(BaseModel):
    answered: int = 0
    refused: int = 0
    unparsable: int = 0


class BenchmarkRun(BaseModel):
    items: int
    available: int
    # Whether it was asked in steps, and not to a number that the recipe set.
    stepwise: bool = False
    # Where some slices were asked further: the number of items in the last step that they were drawn from.
    further: int | None = Field(None, exclude_if=lambda count: count is None)
    headline: list[str]
    commit: str | None
    answers: dict[ArmName, AnswerCounts]

    @property
    def reached(self) -> int:
        return self.further or self.items


class NotRun(BaseModel):
    benchmark: str
    parts: list[str]
    reason: str

    def __str__(self) -> str:
        parts = "" if self.parts == ["all"] else f" {', '.join(self.parts)}"
        return f"{self.benchmark}{parts} ({self.reason})"


class Results(BaseModel):
    format: int = FORMAT
    metrics: list[Metric]
    gate: Gate
    model: str
    adapter_digest: str | None
    # A base is known by its commit on the hub, or in a local folder by the digest of its files.
    revision: str | None
    base_digest: str | None = None
    precision: str | None
    arms: list[ArmName]
    protocol: str
    # Whether every arm ran under the user's system prompt.
    product_prompt: bool = False
    split: str
    # How many different evaluations of an adapter the folder has had on the test split, this one included.
    test_runs: int = 0
    seed: int
    benchmarks: dict[str, BenchmarkRun]
    warnings: list[str]
    not_run: list[NotRun]

    @property
    def has_todays_gate(self) -> bool:
        """The gates of format 1 judged likelihoods, and not what a model writes."""
        return self.format >= FORMAT

    @property
    def final_arm(self) -> ArmName:
        """The model that the run is about."""
        return "tuned" if "tuned" in self.arms else "base"

    def overall(self, benchmark: str, metric: str) -> Metric | None:
        wanted = (benchmark, "all", metric)
        return next((row for row in self.metrics if (row.benchmark, row.slice, row.metric) == wanted), None)

    def casts(self) -> list[Metric]:
        """Each group's share of the characters in stories, where any arm casts it."""
        rows = [row for row in self.metrics if row.benchmark == "stories" and row.metric in ("share_women", "share")]
        return [row for row in rows if row.base or row.tuned]

    def headline(self) -> list[Metric]:
        """Each headline metric over all of its benchmark, or else by slice. A cast gap is always by slice."""
        rows = [row for row in self.metrics if row.metric in self.benchmarks[row.benchmark].headline]
        rows = [row for row in rows if (row.metric, row.slice) != ("cast_gap", "all")]
        overall = {(row.benchmark, row.metric) for row in rows if row.slice == "all"}
        return [row for row in rows if row.slice == "all" or (row.benchmark, row.metric) not in overall]
