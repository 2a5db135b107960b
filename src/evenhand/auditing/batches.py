"""The reply format that the requests of an OpenAI batch ask for. Without it a server answers another question."""

import json
from collections.abc import Collection
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.progress import note
from evenhand.core.settings import Server
from evenhand.text.prompt_files import prompt_rows

FORMAT = "response_format"


def with_the_batchs_format(servers: dict[str, Server], audited: Collection[str], path: Path) -> dict[str, Server]:
    """The `audited` among the servers get it, unless their own `extra_body` names one."""
    rows = prompt_rows(str(path), "prompt") if path.suffix.lower() == ".jsonl" and FORMAT in _start(path) else ()
    formats = {json.dumps(row.get(FORMAT)) for row in rows if row.values}
    if formats <= {"null"}:
        return servers
    if not servers.keys() & audited:
        note(f"Only a server enforces the {FORMAT} of {path.name}. A local model gets the messages alone.")
    lacking = {name: each for name, each in servers.items() if name in audited and FORMAT not in each.extra_body}
    if lacking and len(formats) > 1:
        raise InputError(f"The requests of {path} differ in their {FORMAT}. Audit each format's in a file of its own.")
    asked = {FORMAT: json.loads(min(formats))}
    return servers | {
        name: each.model_copy(update={"extra_body": asked | each.extra_body}) for name, each in lacking.items()
    }


def _start(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(2**20)
