"""The contents of run.json: whose folder it is, and what each stage made from what."""

from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from evenhand.core.stage_settings import RecipeKeys
from evenhand.core.summaries import Base, EvalSummary, PairsSummary, TrainSummary

FORMAT = 3
StageName = Literal["generate", "screen", "train", "eval"]
SummaryT = TypeVar("SummaryT", bound=BaseModel)


class StageRecord(BaseModel, Generic[SummaryT]):
    """The last whole run of a stage."""

    # "started" while a later run of the stage has begun and not ended.
    status: Literal["done", "started"] = "done"
    # The format of the release that ran it, which says by which method.
    format: int = FORMAT
    settings: RecipeKeys
    # Digests of the models and files that it read, and of the files that it wrote, by name.
    inputs: dict[str, str]
    outputs: dict[str, str]
    base: Base
    seconds: float
    summary: SummaryT


class Stages(BaseModel, validate_assignment=True):
    generate: StageRecord[PairsSummary] | None = None
    screen: StageRecord[PairsSummary] | None = None
    train: StageRecord[TrainSummary] | None = None
    eval: StageRecord[EvalSummary] | None = None


class RunState(BaseModel):
    format: int = FORMAT
    recipe: str = ""
    model: str = ""
    versions: dict[str, str] = {}
    wandb_id: str | None = None
    stages: Stages = Stages()
    # Where the adapter's pairs came from. It stays when other pairs are generated later.
    trained_on: StageRecord[PairsSummary] | None = None
    # A digest for each evaluation of an adapter on the test split. Repeating one adds none.
    test_runs: list[str] = []

    def recipe_keys(self, pairs: StageRecord[PairsSummary] | None) -> RecipeKeys:
        """One recipe that repeats the stages: each key as it was for the stage that it belongs to."""
        generated = pairs.settings if pairs else {}
        trained = self.stages.train.settings if self.stages.train else {}
        evaluated = self.stages.eval.settings if self.stages.eval else {}
        keys: RecipeKeys = {"name": self.recipe, "model": self.model} | evaluated | generated | trained
        keys["data"] = evaluated.get("data", {}) | generated.get("data", {}) | trained.get("data", {})
        keys["servers"] = evaluated.get("servers", {}) | generated.get("servers", {})
        if generated and trained and generated["seed"] != trained["seed"]:
            keys["seed"], keys["train"] = generated["seed"], {"seed": trained["seed"]} | trained["train"]
        if self.stages.train and self.stages.train.base.dtype:  # "auto" may mean another dtype on another machine
            keys["runtime"] = keys["runtime"] | {"dtype": self.stages.train.base.dtype}
        return keys
