"""The part of a recipe that the generate stage reads."""

from evenhand.core.settings import DataSettings, DebateSettings
from evenhand.core.stage_settings import StageSettings


class GenerateSettings(StageSettings):
    NOT_COMPARED = (
        *StageSettings.NOT_COMPARED,
        *("data.questions", "data.scenarios", "data.pairs", "debate.prompts"),  # files
        *("data.held_out", "data.anchor_weight", "data.blind_weight", "data.hold_weight"),  # for training alone
    )

    data: DataSettings
    debate: DebateSettings
