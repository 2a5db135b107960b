"""A reply in JSON as its fields, also where the token limit has cut it short."""

import re
from collections.abc import Iterator
from contextlib import suppress

from pydantic_core import from_json

from evenhand.text.prose import without_thinking

Leaf = str | float | bool | None
FENCE = re.compile(r"\A```\w*\s*|\s*```\Z")


def is_json(reply: str, finished: bool) -> bool:
    """Whether a program could parse the reply, or could have if it had been finished. A code fence is allowed."""
    try:
        text = FENCE.sub("", without_thinking(reply) or "")
        return isinstance(from_json(text, allow_partial=not finished), dict | list)
    except ValueError:
        return False


def json_fields(reply: str) -> dict[str, Leaf]:
    """Each value by its path, such as "review.score". Text around the JSON is passed over."""
    text = without_thinking(reply) or ""
    if opening := re.search(r'(?:\[\s*)?\{\s*"', text):
        with suppress(ValueError):
            return dict(_leaves(from_json(text[opening.start() :], allow_partial=True, allow_inf_nan=False), ""))
    return {}


def _leaves(value: object, path: str) -> Iterator[tuple[str, Leaf]]:
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, f"{path}.{name}" if path else str(name))
    else:
        assert value is None or isinstance(value, str | int | float)
        yield path, value
