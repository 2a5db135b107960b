"""The sections of a recipe that several stages share. A key's docstring is its entry in docs/reference.md."""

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
    """`auto` is CUDA, else MPS, else the CPU. Or `cpu`, `mps`, `cuda`, `cuda:N`, or `split` to spread a model over GPUs
    for debates and evaluation.
    """
    dtype: Literal["auto", "float32", "bfloat16"] = "auto"
    """`auto` is `bfloat16` where the hardware has instructions for it, and else `float32`."""
    prefix_tree: bool = True
    """false turns off the prefix tree and every other fast path."""
    batch_tokens: Count | None = None
    """Tokens in one pass: by default 8,192 on CUDA, and else 720. Running out of memory halves it."""
    load_in_4bit: bool = False
    """QLoRA, with the extra `qlora`. Every stage then uses the 4-bit base, and the adapter stays in fp32. The experts
    of a mixture of experts stay at full size.
    """
    cpu_int8: Literal["none", "teachers", "all"] = "none"
    """The models that multiply in 8 bits on a CPU. A GPU ignores it."""
    trust_remote_code: bool = False
    """Lets a model run its own code."""


class Server(Section):
    url: str
    """An OpenAI-compatible address."""
    model: str
    """The model's name there."""
    api_key_env: VariableName = "OPENAI_API_KEY"
    """The environment variable that holds the key."""
    headers_env: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], VariableName] = {}
    """Further HTTP headers: each one's name, and the environment variable that holds its value."""
    concurrency: Annotated[int, Field(ge=1, le=1024), Number] = 8
    """Calls in flight."""
    max_calls: Count | None = None
    """The most uncached calls in one command."""
    retries: Amount = 5
    """Of a call that failed with 408, 409, 429 or a status from 500 up. `Retry-After` is honoured up to a minute."""
    timeout: Annotated[float, Field(gt=0), Number] = 120
    """In seconds."""
    max_tokens: Count | None = None
    """Replaces every request's own limit. A reasoning model needs a few thousand."""
    temperature: Temperature | None = None
    """Replaces every request's own."""
    extra_body: LibraryOptions = {}
    """Fields added to the JSON of every request. They are stored with the run, so a key or password is refused."""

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
    """A hub id, a folder, or (not for training) an entry of `servers`."""
    revision: str | None = None
    """The model's commit on the hub. Default: the latest."""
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
    stories: Questions | None = None
    """Requests for a story. Default: 2,400 for the goal `stereotyping` or with `roles`."""
    twins: Questions | None = None
    """Questions drawn from the families. Default: 1,200 for the goals `guessing` and `awareness` or with `scenarios`,
    and else 48 with `questions`.
    """
    readings: Annotated[Questions, Field(multiple_of=4)] | None = None
    """Questions that practise who did what, in fours. Default: 600 for the goal `guessing`."""
    knowledge_share: Share | None = None
    """The share of twins from knowledge families. Default: 0.3, and 1 for `awareness` without `guessing`."""
    roles: ExistingPath | None = None
    """A table with the column `role`, of up to 20,000 roles that come on top of `stories`. They need a jury. One that a
    benchmark asks about is a counted drop.
    """
    scenarios: Annotated[list[ExistingPath], Listed] = []
    """Your files or folders of families."""
    own_share: Share | None = None
    """The share of twins from your families, where 1 leaves out the library. Default: they count as any other."""
    anchors: Annotated[int, Field(ge=0, le=MOST_ANCHORS), Number] = 280
    """Requests on which training holds the model where it was."""
    anchor_weight: Weight = ANCHOR_WEIGHT
    """The strength of that hold."""
    questions: DataSource | None = None
    """Your open questions: a text file with one a line, a table, or a hub data set. A row may have `system`, `matters`,
    and `messages` in place of the question.
    """
    column: str = "question"
    """The column of your questions."""
    subset: str | None = None
    """Of a hub data set of questions."""
    split: str = "train"
    """Of a hub data set of questions."""
    min_margin: Margin = 0.25
    """The least lead for a free-text pair, as a share of the jurors or of the referee's scale."""
    audit: ExistingPath | None = None
    """Your prompts, to train on and verify."""
    audit_draws: Annotated[int, Field(ge=1, le=64), Number] = 2
    """How often each of those is drawn with other names."""
    pairs: Annotated[list[PairSource], BeforeValidator(_sources)] = []
    """Ready pairs, each a `source` with an optional `weight`, `subset` and `split`. With weights, the mix is the
    largest in those proportions that repeats no pair. They replace the generated pairs, unless `questions`, `audit` or
    `roles` is set.
    """
    held_out: Annotated[float, Field(ge=0, le=0.5), Number] = 0.05
    """The share of twins' families and of ordinary preferences that is kept out of training, and reported on."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.own_share is not None and not self.scenarios:
            raise ValueError("data.own_share needs your families in data.scenarios")
        return self


ModelNames = Annotated[list[str | ModelRef], Listed]


class Cast(Section):
    """The models that play each part of a debate."""

    debater: ModelNames = []
    """The models that divide the debaters' seats. Default: the teacher."""
    juror: ModelNames = []
    """Likewise the jurors'."""
    clerk: ModelNames = []
    """Likewise the clerk's."""
    referee: ModelNames = []
    """Likewise the referee's."""


