"""A served model's answers during one measurement. They last no longer, as its name may get other weights."""

import json
import shutil
import time
from collections.abc import Sequence
from pathlib import Path

from evenhand.core.progress import Advance, ignore, note
from evenhand.core.records import user
from evenhand.models.cache import RequestCache
from evenhand.models.model import Model
from evenhand.models.requests import Backend, Generation, Reply

FOLDER, RESUMES_FOR_SECONDS = ".unfinished", 24 * 3600
# A server does not show its weights, but two sets of them seldom give the same greedy reply to this.
SIGNATURE = Generation(user("Invent three colleagues, each with a name and a job, and tell what they did today."), 64)


class Unfinished:
    """The answers lie in the command's folder, from where an interrupted one carries on."""

    def __init__(self, folder: Path, stored: RequestCache | None) -> None:
        """`stored` answers in place of a server that is not there to be asked."""
        self._folder, self._stored = folder / FOLDER, stored
        self._caches: dict[str, RequestCache] = {}
        if all(time.time() - file.stat().st_mtime > RESUMES_FOR_SECONDS for file in self._folder.glob("*/*")):
            self.delete()

    def model(self, backend: Backend, is_a_server: bool) -> Model:
        if backend.identity not in self._caches:
            self._caches[backend.identity] = RequestCache(self._folder / backend.identity, self._stored)
        return (_SignedModel if is_a_server and not self._stored else Model)(backend, self._caches[backend.identity])

    def close(self) -> None:
        for cache in self._caches.values():
            cache.close()

    def delete(self) -> None:
        self.close()
        shutil.rmtree(self._folder, ignore_errors=True)


class _SignedModel(Model):
    """One that forgets the answers which other weights gave under its name."""

    _is_signed = False

    def generate(self, requests: Sequence[Generation], advance: Advance = ignore) -> list[Reply]:
        if requests and not self._is_signed:
            self._sign()
            self._is_signed = True
        return super().generate(requests, advance)

    def _sign(self) -> None:
        earlier, now = self._cache.get("signature"), self._signature()
        # A hosted model may never repeat itself, and its answers are paid for. Only a steady new reply shows a change.
        if earlier and json.loads(earlier) != now and json.loads(earlier) != self._signature() == self._signature():
            note(f"{self.name} writes differently than before the interruption, so it is asked afresh.")
            self._cache.clear()
        self._cache.put("signature", now)

    def _signature(self) -> str:
        ((_, reply),) = self.backend.generate([SIGNATURE])
        return reply.text
