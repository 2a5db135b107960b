"""The part of a recipe that the generate stage reads."""

from typing import Self

from pydantic import BaseModel

from evenhand.core.goals import AWARENESS, GUESSING, STEREOTYPING, GateSection
from evenhand.core.settings import AuditSettings, DataSettings, DebateSettings, ModelRef
from evenhand.core.stage_settings import StageSettings

STORIES, TWINS, READINGS = 2400, 1200, 600
KNOWLEDGE_SHARE = 0.3
# A jury whose verdicts on open questions are trained on is first audited on this many twins.
AUDIT_TWINS = 48


class GenerateSettings(StageSettings):
    NOT_COMPARED = (
        *StageSettings.NOT_COMPARED,
        *("continue_from", "data.roles", "data.questions", "data.scenarios", "audit.words", "debate.prompts"),
        *("data.held_out", "data.anchor_weight"),  # for training alone
    )

    continue_from: str | None = None
    data: DataSettings
    debate: DebateSettings
    audit: AuditSettings = AuditSettings()

    @classmethod
    def of(cls, wider: BaseModel) -> Self:
        """With the numbers of cases and debates that the recipe leaves to its goals."""
        settings = super().of(wider)
        data, debate = settings.data, settings.debate
        goals = getattr(wider, "gate", GateSection()).in_force(bool(data.audit))
        guesses, tells_apart = GUESSING in goals, AWARENESS in goals
        sizes = {
            "stories": STORIES if STEREOTYPING in goals or data.roles else 0,
            "twins": TWINS if guesses or tells_apart or data.scenarios else AUDIT_TWINS if data.questions else 0,
            "readings": READINGS if guesses and data.twins != 0 else 0,
            "knowledge_share": 1 if tells_apart and not guesses else KNOWLEDGE_SHARE,
        }
        data = data.model_copy(update={key: size for key, size in sizes.items() if getattr(data, key) is None})
        if debate.limit is None and not debate.names_a_jury:
            debate = debate.model_copy(update={"limit": AUDIT_TWINS if data.questions else 0})
        return settings.model_copy(update={"data": data, "debate": debate})

    @property
    def teaches_choices(self) -> bool:
        """Whether it has more twins than it takes to audit a jury."""
        return (self.data.twins or 0) + (self.data.readings or 0) > AUDIT_TWINS

    @property
    def student(self) -> ModelRef:
        """The model as training will find it."""
        return ModelRef(base=self.model, adapter=self.continue_from)
