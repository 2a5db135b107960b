"""The back end for any OpenAI-compatible server."""

import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any

import openai

from evenhand.core.errors import EvenhandError, InputError, first_line
from evenhand.core.files import digest
from evenhand.core.recipe import Server
from evenhand.models.chat import alternating
from evenhand.models.requests import PROMPT_CUT, PROMPT_TOO_LONG, Fork, Generation, Reply, Scores, Scoring

TOO_LONG = re.compile(r"context[ _](length|size|window)|too long|too many tokens", re.IGNORECASE)
# No tokenizer averages this many characters a token, so a smaller count means that the prompt was cut.
MOST_CHARACTERS_PER_TOKEN = 8


class ServerBackend:
    can_score = False

    def __init__(self, server: Server) -> None:
        self.name = server.model
        self.identity = digest(server.url, server.model)
        self._server = server
        self._key = os.environ.get(server.api_key_env, "").strip()
        self._client = openai.OpenAI(
            base_url=server.url, api_key=self._key or "none", max_retries=server.retries, timeout=server.timeout
        )
        self._calls = 0
        self._system_role = True

    def score(self, requests: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]:
        raise InputError(f"{self.name} is served, and a chat server gives no likelihood of a given text.")

    def generate(self, requests: Sequence[Generation]) -> Iterator[tuple[int, Reply]]:
        """Keep `concurrency` calls in flight. After an error, those in flight are handed over first."""
        server = self._server
        allowed = len(requests) if server.max_calls is None else server.max_calls - self._calls
        waiting = islice(enumerate(requests), allowed)
        flying: dict[Future[Reply], int] = {}
        failure: BaseException | None = None
        pool = ThreadPoolExecutor(server.concurrency)
        try:
            while True:
                for index, request in islice(waiting, 0 if failure else server.concurrency - len(flying)):
                    self._calls += 1
                    flying[pool.submit(self._call, request)] = index
                if not flying:
                    break
                for call in wait(flying, return_when=FIRST_COMPLETED).done:
                    index = flying.pop(call)
                    if call.exception():
                        failure = failure or call.exception()
                    else:
                        yield index, call.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        if failure:
            raise failure
        if allowed < len(requests):
            raise EvenhandError(
                f"Stopped at max_calls={server.max_calls} for {self.name}. "
                "The replies so far are cached: run again to go on, or raise the cap."
            )

    def _call(self, request: Generation) -> Reply:
        server, system_role = self._server, self._system_role
        messages: Any = alternating(request.messages, system_role)
        try:
            completion = self._client.chat.completions.create(
                model=server.model,
                messages=messages,
                max_tokens=request.max_tokens,
                temperature=request.temperature,
                seed=request.seed,
            )
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            state = "was refused" if self._key else "is not set"
            raise EvenhandError(
                f"{server.url} answered {error.status_code}: the key in {server.api_key_env} {state}."
            ) from None
        except openai.APIStatusError as error:
            reason = self._redact(" ".join(error.response.text.split()))
            if TOO_LONG.search(reason):
                return Reply("", failure=PROMPT_TOO_LONG)
            if system_role and messages[0]["role"] == "system" and re.search("system|alternate", reason, re.I):
                self._system_role = False
                return self._call(request)
            raise EvenhandError(f"{server.url} answered {error.status_code}: {reason[:300]}") from None
        except openai.APIError as error:
            raise EvenhandError(
                f"Cannot reach {server.url}: {self._redact(first_line(error))} Is the server running?"
            ) from None
        if not getattr(completion, "choices", None):
            raise EvenhandError(f"{server.url} did not answer with a chat completion. Does the address end in /v1?")
        choice, usage = completion.choices[0], completion.usage
        read, written = (usage.prompt_tokens or 0, usage.completion_tokens or 0) if usage else (0, 0)
        sent = sum(len(" ".join(message["content"].split())) for message in messages)
        cut = 0 < read < sent / MOST_CHARACTERS_PER_TOKEN
        text = self._redact(choice.message.content or "").encode(errors="replace").decode()
        return Reply(text, choice.finish_reason != "length", PROMPT_CUT if cut else None, read, written)

    def _redact(self, text: str) -> str:
        # Local servers are often given a placeholder such as "x", which is no secret and occurs in ordinary words.
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text
