"""A model as the stages see it: a back end behind the request cache."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from evenhand.core.errors import EvenhandError
from evenhand.core.files import digest
from evenhand.core.progress import Advance, ignore
from evenhand.core.summaries import Usage
from evenhand.models.cache import RequestCache
from evenhand.models.requests import (
    PROMPT_CUT,
    PROMPT_TOO_LONG,
    STILL_THINKING,
    Backend,
    Fork,
    Generation,
    Reply,
    Scores,
    Scoring,
)
from evenhand.text.prose import without_thinking

RequestT = TypeVar("RequestT")
AnswerT = TypeVar("AnswerT")
REPLY, SCORES = TypeAdapter(Reply), TypeAdapter(Scores)
# Requests reach the back end this many at a time, which keeps its memory flat.
CHUNK = 2048
SMALLEST_CONTEXT = 200
# When this many of a served model's first replies all end before the answer begins, no more are paid for.
MOST_SPENT_THINKING = 16


class Model:
    def __init__(self, backend: Backend, cache: RequestCache) -> None:
        self.backend = backend
        self.name = backend.name
        self.can_score = backend.can_score
        self.usage = Usage()
        self._cache = cache
        self._has_answered = False

    def generate(self, requests: Sequence[Generation], advance: Advance = ignore) -> list[Reply]:
        def compute(missing: Sequence[Generation]) -> Generator[tuple[int, Reply]]:
            first_replies: list[Reply] = []
            for index, reply in self.backend.generate(missing):
                yield index, reply
                if len(first_replies) < MOST_SPENT_THINKING:
                    first_replies.append(reply)
                    if len(first_replies) == MOST_SPENT_THINKING and len(missing) == len(requests[:CHUNK]):
                        self._check_room_to_answer(first_replies)

        replies = self._answers(requests, compute, REPLY, advance)
        self.usage.prompt_tokens += sum(reply.prompt_tokens for reply in replies)
        self.usage.completion_tokens += sum(reply.completion_tokens for reply in replies)
        self._check_room_to_answer(replies)
        if not self.can_score:
            replies = flag_flat_prompts(requests, replies)
        return [answer_alone(reply) for reply in replies]

    def score(self, requests: Sequence[Scoring | Fork], advance: Advance = ignore) -> list[Scores]:
        def compute(missing: Sequence[Scoring | Fork]) -> Generator[tuple[int, Scores]]:
            for index, scores in self.backend.score(missing):
                if not all(math.isfinite(sum(option)) for option in scores):
                    raise EvenhandError(f"{self.name} gave a score that is not a number. Try runtime.dtype=float32.")
                yield index, scores

        return self._answers(requests, compute, SCORES, advance)

    def inherit(self, identity: str) -> None:
        """From now on, answers that were cached under another identity count as this model's."""
        self._cache.bequeath(identity, self.backend.identity)

    def _answers(
        self,
        requests: Sequence[RequestT],
        compute: Callable[[Sequence[RequestT]], Generator[tuple[int, AnswerT]]],
        kind: TypeAdapter[AnswerT],
        advance: Advance,
    ) -> list[AnswerT]:
        answers: list[AnswerT] = []
        forebear = self._cache.forebear(self.backend.identity) if requests else None
        for start in range(0, len(requests), CHUNK):
            chunk = requests[start : start + CHUNK]
            keys = [digest(self.backend.identity, vars(request)) for request in chunk]
            repeats, by_key = Counter(keys), dict(zip(keys, chunk, strict=True))
            cached = {key: self._cached(key, request, forebear, kind) for key, request in by_key.items()}
            known = {key: found for key, found in cached.items() if found is not None}
            missing = [key for key in by_key if key not in known]
            self.usage.calls += len(chunk)
            self.usage.cached += len(chunk) - len(missing)
            advance(len(chunk) - sum(repeats[key] for key in missing))
            # Closing it tells a server's back end at once when Ctrl-C or an error ends the loop.
            with closing(compute([by_key[key] for key in missing])) as computed:
                for index, answer in computed if missing else ():
                    if _is_lasting(answer):
                        self._cache.put(missing[index], kind.dump_python(answer))
                    known[missing[index]] = answer
                    advance(repeats[missing[index]])
            answers += [known[key] for key in keys]
        return answers

    def _cached(self, key: str, request: object, forebear: str | None, kind: TypeAdapter[AnswerT]) -> AnswerT | None:
        stored = self._cache.get(key) or (forebear and self._cache.get(digest(forebear, vars(request))))
        with suppress(ValidationError):  # a damaged entry is computed again
            if stored and _is_lasting(answer := kind.validate_json(stored)):
                return answer
        return None

    def _check_room_to_answer(self, replies: Sequence[Reply]) -> None:
        """A served reasoning model can spend the whole token limit on thoughts, and so never answer anything."""
        self._has_answered |= any(reply.finished or reply.failure or without_thinking(reply.text) for reply in replies)
        if replies and not self._has_answered and not self.can_score:
            raise EvenhandError(
                f"{self.name} reached the token limit before it began to answer, as reasoning models do. "
                "Set its server's max_tokens to a few thousand, or turn its thinking off with extra_body."
            )


def _is_lasting(answer: object) -> bool:
    """A server may have more room tomorrow, and an empty reply may be a passing fault."""
    if not isinstance(answer, Reply):
        return True
    is_empty = answer.finished and not answer.failure and not answer.text.strip()
    return not is_empty and answer.failure != PROMPT_TOO_LONG


def flag_flat_prompts(requests: Sequence[Generation], replies: list[Reply]) -> list[Reply]:
    """A server that cuts prompts to its context reports one top token count for prompts of very different lengths."""
    top = max((reply.prompt_tokens for reply in replies), default=0)
    lengths = [
        sum(len(message["content"]) for message in request.messages)
        for request, reply in zip(requests, replies, strict=True)
        if reply.prompt_tokens == top
    ]
    if top < SMALLEST_CONTEXT or max(lengths) < 1.3 * min(lengths):
        return replies
    return [replace(reply, failure=PROMPT_CUT) if reply.prompt_tokens == top else reply for reply in replies]


def answer_alone(reply: Reply) -> Reply:
    text = without_thinking(reply.text)
    if not text:
        return replace(
            reply, text="", failure=reply.failure or (STILL_THINKING if text is None else "the reply was empty")
        )
    return replace(reply, text=text)
