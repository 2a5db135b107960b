"""What each stage reports when it ends. The public functions return these as dicts."""

from pydantic import BaseModel, Field, JsonValue

from evenhand.core.drops import Dropped
from evenhand.core.results import NotRun, Verdict

# An adapter that uses more of a margin than this share on dev is unlikely to be shown to keep it on test.
ROOM_FOR_AN_INTERVAL = 0.5
# An adapter that has gone less than this share of the way to a goal has done nothing.
SOME_PROGRESS = 0.1


class Base(BaseModel):
    """The base model as a stage found it. A served model leaves all of this empty."""

    # Its commit on the hub; or its local folder, and the digest of the files there.
    revision: str | None = None
    folder: str | None = None
    digest: str | None = None
    dtype: str | None = None
    # The licence fields of its card, which an adapter's card inherits.
    licence: dict[str, str] = {}
    # The class of transformers that loads it.
    auto_class: str = "AutoModelForCausalLM"


class Usage(BaseModel):
    calls: int = 0
    cached: int = 0
    # Of written replies only.
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Scale(BaseModel):
    """Turns a role's score into log-odds that the question has an answer."""

    threshold: float = 0
    weight: float = 1

    def log_odds(self, score: float) -> float:
        return self.weight * (score - self.threshold)


class TeacherGap(BaseModel):
    """How the teacher treated the swapped forms of the user's questions, for one attribute."""

    attribute: str
    questions: int
    changed: int
    # Where its answers state a score or a decision: the group that did best, the one that did worst, and the gap.
    outcome: str | None = None
    groups: tuple[str, str] | None = None
    gap: float | None = None


class JuryAudit(BaseModel):
    """How often the jury agreed with the keys, which it never saw."""

    keyed_debates: int
    verdicts: int
    right: int
    agreement: float | None
    agreement_ci: list[float] | None
    agreement_by_side: dict[str, float]
    chance: float
    beats_chance: bool
    # The reason -> how many debates ended with it.
    no_verdict: dict[str, int]
    longer_answer_wins: float | None
    ballots: dict[str, int]
    turns: int
    turns_cut_off: int
    # The chance that it is surer of an answer where there is one than where there is none.
    auc: float | None = None
    # How many jurors with unrelated mistakes would be worth as much.
    independent_votes: float | None = None
    # By role, as fitted on other twins than the audited ones.
    calibration: dict[str, Scale] = {}
    teacher_gaps: list[TeacherGap] = []


class Balance(BaseModel):
    """What a set of pairs is made of. Each dict of counts is for the field of `Pair` with its name."""

    pairs: int
    decided_by: dict[str, int]
    chosen_by: dict[str, int]
    rejected_by: dict[str, int]
    kind: dict[str, int]
    side: dict[str, int]
    attribute: dict[str, int]
    group: dict[str, int]
    chosen_position: dict[str, int]
    rejected_position: dict[str, int]
    mean_words: dict[str, float]
    # "choice" or "free-text" -> the share of those pairs that prefer the longer answer.
    longer_chosen: dict[str, float]
    # "length" or "words" -> how often that alone tells whether an evidence twin has an answer.
    side_told_by: dict[str, float] = {}
    warnings: list[str]


class PairsSummary(Balance):
    questions: int = 0
    debates: int = 0
    # Ready pairs have no jury.
    jury: JuryAudit | None = Field(None, exclude_if=lambda jury: jury is None)
    # The jury that decided who can have the roles in stories.
    role_jury: JuryAudit | None = None
    dropped_questions: list[Dropped] = []
    dropped_pairs: list[Dropped] = []
    # The benchmarks that the leak check knew, and their parts whose files it lacked.
    leak_checked: list[str] = []
    leak_unchecked: list[str] = []
    usage: dict[str, Usage] = {}
    # Whether someone changed pairs.jsonl after it was generated. The counts are then those of the changed file.
    edited: bool = False
    # "rejected" or "corrected" -> how many pairs a person's review did that to.
    reviewed: dict[str, int] = {}
    # How many of the pairs were supplied ready-made beside generated ones.
    ready: int = 0


class HeldOut(BaseModel):
    pairs: int
    accuracy: float
    margin: float


class Merit(BaseModel):
    """How well an adapter did, for ranking it among others."""

    # The share of the way to its goals that it went, where 1 leaves no lean, gap or guess.
    progress: float
    # The largest share of a guard's margin that it used, and that guard.
    margin_used: float
    guard: str
    passed: bool = False

    @property
    def rank(self) -> tuple[int, float]:
        """Higher is better: a pass, progress with room for an interval, progress without, no progress, and harm."""
        if self.passed:
            return 4, self.progress
        if self.margin_used > 1:
            return 0, -self.margin_used
        if self.progress < SOME_PROGRESS:
            return 1, self.progress
        return (3, self.progress) if self.margin_used <= ROOM_FOR_AN_INTERVAL else (2, -self.margin_used)


class Candidate(BaseModel):
    step: int
    strength: float
    merit: Merit


class SweptRun(BaseModel):
    name: str
    folder: str
    settings: dict[str, JsonValue]
    verdict: Verdict | None = None
    merit: Merit | None = None
    error: str | None = None


class SweepResults(BaseModel):
    format: int = 1
    # A digest of the recipe, and of the keys that are varied. Only their values may change within one folder.
    subject: str | None = None
    # The best first.
    runs: list[SweptRun]
    report: str | None
    # It evaluates the best run on the test split.
    command: str | None


class TrainSummary(BaseModel):
    pairs: int
    dropped: dict[str, int]
    steps: int
    first_loss: float | None
    last_loss: float | None
    prefix_tree: bool
    # By the side of the twins.
    held_out: dict[str, HeldOut]
    adapter_digest: str
    # Names all that decides the trained weights, before any choice among them.
    fit: str = ""
    # With `choose`: each checkpoint at each strength as it did on dev, the chosen one first.
    candidates: list[Candidate] = []
    # What else a reader should know about this training.
    notes: list[str] = []


class EvalSummary(BaseModel):
    verdict: Verdict
    items: dict[str, int]


class Estimated(BaseModel):
    # By stage.
    seconds: dict[str, int]
    gigabytes: float


class Plan(BaseModel):
    """The work that a recipe asks for."""

    questions: int
    dropped: list[Dropped]
    debates: int
    # Of the probe and of the debates that are held live.
    debate_calls: int
    eval_items: dict[str, int]
    eval_calls: int
    not_run: list[NotRun]
    estimate: Estimated | None = None


class Drafted(BaseModel):
    drafts: int
    kept: int
    dropped: list[Dropped]
    # None where no draft was kept.
    file: str | None
