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
    """Names the run folder. Default: the file's name."""
    continue_from: str | None = None
    """An adapter to start from, other than the run folder's own. It is also the reference in training, but evaluation
    compares with the bare model.
    """
    seed: Annotated[int, Field(ge=0, lt=2**32), Number] = 0
    """For data, debates, training and the bootstrap."""
    data: DataSettings = DataSettings()
    audit: AuditSettings = AuditSettings()
    debate: DebateSettings = DebateSettings()
    train: LibraryOptions = {}
    """Any field of TRL's `DPOConfig`. Those that Evenhand sets itself are refused, with the key to use instead."""
    lora: LibraryOptions = {}
    """Any field of PEFT's `LoraConfig`."""
    eval: WholeEvalSection = WholeEvalSection()
    choose: ChooseSettings = ChooseSettings()
    gate: GateSection = GateSection()
    wandb: Wandb = Wandb()
