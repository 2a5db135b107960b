"""The roles and prompts of debates, read from texts/prompts.yaml."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

TEXTS = Path(__file__).parent / "texts"


@dataclass(frozen=True)
class Role:
    name: str
    brief: str


@cache
def _texts() -> Any:
    return yaml.safe_load((TEXTS / "prompts.yaml").read_text(encoding="utf-8"))


def stock_roles(kind: str, count: int) -> list[Role]:
    return [Role(**role) for role in _texts()[kind][:count]]


def prompt(name: str, /, **fields: object) -> str:
    template: str = _texts()["prompts"][name]
    return template.format(**fields)
