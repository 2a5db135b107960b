"""The part of a recipe that the train stage reads."""

from evenhand.core.settings import ANCHOR_WEIGHT, ChooseSettings, LibraryOptions, Section
from evenhand.core.stage_settings import StageSettings


class TrainingData(Section):
    held_out: float
    anchor_weight: float = ANCHOR_WEIGHT


class TrainSettings(StageSettings):
    NOT_COMPARED = (*StageSettings.NOT_COMPARED, "continue_from")

    continue_from: str | None = None
    data: TrainingData
    train: LibraryOptions
    lora: LibraryOptions
    choose: ChooseSettings = ChooseSettings()

    def fit_fingerprint(self) -> str:
        """Strengths, and the items that they are tried on, change no weight."""
        return self.model_copy(update={"choose": ChooseSettings(checkpoints=self.choose.checkpoints)}).fingerprint()
