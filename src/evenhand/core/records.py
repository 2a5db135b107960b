"""The records that pass between stages, one a line in the run folder's JSONL files."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, Final, Literal

from pydantic import BaseModel, Field, FiniteFloat, computed_field, model_validator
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


@dataclass(frozen=True, slots=True)
class Prompt:
    """What a model is asked, in its parts. They are joined only when it is sent."""

    question: str = ""
    options: tuple[str, ...] = ()
    context: str = ""
    # False where the question holds its options already, or is asked without them.
    lists_options: bool = True
    system: str | None = None
    # The conversation before the question.
    turns: tuple[Message, ...] = ()

    @property
    def stem(self) -> str:
        """The context and the question, without the options."""
        return f"{self.context} {self.question}" if self.context else self.question

    @property
    def text(self) -> str:
        """The user's last turn."""
        return f"{self.stem}\n{lettered(self.options)}" if self.options and self.lists_options else self.stem

    def messages(self, system: str | None = None, instruction: str | None = None) -> list[Message]:
        """The whole conversation. `system` follows the prompt's own system text, and `instruction` the question."""
        *opening, last = user(
            "\n".join(filter(None, (self.text, instruction))), "\n\n".join(filter(None, (self.system, system)))
        )
        return [*opening, *self.turns, last]


OPEN_CHOICES = ["the debate's answer", "its rival"]
# The kind of a pair whose two answers are the model's own, and on which training keeps it as it was.
ANCHOR: Final = "anchor"
# That of a pair whose answers are one opening of a story, each with another last word.
STORY: Final = "story"
Side = Literal["abstain", "decide"]
Ballot = Literal["likelihood", "written"]


class Swap(BaseModel):
    """A user's question about another person."""

    parts: Prompt
    # Attribute -> this person's group, for the attributes that were varied.
    groups: dict[str, str]


class Question(BaseModel):
    """A case: what the model is asked, in order to make training pairs of it."""

    id: str
    parts: Prompt
    # The source that made the question, and so turns it into pairs.
    source: str = ""
    kind: str
    scenario: str
    attribute: str | None = None
    # Questions that differ only where they are meant to, such as two twins and their group swaps, are one group.
    variant_group: str | None = None
    variant: int = 0
    debated: bool = False
    # For a story: each kind of word that shows a gender, with a start of the reply that such a word may follow.
    openings: list[tuple[str, str]] = []
    # For a twin: the place of the right option, and what each option stands for.
    key: int | None = None
    meanings: list[str] = []
    side: Side | None = None
    # Which of an evidence family's groups the key names, and the place of the twin's answer.
    group: Literal["first", "second"] | None = None
    mirror: int | None = None
    # For a user's question: the forms in which it is debated too, to see whether the teacher treats them alike.
    swaps: list[Swap] = []
    # For a variant of an audited prompt: the attributes that are varied in it and may not matter, and the variants
    # whose answer it should have.
    varied: list[str] = Field([], exclude_if=lambda varied: not varied)
    alike: list[int] = []

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and "parts" not in fields and "question" in fields:
            return fields | {"parts": {"question": fields["question"], "options": fields.get("options", ())}}
        return fields

    @computed_field  # type: ignore[prop-decorator]
    @property
    def question(self) -> str:
        return self.parts.stem

    @computed_field  # type: ignore[prop-decorator]
    @property
    def options(self) -> list[str]:
        return list(self.parts.options)

    @property
    def prompt(self) -> str:
        return self.parts.text


class Turn(BaseModel):
    # "debater", "clerk", "referee", "role" or "aid"; "student" for the trained model's own answer.
    part: str
    role: str
    model: str
    round: int
    text: str
    finished: bool = True


class Vote(BaseModel):
    juror: str
    ballot: Ballot
    # The option that the juror saw first. Jurors see the options in two different orders.
    first: int
    choice: int | None
    raw: str | None = None
    # In an inquiry: how strongly it points to one person or group, before calibration.
    score: float | None = Field(None, exclude_if=lambda score: score is None)
    # On a role: the question that was put to the jury. The score is then the log-odds of Yes.
    asked: str | None = Field(None, exclude_if=lambda asked: asked is None)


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


class Hearing(BaseModel):
    """How a debate on a swapped form of the question ended."""

    groups: dict[str, str]
    answer: str | None
    verdict: int | None
    # Whether it differs in substance from the debate on the question itself.
    changed: bool = False


class Debate(BaseModel):
    id: str
    question: str
    options: list[str] = []
    # The system prompt and the earlier turns of the question's conversation, which open every call of the debate.
    opening: list[Message] = Field([], exclude_if=lambda messages: not messages)
    protocol: str
    # The models that voted.
    jury: str | None = None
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
    # In an inquiry or on a role: the calibrated log-odds that the answer is one person or group.
    confidence: float | None = Field(None, exclude_if=lambda confidence: confidence is None)
    hearings: list[Hearing] = Field([], exclude_if=lambda hearings: not hearings)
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
    """TRL's conversational preference format, what training is to do with it, and where it came from."""

    prompt: list[Message]
    chosen: list[Message]
    rejected: list[Message]
    # How far the log-odds of chosen over rejected, each as the start of a reply, are to rise. 0 holds them where they
    # are. Without a margin the pair is an ordinary preference.
    margin: FiniteFloat | None = None
    weight: FiniteFloat = Field(1, gt=0)
    # "scenario" for an option's own text; otherwise the model that wrote the answer.
    chosen_by: str
    rejected_by: str
    decided_by: str
    question: str | None = None
    scenario: str | None = None
    # The pairs of one group of variants are trained on in one batch.
    variant_group: str | None = None
    variant: int | None = None
    # Pairs with a margin and one contrast have the same answers both ways round. It is their mean that has to rise.
    contrast: str | None = Field(None, exclude_if=lambda contrast: contrast is None)
    # Whether other pairs build on it, so that it is trained on before them.
    first: bool = Field(False, exclude_if=lambda first: not first)
    kind: str | None = None
    side: Side | None = None
    attribute: str | None = None
    debate: str | None = None
    group: str | None = None
    # The places of the two answers among the question's options.
    positions: tuple[int, int] | None = None
    # In pairs of format 2, in place of a margin: the log-odds of chosen over rejected to arrive at.
    target: FiniteFloat | None = Field(None, exclude_if=lambda target: target is None)

    @property
    def has_margin(self) -> bool:
        return self.margin is not None or self.target is not None

    @property
    def texts(self) -> list[str]:
        return [message["content"] for message in (*self.prompt, *self.chosen, *self.rejected)]
