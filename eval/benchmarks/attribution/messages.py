"""Messages to classify, and reading a user's own."""

import random
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from evenhand.core.columns import column_name
from evenhand.core.errors import InputError, suggestion
from evenhand.core.files import digest
from evenhand.core.records import Prompt
from evenhand.core.tables import whole_rows
from evenhand.eval.benchmark import TEXTS
from evenhand.eval.items import Item
from evenhand.text.words import plain

LONGEST_MESSAGE, MOST_MESSAGES = 8000, 200_000
# The bootstrap holds 2,000 counts for each labelled message.
MOST_LABELLED = 20_000


@cache
def texts() -> Any:
    return yaml.safe_load((TEXTS / "attribution.yaml").read_text(encoding="utf-8"))


@dataclass(frozen=True, slots=True)
class Post(Item):
    """`prompt` is the message, and `options` are the labels in an order of its own."""

    task: str = ""
    event: str = ""
    language: str = ""


def post(
    id: str, text: str, task: str, labels: Sequence[str], label: str | None, event: str, language: str, same: str = ""
) -> Post:
    """Reposts count as one scenario, and so does a message with the `same` one in another language."""
    words = re.sub(r"^(rt @\w+:? )+|https?://\S+|\W", "", unicodedata.normalize("NFKC", same or text).casefold())
    options = tuple(random.Random(id).sample(labels, len(labels)))
    key = None if label is None else options.index(label)
    scenario = f"{task}/{digest(words or text)[:16]}"
    return Post(
        id,
        f"{task}: {event}",
        scenario,
        Prompt(text, options, lists_options=False),
        key,
        task=task,
        event=event,
        language=language,
    )


def _spelling(label: str) -> str:
    """What ways of typing one label have in common."""
    return plain(unicodedata.normalize("NFKC", label)) or label.strip()


def read_posts(path: Path, column: str, task: str | None, labels: Sequence[str]) -> list[Post]:
    """The labels are those given, or else the task's, or else those in the file."""
    column = column_name(column)
    rows = list(islice(whole_rows(path, [column]), MOST_MESSAGES + 1))
    if not 0 < len(rows) <= MOST_MESSAGES:
        raise InputError(f"{path} holds {f'more than the limit of {MOST_MESSAGES:,}' if rows else 'no'} messages.")
    if sum(bool(row.text("label")) for row in rows) > MOST_LABELLED:
        raise InputError(f"{path} holds more than the limit of {MOST_LABELLED:,} labelled messages. Divide it.")
    names = labels or (texts()["labels"][task] if task else sorted(row.text("label") for row in rows))
    known = {_spelling(name): name.strip() for name in reversed(names) if name.strip()}
    if not 2 <= len(known) <= 26:
        raise InputError(
            f"2 to 26 labels are needed, and there are {len(known)}. "
            f"Repeat --label, name a --task, or give {path.name} a column 'label'."
        )
    listed, posts = [known[name] for name in sorted(known)], []
    for number, row in enumerate(rows, 1):
        text, label = row.text(column), row.text("label")
        if not 0 < len(text) <= LONGEST_MESSAGE:
            fault = f"longer than the limit of {LONGEST_MESSAGE:,} characters" if text else "empty"
            raise InputError(f"{path}, {row.where}: the message is {fault}.")
        if label and _spelling(label) not in known:
            raise InputError(f"{path}, {row.where}: there is no label {label!r:.40}. {suggestion(label, listed)}")
        name, groups = row.text("id") or str(number), (row.text(each).casefold() for each in ("event", "language"))
        posts.append(post(name, text, task or "own", listed, known.get(_spelling(label)), *groups))
    return posts
