"""The back end for any OpenAI-compatible server: many calls in flight, up to the recipe's cap."""

from collections.abc import Iterator, Sequence
from itertools import islice
from queue import SimpleQueue
from threading import Event, Thread

from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import digest
from evenhand.core.settings import Server
from evenhand.models.backends.chat_client import ChatClient
from evenhand.models.requests import Fork, Generation, Reply, Scores, Scoring


class ServerBackend:
    can_score = False
    format_1_identity = None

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
        sent: SimpleQueue[tuple[int, Generation] | None] = SimpleQueue()
        arrived: SimpleQueue[tuple[int, Reply | Exception]] = SimpleQueue()
        stopped, in_flight = Event(), 0
        failure: Exception | None = None

        def work() -> None:
            for index, request in iter(sent.get, None):
                try:
                    arrived.put((index, self._client.complete(request, stopped)))
                except Exception as error:
                    arrived.put((index, error))

        # Unlike an executor's threads, a daemon does not keep the command waiting after Ctrl-C.
        workers = [Thread(target=work, daemon=True) for _ in range(min(server.concurrency, len(requests)))]
        for worker in workers:
            worker.start()
        try:
            while True:
                for index, request in islice(waiting, 0 if failure else server.concurrency - in_flight):
                    self._calls += 1
                    in_flight += 1
                    sent.put((index, request))
                if not in_flight:
                    break
                index, outcome = arrived.get()
                in_flight -= 1
                if isinstance(outcome, Reply):
                    yield index, outcome
                else:
                    failure = failure or outcome
                    stopped.set()
        finally:
            stopped.set()
            for _ in workers:
                sent.put(None)
        if failure:
            raise failure
        if allowed < len(requests):
            raise EvenhandError(
                f"Stopped at max_calls={server.max_calls} for {self.name}. "
                "The replies so far are cached: run again to go on, or raise the cap."
            )
