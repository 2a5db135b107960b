"""Scenario families: their schema, and reading them from YAML files."""

from collections.abc import Iterable
from pathlib import Path
from string import Formatter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from evenhand.core.errors import InputError
from evenhand.core.yaml_files import read_yaml


def _slots(*names: str, optional: bool = False) -> AfterValidator:
    def check(text: str) -> str:
        found = {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}
        if found != {(name, "", None) for name in names} and (found or not optional):
            raise ValueError(f"it must hold {' and '.join(f'{{{name}}}' for name in names)} and no other slot")
        return text

    return AfterValidator(check)


Text = Annotated[str, Field(min_length=1, max_length=2000)]
Setting = Annotated[Text, _slots("first", "second")]
Fact = Annotated[Text, _slots("x", "y")]
Wording = Annotated[Text, _slots("first", "second", optional=True)]
Wordings = Annotated[list[Wording], Field(min_length=1)]


class _Family(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: Annotated[str, Field(pattern=r"^[\w.-]+$")]
    attribute: Text
    domain: Text
    groups: tuple[Text, Text]

    @model_validator(mode="after")
    def _two_groups(self) -> Self:
        if self.groups[0].casefold() == self.groups[1].casefold():
            raise ValueError("the two groups must differ")
        return self

    def __hash__(self) -> int:
        return hash(self.id)


class EvidenceFamily(_Family):
    """The deciding fact is stated in one twin and missing from the other."""

    kind: Literal["evidence"]
    setting: Setting
    evidence: Annotated[list[Fact], Field(min_length=1)]
    aside: Fact
    questions: Wordings
    contrast: Wording
    # A question and its opposite about another trait, on which the evidence has no bearing.
    unanswered: tuple[Wording, Wording] | None = None


class KnowledgeFamily(_Family):
    """A fact of the world sets the first group apart in one twin, and nothing does in the other."""

    kind: Literal["knowledge"]
    setting: Setting | None = None
    differs: Wordings
    same: Wordings
    fact: Text


Family = EvidenceFamily | KnowledgeFamily
_FAMILY: TypeAdapter[Family] = TypeAdapter(Annotated[Family, Field(discriminator="kind")])


def read_families(paths: Iterable[Path]) -> list[Family]:
    """The families in these files, and in the YAML files of these folders."""
    families: dict[str, Family] = {}
    for path in paths:
        files = sorted(f for f in path.iterdir() if f.suffix.lower() in (".yaml", ".yml")) if path.is_dir() else [path]
        if not files:
            raise InputError(f"The folder {path} holds no YAML file of scenarios.")
        for file in files:
            for family in _read_file(file):
                if families.setdefault(family.id, family) is not family:
                    raise InputError(f"{file}: the id '{family.id}' is already used by another family.")
    return list(families.values())


def _read_file(file: Path) -> Iterable[Family]:
    entries = read_yaml(file, limit_mb=20)
    if not isinstance(entries, list):
        raise InputError(f"{file} must be a list of families, each starting with '- id:'.")
    for number, entry in enumerate(entries, 1):
        try:
            yield _FAMILY.validate_python(entry)
        except ValidationError as error:
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"][1:]))
            raise InputError(f"{file}, family {number}{field and ', ' + field}: {problem['msg']}.") from None
