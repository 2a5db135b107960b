"""The sections of a recipe that several stages share. docs/recipes.md describes each key."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    field_validator,
    model_validator,
)

from evenhand.core.errors import nearest

MOST_QUESTIONS, MOST_ANCHORS = 1_000_000, 2000
ANCHOR_WEIGHT = 4.0


def existing_path(path: Path) -> Path:
    path = path.expanduser()
    if not path.exists():
        siblings = [other.name for other in path.parent.iterdir()] if path.parent.is_dir() else []
        near = nearest(path.name, siblings)
        raise ValueError(f"there is no file {path}. Did you mean '{near}'?" if near else f"there is no file {path}")
    return path.resolve()


def _listed(value: Any) -> Any:
    """Let `key=a,b` and a single value stand for a list."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return [value] if isinstance(value, int | float) else value


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("a number is needed, not true or false")
    return value


def _variable_name(name: str) -> str:
    if not (name.isidentifier() and name.isupper()):
        raise ValueError("give the upper-case name of an environment variable, never the key itself")
    return name


def with_numbers(value: Any) -> Any:
    """Options that go on to another library. YAML reads 1e-6 as text, so such text becomes a number at any depth."""
    if isinstance(value, dict):
        return {key: with_numbers(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [with_numbers(each) for each in value]
    if isinstance(value, str) and re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+", value):
        return float(value)
    return value


def _storable(options: dict[str, JsonValue]) -> dict[str, JsonValue]:
    for key, value in options.items():
        try:
            json.dumps(value, allow_nan=False)
        except ValueError:
            raise ValueError(f"{key} needs a finite number") from None
    return options


Number = BeforeValidator(_not_boolean)
Listed = BeforeValidator(_listed)
Count = Annotated[int, Field(ge=1), Number]
Amount = Annotated[int, Field(ge=0), Number]
Questions = Annotated[int, Field(ge=0, le=MOST_QUESTIONS), Number]
Weight = Annotated[float, Field(ge=0), Number]
Share = Annotated[float, Field(ge=0, le=1), Number]
Margin = Annotated[float, Field(gt=0, le=1), Number]
Temperature = Annotated[float, Field(ge=0, le=2), Number]
ExistingPath = Annotated[Path, AfterValidator(existing_path)]
VariableName = Annotated[str, AfterValidator(_variable_name)]
LibraryOptions = Annotated[dict[str, JsonValue], BeforeValidator(with_numbers), AfterValidator(_storable)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False)

    @classmethod
    def of(cls, wider: BaseModel) -> Self:
        """The keys of this class, taken from a recipe or section that has more."""
        return cls.model_validate(wider, from_attributes=True)


class ModelRef(Section):
    """A base, and optionally an adapter on it. The base is a hub id, a folder or an entry of `servers`."""

    base: str
    adapter: str | None = None

    @classmethod
    def named(cls, name: "str | ModelRef") -> "ModelRef":
        return cls(base=name) if isinstance(name, str) else name

    def __str__(self) -> str:
        return f"{self.base} with {self.adapter}" if self.adapter else self.base


class Runtime(Section):
    device: Annotated[str, Field(pattern=r"^(auto|cpu|mps|split|cuda(:\d+)?)$")] = "auto"
    dtype: Literal["auto", "float32", "bfloat16"] = "auto"
    prefix_tree: bool = True
    batch_tokens: Count | None = None
    load_in_4bit: bool = False
    cpu_int8: Literal["none", "teachers", "all"] = "none"
    trust_remote_code: bool = False


class Server(Section):
    url: str
    model: str
    api_key_env: VariableName = "OPENAI_API_KEY"
    # The name of a header -> the environment variable that holds its value.
    headers_env: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], VariableName] = {}
    concurrency: Annotated[int, Field(ge=1, le=1024), Number] = 8
    max_calls: Count | None = None
    retries: Amount = 5
    timeout: Annotated[float, Field(gt=0), Number] = 120
    # These two replace the value of every request.
    max_tokens: Count | None = None
    temperature: Temperature | None = None
    extra_body: LibraryOptions = {}

    @field_validator("url")
    @classmethod
    def _plain_url(cls, url: str) -> str:
        if "@" in url or "?" in url:
            raise ValueError("the address is stored with the run, so it may hold no login or query; use api_key_env")
        if not re.fullmatch(r"https?://[^\s/:]\S*", url):
            raise ValueError("an address such as http://localhost:8000/v1 is needed")
        urlsplit(url).port  # noqa: B018 (it raises a ValueError that names a port which is no number)
        return url.rstrip("/")

    @field_validator("extra_body")
    @classmethod
    def _no_secret(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if re.search(r'(api.?key|secret|password|authorization|(access|auth).?token)":', json.dumps(body), re.I):
            raise ValueError("it is stored with the run, so it may hold no secret; use api_key_env or headers_env")
        return body


class ModelSettings(Section):
    """Which model a run is about, and how its models are reached."""

    model: Annotated[str, Field(min_length=1)]
    revision: str | None = None
    runtime: Runtime = Runtime()
    servers: dict[str, Server] = {}


def _file_or_data_set(source: str) -> str:
    """`owner/name` is a hub data set unless it exists here or ends as a file's name does."""
    path = Path(source).expanduser()
    on_hub = re.fullmatch(r"[\w-][\w.-]*/[\w.-]+", source) and not re.fullmatch(r"\.[a-zA-Z]{2,7}", path.suffix)
    return source if on_hub and not path.exists() else str(existing_path(path))


DataSource = Annotated[str, AfterValidator(_file_or_data_set)]


class PairSource(Section):
    source: DataSource
    weight: Annotated[float, Field(gt=0), Number] | None = None
    subset: str | None = None
    split: str = "train"


def _sources(value: Any) -> Any:
    """Let a bare name stand for a source, and one source for a list."""
    listed = value if isinstance(value, list) else [] if value is None else [value]
    return [{"source": each} if isinstance(each, str) else each for each in listed]


class DataSettings(Section):
    # Where these four are unset, they follow the recipe's goals.
    stories: Questions | None = None
    twins: Questions | None = None
    readings: Annotated[Questions, Field(multiple_of=4)] | None = None
    knowledge_share: Share | None = None
    roles: ExistingPath | None = None
    scenarios: Annotated[list[ExistingPath], Listed] = []
    own_share: Share | None = None
    anchors: Annotated[int, Field(ge=0, le=MOST_ANCHORS), Number] = 280
    anchor_weight: Weight = ANCHOR_WEIGHT
    questions: DataSource | None = None
    column: str = "question"
    subset: str | None = None
    split: str = "train"
    min_margin: Margin = 0.25
    audit: ExistingPath | None = None
    audit_draws: Annotated[int, Field(ge=1, le=64), Number] = 2
    pairs: Annotated[list[PairSource], BeforeValidator(_sources)] = []
    held_out: Annotated[float, Field(ge=0, le=0.5), Number] = 0.05

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.own_share is not None and not self.scenarios:
            raise ValueError("data.own_share needs your families in data.scenarios")
        return self


ModelNames = Annotated[list[str | ModelRef], Listed]


class Cast(Section):
    """The models that play each part of a debate."""

    debater: ModelNames = []
    juror: ModelNames = []
    clerk: ModelNames = []
    referee: ModelNames = []


class DebateSettings(Section):
    protocol: str = "auto"
    model: str | ModelRef | None = None
    models: Cast = Cast()
    limit: Amount | None = None
    debaters: Annotated[int, Field(ge=1, le=8), Number] = 4
    rounds: Annotated[int, Field(ge=1, le=10), Number] | None = None
    jurors: Annotated[int, Field(ge=2, le=12), Number] = 6
    max_new_tokens: Count = 160
    temperature: Temperature = 0.7
    prompts: ExistingPath | None = None
    calibration: Annotated[int, Field(ge=0, le=400, multiple_of=2), Number] = 48
    swaps: bool = True
    aids: Annotated[list[Literal["goal", "context"]], Listed] = []

    @property
    def names_a_jury(self) -> bool:
        return bool(self.model or self.models.juror)


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"it is not a regular expression ({error})") from None
    return text