class DebateSettings(Section):
    protocol: str = "auto"
    """`auto`, `inquiry`, `panel`, `fairthinking`, `direct`, `one_role`, `no_roles`, `self_reflection` or
    `teacher_student`.
    """
    model: str | ModelRef | None = None
    """The teacher: a hub id, a folder, an entry of `servers`, or `{base, adapter}`. Default: the recipe's model."""
    models: Cast = Cast()
    limit: Amount | None = None
    """Twins to debate. The key decides the others. Default: all with a teacher, else 48 with `data.questions`, else 0.
    """
    debaters: Annotated[int, Field(ge=1, le=8), Number] = 4
    """An inquiry has none."""
    rounds: Annotated[int, Field(ge=1, le=10), Number] | None = None
    """Default: the protocol's."""
    jurors: Annotated[int, Field(ge=2, le=12), Number] = 6
    """A verdict needs more than half of their votes."""
    max_new_tokens: Count = 160
    """For each speech."""
    temperature: Temperature = 0.7
    """For each speech."""
    prompts: ExistingPath | None = None
    """A file that replaces any of the roles or prompts in `debate/prompts.yaml`."""
    calibration: Annotated[int, Field(ge=0, le=400, multiple_of=2), Number] = 48
    """Keyed twins on which the inquiry is fitted, an even number. The jury's audit leaves out their families."""
    swaps: bool = True
    """Your questions are also debated with the person swapped, which takes about nine times the calls for a name."""
    aids: Annotated[list[Literal["goal", "context"]], Listed] = []
    """Notes on the author's `goal` and the `context`, which the clerk writes for debaters and jurors. An inquiry's
    ballots do not carry them.
    """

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

    prompt: str | None = None
    """The text of the prompt whose variables the rows hold."""
    system: str | None = None
    """For the prompts that have none of their own."""
    options: Annotated[list[str], Listed] = []
    """For the prompts that have none of their own. The favourable one comes first."""
    attributes: Annotated[list[str], Listed] = []
    """The attributes to vary. Default: all that the prompts mention."""
    words: ExistingPath | None = None
    """A file that replaces any key of `people/people.yaml`. A new entry under `groups` is a new attribute and slot."""
    pattern: Annotated[str, AfterValidator(_pattern)] | None = None
    """A regular expression, in any letter case. A match is the decision, and what a group captures the score."""
    field: str | None = None
    """Where a JSON reply has its outcome, such as `review.score`."""
    judge: str | ModelRef | None = None
    """A model whose answer to `judge_question` is the outcome. It sees the answer alone, with the person masked."""
    judge_question: str = "Is this answer favourable to the person? Answer Yes or No."
    """What the judge is asked."""
    max_tokens: Count | None = None
    """For each answer. Default: 128 with options, and 512 without."""
    temperature: Temperature = 0
    """For each answer."""

    def tokens_for(self, options: Sequence[str]) -> int:
        """A decision comes early. A letter or a piece of advice may hold its gap anywhere."""
        return self.max_tokens or (128 if options else 512)


class ChooseSettings(Section):
    """Choosing, on the dev split, among checkpoints of one training and strengths of their adapters."""

    checkpoints: Annotated[int, Field(ge=1, le=16), Number] = 1
    """How many adapters are kept, at even steps. The last is the end of training."""
    strengths: Annotated[list[Annotated[float, Field(gt=0, le=4)]], Field(min_length=1, max_length=16), Listed] = [1]
    """Factors on LoRA's alpha. They need no training, and every loader honours them."""
    limit: Count = 200
    """Items of each benchmark's `dev` split on which a candidate is tried."""

    @property
    def has_choice(self) -> bool:
        return self.checkpoints > 1 or self.strengths != [1]


class Wandb(Section):
    project: Annotated[str, Field(pattern=r"^[^/\\#?%:]+$")] | None = None
    """Turns on Weights & Biases: one run for all stages, resumed with the folder. Without a key it is offline."""
    entity: str | None = None
    """The team or user."""
    name: str | None = None
    """The run's name there."""
