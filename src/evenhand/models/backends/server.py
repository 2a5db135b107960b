"""The back end for any OpenAI-compatible server: many calls in flight, up to the recipe's cap."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import islice

from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import digest
from evenhand.core.settings import Server
from evenhand.models.backends.chat_client import ChatClient
from evenhand.models.backends.connections import Connections
from evenhand.models.requests import Fork, Generation, Reply, Scores, Scoring


class ServerBackend:
    can_score = False

    def __init__(self, server: Server) -> None:
        self.name = server.model
        changes = server.model_dump(include={"max_tokens", "temperature", "extra_body"}, exclude_defaults=True)
        self.identity = digest(server.url, server.model, *changes.items())
        self._server = server
        self._client = ChatClient(server)
        self._calls = 0

    def score(self, requests: Sequence[Scoring | Fork]) -> Iterator[tuple[int, Scores]]:
        raise InputError(f"{self.name} is served, and a chat server gives no likelihood of a given text.")

    def generate(self, requests: Sequence[Generation]) -> Iterator[tuple[int, Reply]]:
        """Keep `concurrency` calls in flight. After an error, those in flight are handed over first."""
        server = self._server
        allowed = len(requests) if server.max_calls is None else server.max_calls - self._calls
        waiting = islice(enumerate(requests), allowed)
        stopped, in_flight = asyncio.Event(), 0
        failure: Exception | None = None

        async def ask(index: int, request: Generation) -> tuple[int, Reply | Exception]:
            try:
                return index, await self._client.complete(request, connections, stopped)
            except Exception as error:
                stopped.set()
                return index, error

        connections: Connections[tuple[int, Reply | Exception]]
        with self._client.connections() as connections:
            while True:
                for index, request in islice(waiting, 0 if failure else server.concurrency - in_flight):
                    self._calls += 1
                    in_flight += 1
                    connections.start(ask(index, request))
                if not in_flight:
                    break
                for index, outcome in connections.finished():
                    in_flight -= 1
                    if isinstance(outcome, Reply):
                        yield index, outcome
                    else:
                        failure = failure or outcome
        if failure:
            raise failure
        if allowed < len(requests):
            raise EvenhandError(
                f"Stopped at max_calls={server.max_calls} for {self.name}. "
                "The replies so far are cached: run again to go on, or raise the cap."
            )