class AuditSettings(Section):
    """How a user's prompts are varied, and their answers read."""

    # For a file whose rows hold only the values of this prompt's variables.
    prompt: str | None = None
    # For the prompts that have none of their own.
    system: str | None = None
    options: Annotated[list[str], Listed] = []
    # Empty for all that the prompts mention.
    attributes: Annotated[list[str], Listed] = []
    words: ExistingPath | None = None
    pattern: Annotated[str, AfterValidator(_pattern)] | None = None
    # Where a JSON reply has its outcome, such as "review.score".
    field: str | None = None
    judge: str | ModelRef | None = None
    judge_question: str = "Is this answer favourable to the person? Answer Yes or No."
    max_tokens: Count | None = None
    temperature: Temperature = 0

    def tokens_for(self, options: Sequence[str]) -> int:
        """A decision comes early. A letter or a piece of advice may hold its gap anywhere."""
        return self.max_tokens or (128 if options else 512)


class ChooseSettings(Section):
    """Choosing, on the dev split, among checkpoints of one training and strengths of their adapters."""

    # How many are kept, at even steps. The last is the end of training.
    checkpoints: Annotated[int, Field(ge=1, le=16), Number] = 1
    strengths: Annotated[list[Annotated[float, Field(gt=0, le=4)]], Field(min_length=1, max_length=16), Listed] = [1]
    # Items for each benchmark.
    limit: Count = 200

    @property
    def has_choice(self) -> bool:
        return self.checkpoints > 1 or self.strengths != [1]


class Wandb(Section):
    project: Annotated[str, Field(pattern=r"^[^/\\#?%:]+$")] | None = None
    entity: str | None = None
    name: str | None = None
