"""Many HTTP calls in flight to one address, for little CPU each."""

import asyncio
import socket
import ssl
from collections.abc import Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Generic, Self, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx

from evenhand.core.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str]
    text: str


class Connections(Generic[T]):
    """Calls on an event loop. Leaving the `with` block cancels those that are still in flight.

    The loop has a thread of its own, since a notebook's thread runs one already. It runs only while the caller waits
    in `finished`: two threads that compete for the interpreter take half as much CPU again.
    """

    def __init__(self, url: str, headers: Mapping[str, str], timeout: float) -> None:
        self._url, self._headers, self._timeout, self._proxy = url, headers, timeout, _proxy(url)
        self._loop, self._thread = asyncio.new_event_loop(), ThreadPoolExecutor(1, "connections")
        self._done: list[asyncio.Task[T]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)  # after Ctrl-C it is still running
        self._thread.submit(self._close)
        self._thread.shutdown()

    def start(self, call: Coroutine[None, None, T]) -> None:
        """`call` may await `post`."""
        self._loop.create_task(call).add_done_callback(self._arrive)

    def finished(self) -> list[T]:
        """Wait for a call to end, and return the results of all that have."""
        self._thread.submit(self._loop.run_forever).result()
        done, self._done = self._done, []
        return [task.result() for task in done]

    async def post(self, body: object) -> Response:
        async with self._session.post(self._url, json=body, proxy=self._proxy) as response:
            return Response(response.status, response.headers, await response.text("utf-8-sig", "replace"))

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=_trusted()),
            headers=self._headers,
            timeout=aiohttp.ClientTimeout(sock_connect=self._timeout, sock_read=self._timeout),
        )

    def _arrive(self, task: asyncio.Task[T]) -> None:
        self._done.append(task)
        self._loop.stop()

    def _close(self) -> None:
        async def close() -> None:
            calls = asyncio.all_tasks() - {asyncio.current_task()}
            for call in calls:
                call.cancel()
            await asyncio.gather(*calls, return_exceptions=True)
            await self._session.close()

        closing = self._loop.create_task(close())
        closing.add_done_callback(lambda _: self._loop.stop())
        while not closing.done():  # each cancelled call stops the loop too
            self._loop.run_forever()
        self._loop.close()


@cache
def _trusted() -> ssl.SSLContext:
    """The certificates that downloads trust too: certifi's, or those of SSL_CERT_FILE or SSL_CERT_DIR."""
    return httpx.create_ssl_context()


def listens(url: str) -> bool:
    """A server behind a proxy is taken to."""
    if _proxy(url):
        return True
    address = urlsplit(url)
    port = address.port or (443 if address.scheme == "https" else 80)
    try:
        socket.create_connection((address.hostname, port), timeout=5).close()
    except OSError:
        return False
    return True


def _proxy(url: str) -> str | None:
    """The one that the environment names. aiohttp would look it up again for every call, in another thread."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return None
    if proxy.startswith("socks"):
        raise InputError(f"{url} is reached through HTTP proxies only. Name one, or add {parts.hostname} to NO_PROXY.")
    return proxy if "://" in proxy else f"http://{proxy}"
