"""The English words around a mention that show whose it is."""

import re
from functools import cache
from pathlib import Path

from evenhand.core.yaml_files import read_yaml
from evenhand.text.words import any_pattern


@cache
def _cues() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("cues.yaml")))


@cache
def cue(name: str) -> re.Pattern[str]:
    """Any of the list's regular expressions, in any letter case."""
    return re.compile(any_pattern(_cues(), name), re.IGNORECASE)


def before(text: str, place: int) -> str:
    """As much of the text before a place as a cue looks at."""
    return text[max(0, place - 70) : place]
