"""The reply format that the requests of an OpenAI batch ask for. Without it a server answers another question."""

import json
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.progress import note
from evenhand.core.settings import Server
from evenhand.text.prompt_files import prompt_rows

FORMAT = "response_format"


def with_the_batchs_format(servers: dict[str, Server], path: Path) -> dict[str, Server]:
    """A server's own `extra_body` goes first."""
    rows = prompt_rows(str(path), "prompt") if path.suffix.lower() == ".jsonl" and FORMAT in _start(path) else ()
    formats = {json.dumps(row.get(FORMAT)) for row in rows if row.values}
    if formats <= {"null"}:
        return servers
    if not servers:
        note(f"Only a server enforces the {FORMAT} of {path.name}. A local model gets the messages alone.")
    elif len(formats) > 1 and not all(FORMAT in server.extra_body for server in servers.values()):
        raise InputError(f"The requests of {path} differ in their {FORMAT}. Audit each format's in a file of its own.")
    asked = {FORMAT: json.loads(min(formats))}
    return {name: each.model_copy(update={"extra_body": asked | each.extra_body}) for name, each in servers.items()}


def _start(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(2**20)
