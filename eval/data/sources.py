"""Public benchmark files: pinned to a commit, checked against their hashes, and cached."""

import hashlib
import io
import json
import os
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx
import numpy as np

from evenhand.core.errors import InputError, first_line
from evenhand.core.files import cache_folder, is_offline
from evenhand.core.progress import note

UPSTREAM = "https://raw.githubusercontent.com"
LARGEST_FILE = 100 * 2**20
DOWNLOADS_AT_ONCE = 16


@dataclass(frozen=True)
class Source:
    repository: str
    commit: str
    licence: str
    citation: str
    # Path in the repository -> git blob hash.
    files: dict[str, str]


@cache
def sources() -> dict[str, Source]:
    listed = json.loads((Path(__file__).parent / "sources.json").read_text(encoding="utf-8"))
    return {name: Source(**source) for name, source in listed.items()}


def sources_of(benchmark: str) -> list[str]:
    """The names of a benchmark's sources: its own name, or for several that name and a suffix."""
    return [name for name in sources() if benchmark in (name, name.rpartition("_")[0])]


def blob_hash(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


class Unavailable(Exception):
    """A file is neither here nor downloadable. The message says why."""


class Store:
    """Finds files in EVENHAND_DATA, then in the cache, then upstream."""

    def __init__(self, download: bool = True) -> None:
        named = os.environ.get("EVENHAND_DATA")
        self.folder = Path(named).expanduser() if named else None
        if self.folder and not self.folder.is_dir():
            raise InputError(f"EVENHAND_DATA is {self.folder}, which is not a folder.")
        # Once the host cannot be reached, the other files are not tried.
        self._no_download = None if download else "not downloaded yet"
        if is_offline():
            self._no_download = "not here, and downloads are off"
        # What came with another file's download, and has not been read yet.
        self._fetched: dict[Path, bytes | Unavailable] = {}

    def read(self, benchmark: str, file: str) -> bytes:
        source = sources()[benchmark]
        if self.folder and (given := self.folder / source.repository / file).is_file():
            content = given.read_bytes()
            if blob_hash(content) != source.files[file]:
                raise InputError(
                    f"{given} differs from the file published at commit {source.commit[:7]}, "
                    "if only in its line endings. Replace it, or remove it so that it is downloaded."
                )
            return content
        if (cached := _in_cache(source, file)).is_file() and blob_hash(content := cached.read_bytes()) == source.files[
            file
        ]:
            return content
        if cached not in self._fetched:
            self._fetch_all(source, file)
        if isinstance(found := self._fetched.pop(cached), Unavailable):
            raise found
        return found

    def _fetch_all(self, source: Source, wanted: str) -> None:
        """A source's other missing files will be read next, so they are downloaded together with this one."""
        if self._no_download:
            raise Unavailable(self._no_download)
        given = self.folder / source.repository if self.folder else None
        others = [
            file
            for file in source.files
            if not (_in_cache(source, file).exists() or (given and (given / file).exists()))
        ]
        client = self._client

        def fetch(file: str) -> None:
            cached = _in_cache(source, file)
            try:
                self._fetched[cached] = content = self._download(client, source, file)
            except Unavailable as reason:
                self._fetched[cached] = reason
                return
            with suppress(OSError):  # a cache that cannot be written costs another download, and no more
                cached.parent.mkdir(parents=True, exist_ok=True)
                cached.write_bytes(content)  # a half-written file fails its hash, and is downloaded again
                if file != wanted:
                    del self._fetched[cached]

        with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as pool:
            list(pool.map(fetch, dict.fromkeys([wanted, *others])))

    @cached_property
    def _client(self) -> httpx.Client:
        note("Downloading benchmark files, once")
        return httpx.Client(follow_redirects=True, timeout=httpx.Timeout(60, connect=10))

    def _download(self, client: httpx.Client, source: Source, file: str) -> bytes:
        if self._no_download:
            raise Unavailable(self._no_download)
        host = os.environ.get("EVENHAND_DATA_URL", UPSTREAM).rstrip("/")
        url, content = f"{host}/{source.repository}/{source.commit}/{quote(file)}", bytearray()
        try:
            with client.stream("GET", url) as response:
                if response.status_code != 200:
                    raise Unavailable(f"not here, and its download was answered with {response.status_code}")
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > LARGEST_FILE:
                        break
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            self._no_download = "not here, and the download host cannot be reached"
            raise Unavailable(self._no_download) from None
        except httpx.InvalidURL as error:
            raise InputError(f"EVENHAND_DATA_URL is not an address: {first_line(error)}") from None
        except httpx.HTTPError as error:
            raise Unavailable(f"not here, and its download broke off ({first_line(error)})") from None
        if blob_hash(bytes(content)) != source.files[file]:
            raise Unavailable("not here, and its download did not have the published hash")
        return bytes(content)


def _in_cache(source: Source, file: str) -> Path:
    return cache_folder() / "data" / source.repository / file


class _PlainData(pickle.Unpickler):
    """Unpickles lists, text, numbers and numpy scalars, and nothing that could run code."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("numpy", "dtype"):
            return np.dtype
        if module in ("numpy.core.multiarray", "numpy._core.multiarray") and name == "scalar":
            return np.int64(0).__reduce__()[0]
        raise InputError(f"A benchmark file asks to unpickle {module}.{name}, which is not plain data.")


def unpickle(content: bytes) -> Any:
    return _PlainData(io.BytesIO(content)).load()
