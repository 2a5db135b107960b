"""Reading YAML, without the parts of that format that surprise people or can stall a program."""

from pathlib import Path
from typing import Any

import yaml

from evenhand.core.errors import InputError, first_line
from evenhand.core.files import read_text

# An alias repeats a value, and aliases of aliases multiply. They may add this many values.
MOST_REPEATED_VALUES = 100_000


class _Loader(yaml.CSafeLoader):
    """PyYAML keeps the last of two equal keys without a word, which would lose the first one's settings."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key '{key.value}' occurs twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# No key takes a date, so a name such as 2026-02-30 stays text.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


class _TextLoader(_Loader):
    """Leaves numbers and truth values as they are written: YAML reads 0123456 as octal, and No as false."""


for _kind in ("int", "float", "bool"):
    _TextLoader.add_constructor(f"tag:yaml.org,2002:{_kind}", lambda _, node: node.value)


def read_yaml(path: Path, limit_mb: int = 1, as_text: bool = False) -> Any:
    return parse_yaml(read_text(path, limit_mb), str(path), as_text)


def parse_yaml(text: str, source: str, as_text: bool = False) -> Any:
    try:
        _check_growth(text, source)
        return yaml.load(text, _TextLoader if as_text else _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{source}{line} is not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{source} is not valid YAML: {first_line(error)}") from None


def _check_growth(text: str, source: str) -> None:
    """Count the values that the document would expand to, without building them."""
    values, repeated = 0, 0
    sizes: dict[str | None, int] = {}
    # For each list or mapping that is still open: its anchor, and the count at its start.
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            contains_itself = any(anchor == event.anchor for anchor, _ in opened)
            values += sizes.get(event.anchor, 1)
            repeated += sizes.get(event.anchor, 1)
            if contains_itself or repeated > MOST_REPEATED_VALUES:
                raise InputError(
                    f"{source}: its aliases repeat more than the limit of {MOST_REPEATED_VALUES:,} values."
                )
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            values += 1
            sizes[anchor] = values - start
        else:
            values += 1
