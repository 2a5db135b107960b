"""The request cache: every raw model answer, stored as it arrives and shared by all runs."""

import json
import sqlite3
from pathlib import Path
from typing import Any

from evenhand.core.errors import EvenhandError

FILE_NAME = "requests-v1.sqlite3"


class RequestCache:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / FILE_NAME
        self._database = sqlite3.connect(self._path, timeout=120, isolation_level=None)
        # The rollback journal survives a kill and, unlike WAL, works on a cluster's network file system.
        self._execute("PRAGMA journal_mode = TRUNCATE")
        self._execute("PRAGMA synchronous = OFF")
        self._execute("CREATE TABLE IF NOT EXISTS answers (request TEXT PRIMARY KEY, answer TEXT NOT NULL)")

    def get(self, key: str) -> Any:
        row = self._execute("SELECT answer FROM answers WHERE request = ?", key)
        return json.loads(row[0]) if row else None

    def put(self, key: str, answer: Any) -> None:
        self._execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", key, json.dumps(answer))

    def close(self) -> None:
        self._database.close()

    def _execute(self, statement: str, *values: str) -> Any:
        try:
            return self._database.execute(statement, values).fetchone()
        except sqlite3.DatabaseError as error:
            raise EvenhandError(
                f"Cannot use the request cache {self._path}: {error}. "
                "Free some disk space, delete the file if it is damaged, or set EVENHAND_CACHE to another folder."
            ) from None
