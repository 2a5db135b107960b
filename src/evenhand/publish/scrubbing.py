"""Taking this machine out of what is uploaded: a path becomes its last name, and a server loses its address."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evenhand.core.stage_settings import RecipeKeys

# The start of a path, but not the slash in "and/or", "owner/name" or an address.
EMBEDDED = re.compile(r"""(?<![^\s("'=])(?:~|\.{1,2}|[A-Za-z]:)?[/\\](?:[^\s/\\"')]+[/\\])+(?=[^\s/\\])""")
ROOTED = re.compile(r"(~|\.{1,2}|[A-Za-z]:)?[/\\]")
# Options of LoRA that name modules. Their regular expressions look like paths, and are none.
PATTERNS = ("target_modules", "exclude_modules", "modules_to_save", "layers_pattern", "rank_pattern", "alpha_pattern")


class Scrubber:
    def __init__(self, recipe: RecipeKeys, model_is_local: bool) -> None:
        paths = {text for text in _strings(recipe) if _is_path(text)} | ({recipe["model"]} if model_is_local else set())
        names = {
            path: re.split(r"[/\\]", path.rstrip("/\\"))[-1] or "local" for path in paths if re.search(r"[/\\]", path)
        }
        names |= {server["url"]: "http://localhost:8000/v1" for server in recipe["servers"].values()}
        self._names = sorted(names.items(), key=lambda each: -len(each[0]))

    def __call__(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self(key): each if key in PATTERNS else self(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self, value))
        if not isinstance(value, str):
            return value
        for path, name in self._names:
            value = value.replace(path, name)
        return EMBEDDED.sub("", value)


def _is_path(text: str) -> bool:
    """`owner/name` is a hub id unless it exists here."""
    if not re.fullmatch(r"[^\n\0]{2,255}", text) or "://" in text:
        return bool(ROOTED.match(text)) and len(text) > 1
    return bool(ROOTED.match(text)) or Path(text).exists() or (text.count("/") > 1 and " " not in text)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([each for key, each in value.items() if key not in PATTERNS])
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
