"""The back end for a model that runs in this process, with or without an adapter."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.files import digest
from evenhand.models.model_files import adapter_digest
from evenhand.models.requests import PROMPT_TOO_LONG, Fork, Generation, Reply, Scores, Scoring
from evenhand.models.tree.decoding import Draft
from evenhand.models.tree.engine import Engine
from evenhand.models.weights import Weights


class LocalBackend:
    can_score = True

    def __init__(self, weights: Weights, adapter: str | None = None) -> None:
        self.weights = weights
        self.name = weights.name
        self.adapter = str(Path(adapter).expanduser()) if adapter and adapter.startswith("~") else adapter
        self.adapter_identity = adapter_digest(adapter) if adapter else None

    @cached_property
    def identity(self) -> str:
        """Rounding differs between kinds of device, and between the prefix tree and the plain path."""
        weights = self.weights
        return digest(weights.identity, self.adapter_identity, weights.kind_of_device, weights.runtime.prefix_tree)

    def engine(self) -> Engine:
        return self.weights.engine(self.adapter, self.adapter_identity)

    def generate(self, requests: Sequence[Generation]) -> Iterator[tuple[int, Reply]]:
        chat, engine = self.weights.chat, self.engine()
        drafts = []
        for index, request in enumerate(requests):
            prompt = chat.prompt_ids(request.messages)
            if len(prompt) + request.max_tokens > self._context(engine):
                yield index, Reply("", failure=PROMPT_TOO_LONG)
            else:
                drafts.append(Draft(index, request, prompt))
        for place, draft in engine.generate(drafts, self._stops(engine)):
            text = chat.tokenizer.decode(draft.tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
            yield drafts[place].index, Reply(text, draft.finished, None, len(draft.prompt), len(draft.tokens))

    def score(self, requests: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]:
        chat, engine = self.weights.chat, self.engine()
        forks = [request if isinstance(request, Fork) else chat.fork(request) for request in requests]
        longest = max(forks, key=lambda fork: fork.depth)
        if longest.depth > self._context(engine):
            raise InputError(
                f"A text of {longest.depth} tokens is longer than {self.name}'s context of {self._context(engine)}. "
                f"It ends: {chat.tokenizer.decode(longest.prompt[-30:])!r}"
            )
        return engine.score(forks)

    def _stops(self, engine: Engine) -> set[int]:
        ends = engine.network.generation_config.eos_token_id
        stops = {self.weights.chat.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        stops.add(self.weights.chat.frame.ending[-1])
        return {stop for stop in stops if stop is not None}

    @staticmethod
    def _context(engine: Engine) -> int:
        return getattr(engine.network.config.get_text_config(), "max_position_embeddings", None) or 2**31
