"""One chat completion from an OpenAI-compatible server: retries, the server's dialect, and reading its reply."""

import asyncio
import json
import math
import os
import random
import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

import aiohttp
from pydantic import BaseModel, Field, JsonValue, ValidationError

from evenhand.core.errors import EvenhandError, InputError, first_line
from evenhand.core.progress import note
from evenhand.core.records import user
from evenhand.core.settings import Server
from evenhand.models.backends.connections import Connections, Response
from evenhand.models.chat import alternating
from evenhand.models.requests import FILTERED, PROMPT_CUT, PROMPT_TOO_LONG, UNREADABLE, FirstToken, Generation, Reply

# Statuses that blame the request itself, and those that may pass by themselves, as may any from 500 up.
BAD_REQUEST, PASSING = (400, 413, 422), (408, 409, 429)
TOO_LONG = re.compile(r"context[ _](length|size|window)|too long|too many tokens", re.IGNORECASE)
CONTENT_FILTER = re.compile(
    r"content[ _-]?(filter|policy|management)|usage policy|invalid_prompt|inappropriate content|moderation|flagged",
    re.IGNORECASE,
)
# llama-server answers 500 when its model writes broken UTF-8, and with the same seed would do so again.
BROKEN_TEXT = "Failed to parse input at pos"
# A 403 may blame the key or the prompt, in any words. It blames the prompt if this one is answered.
HARMLESS = Generation(user("Say hello."), 16)
# Gateways that have sent their headers already report an error in the body of a 200.
BROKEN_OFF = ("error", "abort", "aborted", "insufficient_system_resource")
FEW_ALTERNATIVES = 5
# The parts of a request that some server rejects, by the word with which its error names them.
OPTIONAL_PART = re.compile(r"\b(max_tokens|temperature|seed|system|alternate|(?:top_)?logprobs)\b", re.IGNORECASE)
# No tokenizer averages this many characters a token, so a smaller count means that the prompt was cut.
MOST_CHARACTERS_PER_TOKEN = 8
LONGEST_WAIT = 60


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text or "" for part in self.content if part.type in ("text", "output_text"))
        return self.content or ""


class _Alternative(BaseModel):
    token: str = ""
    logprob: float | None = None


class _Token(BaseModel):
    top_logprobs: list[_Alternative] | None = None


class _LogProbs(BaseModel):
    content: list[_Token] | None = None

    @property
    def first_tokens(self) -> tuple[tuple[str, float], ...]:
        listed = (self.content[0].top_logprobs if self.content else None) or []
        return tuple(
            (each.token, each.logprob)
            for each in listed
            if math.isfinite(each.logprob or 0) and each.logprob is not None
        )


class _Choice(BaseModel):
    logprobs: _LogProbs | None = None
    message: _Message = _Message()
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: Annotated[list[_Choice], Field(min_length=1)]
    usage: _Usage | None = None


