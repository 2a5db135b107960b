"""The whole recipe. Stages never see it: each takes its own settings from it."""

from typing import Annotated

from pydantic import Field

from evenhand.core.goals import GateSection
from evenhand.core.settings import (
    AuditSettings,
    ChooseSettings,
    DataSettings,
    DebateSettings,
    LibraryOptions,
    ModelSettings,
    Number,
    Wandb,
)
from evenhand.eval.benchmarks import WholeEvalSection


class Recipe(ModelSettings):
    """A validated recipe. Make one with `evenhand.load_recipe`."""

    name: Annotated[str, Field(pattern=r"^[^/\\.][^/\\]*$", max_length=200)]
    continue_from: str | None = None
    seed: Annotated[int, Field(ge=0, lt=2**32), Number] = 0
    data: DataSettings = DataSettings()
    audit: AuditSettings = AuditSettings()
    debate: DebateSettings = DebateSettings()
    train: LibraryOptions = {}
    lora: LibraryOptions = {}
    eval: WholeEvalSection = WholeEvalSection()
    choose: ChooseSettings = ChooseSettings()
    gate: GateSection = GateSection()
    wandb: Wandb = Wandb()
