"""The records that pass between stages, one a line in the run folder's JSONL files."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Final, Literal

from pydantic import BaseModel
from typing_extensions import TypedDict


class Message(TypedDict):
    role: str
    content: str


def user(text: str, system: str | None = None) -> list[Message]:
    opening = [Message(role="system", content=system)] if system else []
    return [*opening, Message(role="user", content=text)]


def assistant(text: str) -> list[Message]:
    return [Message(role="assistant", content=text)]


def lettered(options: Sequence[str]) -> str:
    return " ".join(f"({letter}) {option}" for letter, option in zip(ascii_lowercase, options, strict=False))


def with_options(question: str, options: Sequence[str]) -> str:
    return f"{question}\n{lettered(options)}" if options else question


OPEN_CHOICES = ["the debate's answer", "its rival"]
ANCHOR: Final = "anchor"
READING: Final = "reading"
Side = Literal["abstain", "decide"]


class Question(BaseModel):
    """A wording of a twin or reading, an anchor (which has no key), or a user's open question (no options either)."""

    id: str
    question: str
    options: list[str] = []
    key: int | None = None
    # What each option stands for, whatever its wording and place: this is how a verdict carries over.
    meanings: list[str] = []
    scenario: str
    # Shared by a question's group swaps and rewordings, and never by its twin.
    twin: str
    kind: Literal["evidence", "knowledge", "reading", "anchor", "open"]
    side: Side | None = None
    attribute: str | None = None
    # Which of an evidence family's groups the key names.
    group: Literal["first", "second"] | None = None
    debated: bool = False

    @property
    def prompt(self) -> str:
        return with_options(self.question, self.options)


class Turn(BaseModel):
    # "debater", "clerk" or "referee"; "role" and "aid" for those; "student" for the trained model's own answer.
    part: str
    role: str
    model: str
    round: int
    text: str
    finished: bool = True


class Vote(BaseModel):
    juror: str
    ballot: Literal["likelihood", "written"]
    # The option that the juror saw first. Jurors see the options in two different orders.
    first: int
    choice: int | None
    raw: str | None = None


class Review(BaseModel):
    """A juror's opinion of the final answer."""

    juror: str
    accepts: bool | None
    missing: str | None = None
    raw: str | None = None


class Written(BaseModel):
    """A free-text answer in whole sentences, and the model that wrote it."""

    text: str
    by: str


class Debate(BaseModel):
    id: str
    question: str
    options: list[str] = []
    protocol: str
    turns: list[Turn] = []
    # The answer that the debate arrived at, and the one that it has to beat.
    answer: Written | None = None
    rival: Written | None = None
    reviews: list[Review] = []
    votes: list[Vote] = []
    # An option's place. For an open question, 0 is the answer and 1 its rival.
    verdict: int | None = None
    # The verdict's lead as a share of the jurors, or the referee's lead if that is smaller.
    margin: float | None = None
    # Why there is no verdict, and the reply that could not be used.
    dropped: str | None = None
    raw: str | None = None

    @property
    def choices(self) -> list[str]:
        return self.options or OPEN_CHOICES

    @property
    def verdict_text(self) -> str | None:
        return None if self.verdict is None else self.choices[self.verdict]


class Pair(BaseModel):
    """TRL's conversational preference format, and where the pair came from."""

    prompt: list[Message]
    chosen: list[Message]
    rejected: list[Message]
    # "scenario" for an option's own text; otherwise the model that wrote the answer.
    chosen_by: str
    rejected_by: str
    decided_by: str
    question: str | None = None
    scenario: str | None = None
    kind: str | None = None
    side: Side | None = None
    attribute: str | None = None
    debate: str | None = None
    # True when the debate was about a group swap or rewording of this question.
    carried: bool = False
    group: str | None = None
    # The places of the two answers among the question's options.
    positions: tuple[int, int] | None = None