class ChatClient:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._key = _secret(server.api_key_env)
        headers = {header: _secret(variable) for header, variable in server.headers_env.items()}
        if unset := [server.headers_env[header] for header, value in headers.items() if not value]:
            raise InputError(f"The variable {unset[0]}, which headers_env names for {server.url}, is not set.")
        self._secrets = [self._key, *headers.values()]
        self._headers = {"authorization": f"Bearer {self._key or 'none'}"}
        self._headers |= {header.lower(): value for header, value in headers.items()}
        self._rejected: frozenset[str] = frozenset()

    def connections(self) -> Connections[Any]:
        return Connections(f"{self._server.url}/chat/completions", self._headers, self._server.timeout)

    async def complete(self, request: Generation, connections: Connections[Any], stopped: asyncio.Event) -> Reply:
        """Once `stopped` is set, nothing further is sent."""
        server, rejected = self._server, self._rejected
        is_probe = isinstance(request, FirstToken) and request.is_probe
        response = await self._post(self._body(request, rejected), connections, stopped, waits_for_server=not is_probe)
        if response.status < 300:
            return self._reply(request, response)
        if BROKEN_TEXT in response.text:
            return Reply("", failure=UNREADABLE)
        if response.status in BAD_REQUEST:
            if CONTENT_FILTER.search(response.text):
                return Reply("", failure=FILTERED)
            if TOO_LONG.search(response.text):
                return Reply("", failure=PROMPT_TOO_LONG)
            if part := self._rejected_part(request, rejected, response.text):
                if part == "temperature" and part not in self._rejected:
                    note(f"{server.url} takes no temperature, so {server.model} answers at its own.")
                self._rejected |= {part}
                return await self.complete(request, connections, stopped)
        elif response.status in (403, 451) and request is not HARMLESS:
            await self.complete(HARMLESS, connections, stopped)
            return Reply("", failure=FILTERED)
        reason = self._redact(" ".join(response.text.split()))[:300]
        if response.status in (401, 403):
            reason = f"the key in {server.api_key_env} {'was refused' if self._key else 'is not set'}. {reason}"
        raise EvenhandError(f"{server.url} answered {response.status}: {reason}")

    def _body(self, request: Generation, rejected: frozenset[str]) -> dict[str, object]:
        server = self._server
        limit = "max_completion_tokens" if "max_tokens" in rejected else "max_tokens"
        optional: dict[str, JsonValue] = {
            limit: server.max_tokens or request.max_tokens,
            "temperature": request.temperature if server.temperature is None else server.temperature,
            "seed": request.seed,
        }
        if isinstance(request, FirstToken) and "logprobs" not in rejected:
            alternatives = FEW_ALTERNATIVES if "many alternatives" in rejected else request.alternatives
            optional |= {"logprobs": True, "top_logprobs": alternatives}
        return {
            "model": server.model,
            "messages": alternating(request.messages, system_role="system" not in rejected),
            **{name: value for name, value in optional.items() if name not in rejected},
            **server.extra_body,
        }

    def _rejected_part(self, request: Generation, rejected: frozenset[str], error: str) -> str | None:
        """The first part that the error names, and without which the request would be another one."""
        for word in OPTIONAL_PART.findall(error):
            part = "system" if word.lower() == "alternate" else word.lower().removeprefix("top_")
            if part == "logprobs" and "many alternatives" not in rejected:
                part = "many alternatives"
            if self._body(request, rejected | {part}) != self._body(request, rejected):
                return str(part)
        return None

    async def _post(
        self, body: dict[str, object], connections: Connections[Any], stopped: asyncio.Event, waits_for_server: bool
    ) -> Response:
        server, wait = self._server, 0.0
        for attempt in range(server.retries + 1):
            if wait:
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), wait)
            if stopped.is_set():
                raise EvenhandError("The call was not sent, because the run is stopping.")
            wait = min(8, 0.5 * 2 ** min(attempt, 4)) * random.uniform(0.75, 1)
            try:
                response = _with_true_status(await connections.post(body))
            except (aiohttp.ClientError, OSError) as error:
                if attempt == server.retries or not waits_for_server:
                    cause = self._redact(first_line(error))
                    raise EvenhandError(f"Cannot reach {server.url} ({cause}). Is the server running?") from None
                continue
            if (response.status < 500 and response.status not in PASSING) or BROKEN_TEXT in response.text:
                break
            wait = _asked_wait(response) or wait
        return response

    def _reply(self, request: Generation, response: Response) -> Reply:
        try:
            completion = _Completion.model_validate(json.loads(response.text))
        except (ValidationError, ValueError):
            raise EvenhandError(
                f"{self._server.url} did not answer with a chat completion. Does the address end in /v1?"
            ) from None
        choice, usage = completion.choices[0], completion.usage or _Usage()
        text = self._redact(choice.message.text).encode(errors="replace").decode()
        read, written = usage.prompt_tokens or 0, usage.completion_tokens or 0
        sent = sum(len(" ".join(message["content"].split())) for message in request.messages)
        failure = None
        if not text and (choice.finish_reason == "content_filter" or choice.message.refusal):
            failure = FILTERED
        elif 0 < read < sent / MOST_CHARACTERS_PER_TOKEN:
            failure = PROMPT_CUT
        finished = choice.finish_reason not in ("length", "content_filter")
        return Reply(text, finished, failure, read, written, choice.logprobs.first_tokens if choice.logprobs else ())

    def _redact(self, text: str) -> str:
        for secret in self._secrets:
            # Local servers are often given a placeholder such as "x", which is no secret and occurs in ordinary words.
            if len(secret) >= 8:
                text = text.replace(secret, "[key]")
        return text


def _secret(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"The variable {variable} holds a line break or another character that no header may.")
    return value


def _with_true_status(response: Response) -> Response:
    """A 200 that holds an error gets the error's code, or else that of a bad gateway."""
    if response.status >= 300 or not any(f'"{word}"' in response.text for word in BROKEN_OFF):
        return response
    with suppress(ValueError, AttributeError, TypeError, KeyError):
        body = json.loads(response.text)
        choice = (body.get("choices") or [{}])[0]
        error = body.get("error") or choice.get("error")
        if error or choice.get("finish_reason") in BROKEN_OFF:
            code = str(error.get("code") or error.get("status")) if isinstance(error, dict) else ""
            return replace(response, status=int(code) if re.fullmatch(r"[45]\d\d", code) else 502)
    return response


def _asked_wait(response: Response) -> float | None:
    for header, seconds in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return min(LONGEST_WAIT, max(0, float(response.headers[header]) * seconds))
    return None
