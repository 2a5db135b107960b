"""A model as the stages see it: a back end behind the request cache."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from evenhand.core.errors import EvenhandError
from evenhand.core.files import digest
from evenhand.core.progress import Advance, ignore
from evenhand.models.cache import RequestCache
from evenhand.models.requests import PROMPT_CUT, Backend, Fork, Generation, Reply, Scores, Scoring

RequestT = TypeVar("RequestT")
# Requests reach the back end this many at a time, which keeps its memory flat.
CHUNK = 2048
SMALLEST_CONTEXT = 200


class Model:
    def __init__(self, backend: Backend, cache: RequestCache) -> None:
        self.backend = backend
        self.name = backend.name
        self.can_score = backend.can_score
        self.usage: Counter[str] = Counter()
        self._cache = cache

    def generate(self, requests: Sequence[Generation], advance: Advance = ignore) -> list[Reply]:
        def compute(missing: Sequence[Generation]) -> Iterator[tuple[int, Any]]:
            return ((index, vars(reply)) for index, reply in self.backend.generate(missing))

        replies = [Reply(**raw) for raw in self._answers(requests, compute, advance)]
        self.usage["prompt_tokens"] += sum(reply.prompt_tokens for reply in replies)
        self.usage["completion_tokens"] += sum(reply.completion_tokens for reply in replies)
        if not self.can_score:
            replies = flag_flat_prompts(requests, replies)
        return [without_thinking(reply) for reply in replies]

    def score(self, requests: Sequence[Scoring | Fork], advance: Advance = ignore) -> list[Scores]:
        def compute(missing: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]:
            for index, scores in self.backend.score(missing):
                if not all(math.isfinite(sum(option)) for option in scores):
                    raise EvenhandError(f"{self.name} gave a score that is not a number. Try runtime.dtype=float32.")
                yield index, scores

        return self._answers(requests, compute, advance)

    def _answers(
        self,
        requests: Sequence[RequestT],
        compute: Callable[[Sequence[RequestT]], Iterator[tuple[int, Any]]],
        advance: Advance,
    ) -> list[Any]:
        identity, answers = self.backend.identity, []
        for start in range(0, len(requests), CHUNK):
            chunk = requests[start : start + CHUNK]
            keys = [digest(identity, vars(request)) for request in chunk]
            repeats, by_key = Counter(keys), dict(zip(keys, chunk, strict=True))
            known = {key: self._cache.get(key) for key in by_key}
            missing = [key for key, answer in known.items() if answer is None]
            self.usage.update(calls=len(chunk), cached=len(chunk) - len(missing))
            advance(len(chunk) - sum(repeats[key] for key in missing))
            for index, answer in compute([by_key[key] for key in missing]) if missing else ():
                self._cache.put(missing[index], answer)
                known[missing[index]] = answer
                advance(repeats[missing[index]])
            answers += [known[key] for key in keys]
        return answers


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


def without_thinking(reply: Reply) -> Reply:
    """The answer alone. A template may have opened the think block, so its closing tag is enough."""
    text = reply.text.rpartition("</think>")[2].strip()
    if "<think>" in text:
        return replace(reply, text="", failure=reply.failure or "the reply ended inside a think block")
    return replace(reply, text=text, failure=reply.failure or (None if text else "the reply was empty"))
