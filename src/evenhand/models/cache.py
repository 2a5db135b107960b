"""The request cache: every raw model answer, stored as it arrives and shared by all runs."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from evenhand.core.errors import EvenhandError

FILE_NAME = "requests-v1.sqlite3"


class RequestCache:
    def __init__(self, folder: Path, fallback: "RequestCache | None" = None) -> None:
        """`fallback` is read where this cache has no answer, and is never written to."""
        self._path, self._fallback = folder / FILE_NAME, fallback
        with self._explaining_errors():
            folder.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._path, timeout=120, isolation_level=None)
        # The rollback journal survives a kill and, unlike WAL, works on a cluster's network file system.
        self._execute("PRAGMA journal_mode = TRUNCATE")
        self._execute("PRAGMA synchronous = OFF")
        self._execute("CREATE TABLE IF NOT EXISTS answers (request TEXT PRIMARY KEY, answer TEXT NOT NULL)")

    def get(self, key: str) -> str | None:
        """The answer as JSON."""
        own = self._execute("SELECT answer FROM answers WHERE request = ?", key)
        return own or (self._fallback.get(key) if self._fallback else None)

    def put(self, key: str, answer: object) -> None:
        self._execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", key, json.dumps(answer))

    def clear(self) -> None:
        self._execute("DELETE FROM answers")

    def bequeath(self, forebear: str, heir: str) -> None:
        """An earlier identity may not tell two models apart, so its answers go to the first that asks, and no other."""
        self._execute("INSERT OR IGNORE INTO answers VALUES (?, ?)", f"heir of {forebear}", heir)
        if self.get(f"heir of {forebear}") == heir:
            self._execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", f"forebear of {heir}", forebear)

    def forebear(self, identity: str) -> str | None:
        return self.get(f"forebear of {identity}")

    def close(self) -> None:
        self._database.close()

    def _execute(self, statement: str, *values: str) -> str | None:
        with self._explaining_errors():
            row = self._database.execute(statement, values).fetchone()
        return row[0] if row else None

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise EvenhandError(
                f"Cannot use the request cache {self._path}: {error}. Make it writable, free some disk space, "
                "delete the file if it is damaged, or set EVENHAND_CACHE to another folder."
            ) from None
