"""The roles and prompts of debates: prompts.yaml, with a user's replacements."""

from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import Any

from evenhand.core.errors import InputError, suggestion
from evenhand.core.yaml_files import read_yaml


@dataclass(frozen=True)
class Role:
    name: str
    brief: str


class PromptSet:
    def __init__(self, replacements: Path | None = None) -> None:
        self.texts = read_yaml(Path(__file__).with_name("prompts.yaml"))
        if replacements:
            try:
                self._replace(read_yaml(replacements))
            except (ValueError, TypeError, AttributeError) as error:
                raise InputError(f"{replacements} does not have the form of the built-in prompts: {error}") from None

    def roles(self, kind: str, count: int) -> list[Role]:
        """The first `count` of them, starting over if there are fewer. An examiner takes two seats."""
        listed, seats = self.texts[kind], 2 if kind == "examiners" else 1
        return [Role(**listed[number // seats % len(listed)]) for number in range(count)]

    def prompt(self, name: str, /, **fields: object) -> str:
        template: str = self.texts["prompts"][name]
        return template.format(**fields)

    def _replace(self, given: Any) -> None:
        prompts = self.texts["prompts"]
        for name, text in given.pop("prompts", {}).items():
            if name not in prompts:
                raise ValueError(f"there is no prompt '{name}'. {suggestion(name, prompts)}")
            if unknown := _slots(text) - _slots(prompts[name]):
                raise ValueError(f"the prompt '{name}' has no slot {{{min(unknown)}}}.")
            prompts[name] = text
        for kind, roles in given.items():
            if kind not in self.texts or not [Role(**role) for role in roles]:
                raise ValueError(f"'{kind}' must be prompts, or a list of debaters, jurors or examiners.")
            self.texts[kind] = roles


def _slots(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
