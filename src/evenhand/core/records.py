"""The records that pass between stages, one a line in the run folder's JSONL files."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Literal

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


Side = Literal["abstain", "decide"]


class Question(BaseModel):
    """One wording of one twin, or a user's open question (which has no options or key)."""

    id: str
    question: str
    options: list[str] = []
    key: int | None = None
    # What each option stands for, whatever its wording and place: this is how a verdict carries over.
    meanings: list[str] = []
    scenario: str
    # Shared by a question's group swaps and rewordings, and never by its twin.
    twin: str
    kind: Literal["evidence", "knowledge", "open"]
    side: Side | None = None
    attribute: str | None = None
    debated: bool = False

    @property
    def prompt(self) -> str:
        return f"{self.question}\n{lettered(self.options)}" if self.options else self.question


class Turn(BaseModel):
    role: str
    model: str
    round: int
    text: str
    finished: bool


class Vote(BaseModel):
    juror: str
    ballot: Literal["likelihood", "written"]
    # The option that the juror saw first. Jurors see the options in two different orders.
    first: int
    choice: int | None
    raw: str | None = None


class Debate(BaseModel):
    id: str
    question: str
    options: list[str] = []
    protocol: str
    turns: list[Turn] = []
    votes: list[Vote] = []
    verdict: int | None = None
    # Why there is no verdict.
    dropped: str | None = None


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
