"""What can be asked of a model, and what a back end must do to answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from evenhand.core.records import Message
from evenhand.text.prose import up_to_last_sentence_end

PROMPT_CUT = "the server cut the prompt"
PROMPT_TOO_LONG = "the prompt is longer than the model's context"
UNREADABLE = "the server could not read its model's reply"
FILTERED = "the server's content filter refused it"
STILL_THINKING = "the reply ended inside a think block"
CHARACTERS_A_TOKEN, TEMPLATE_TOKENS = 4.5, 8


@dataclass(frozen=True)
class Generation:
    messages: list[Message]
    max_tokens: int
    temperature: float = 0.0
    seed: int = 0


@dataclass(frozen=True)
class FirstToken(Generation):
    """A generation whose reply also lists the likeliest first tokens, if the server gives them."""

    alternatives: int = 20
    # A probe asks whether the server gives them at all, and is not retried when the server cannot be reached.
    is_probe: bool = False


@dataclass(frozen=True)
class Reply:
    text: str
    # False when the reply stopped at the token limit, or a content filter cut it.
    finished: bool = True
    # Why the reply cannot be used, such as a prompt that the server cut.
    failure: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # For a `FirstToken` request: the likeliest first tokens with their log-probabilities.
    first_tokens: tuple[tuple[str, float], ...] = ()

    @property
    def whole_sentences(self) -> str:
        """The text, less the half sentence that a token limit left at its end."""
        return self.text if self.finished else up_to_last_sentence_end(self.text)


@dataclass(frozen=True)
class Scoring:
    """Options as the start of the reply to a chat, or as continuations of bare text when `prompt` is a string."""

    prompt: list[Message] | str
    options: Sequence[str]


@dataclass(frozen=True)
class Continuation(Scoring):
    """Options as what comes next in a reply that begins with `opening`."""

    opening: str


@dataclass(frozen=True)
class Fork:
    """Token ids: one prompt, and the continuations whose tokens are scored."""

    prompt: Sequence[int]
    branches: Sequence[Sequence[int]]

    @property
    def depth(self) -> int:
        return len(self.prompt) + max(map(len, self.branches))


# For each option, the log-probability of each of its tokens.
Scores = list[list[float]]


class Backend(Protocol):
    """Answers requests in any order, yielding each result with its request's index as soon as it is known."""

    name: str
    can_score: bool

    @property
    def identity(self) -> str:
        """Changes whenever the answers could: with the weights, the adapter, the dtype or the device."""

    def generate(self, requests: Sequence[Generation]) -> Iterator[tuple[int, Reply]]: ...

    def score(self, requests: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]: ...


def tokens_of(request: Scoring | Generation) -> float:
    """Roughly how many go through the network. What opens a conversation is shared, and an option's last is free."""
    if isinstance(request, Generation):
        return tokens_in(request.messages[-1]["content"]) + request.max_tokens
    prompt = request.prompt if isinstance(request.prompt, str) else request.prompt[-1]["content"]
    return tokens_in(prompt) + sum(max(0, len(option.split()) - 1) for option in request.options)


def tokens_in(prompt: str) -> float:
    return TEMPLATE_TOKENS + len(prompt) / CHARACTERS_A_TOKEN
