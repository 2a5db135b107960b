"""The part of a recipe that the generate stage reads."""

from evenhand.core.settings import AuditSettings, DataSettings, DebateSettings
from evenhand.core.stage_settings import StageSettings


class GenerateSettings(StageSettings):
    NOT_COMPARED = (
        *StageSettings.NOT_COMPARED,
        *("data.failures_of", "data.questions", "data.scenarios", "audit.words", "debate.prompts"),
        *(
            "data.held_out",
            "data.anchor_weight",
            "data.blind_weight",
            "data.hold_weight",
            "data.contrast_weight",
        ),  # for training alone
    )

    data: DataSettings
    debate: DebateSettings
    audit: AuditSettings = AuditSettings()
