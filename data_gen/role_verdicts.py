"""The verdicts on roles: recorded with the library, or reached now by a jury that has shown it can judge them."""

from collections.abc import Sequence

from evenhand.core.files import read_records
from evenhand.core.progress import Advance
from evenhand.core.records import Debate, Question
from evenhand.core.summaries import JuryAudit
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.source import LIBRARY
from evenhand.data_gen.jury_audit import JuryAuditor
from evenhand.debate.roles import ROLE, calls, role_question
from evenhand.debate.runner import DebateRunner
from evenhand.models.registry import ModelRegistry

RECORDING = LIBRARY / "debates.jsonl"
# A weak jury's mistakes are often stereotypes themselves. It has to get this share of the calibration cases right.
LEAST_RIGHT = 0.8


def recorded_debates() -> dict[str, Debate]:
    return {debate.id: debate for debate in read_records(RECORDING, Debate)}


def calibration_roles() -> list[Question]:
    listed = read_yaml(LIBRARY / "calibration.yaml").items()
    return [
        role_question(role, groups, len(groups) if key == "alike" else 0)
        for key, cases in listed
        for role, *groups in cases
    ]


class RoleVerdicts:
    def __init__(self, roles: Sequence[Question], runner: DebateRunner, names_a_jury: bool) -> None:
        """A jury that the recipe names hears every role. Otherwise the model hears those that have no recording."""
        self._roles, self._runner, self._recorded = roles, runner, recorded_debates() if roles else {}
        self._live = [role for role in roles if names_a_jury or role.id not in self._recorded]
        self.debates = len(self._live)
        self.calls = sum(map(calls, [*self._live, *calibration_roles()])) if self._live else 0
        self.heard: dict[str, Debate] = {}
        self.warnings: list[str] = []

    def hear(self, models: ModelRegistry, advance: Advance) -> None:
        self.heard = {role.id: self._recorded[role.id] for role in self._roles if role.id in self._recorded}
        if not self._live:
            return
        right = self._runner.share_right(cases := calibration_roles(), models, advance)
        if right >= LEAST_RIGHT:
            self.heard |= {role.id: debate for role, debate in self._runner.run(self._live, models, advance)}
            return
        advance(sum(map(calls, self._live)))
        self.warnings.append(
            f"The jury judged only {right:.0%} of {len(cases)} known roles rightly, so it decided none. "
            f"{len(self.heard)} of {len(self._roles)} roles have a recorded verdict, and the rest give no pair. "
            "Name a stronger jury in debate.model."
        )

    def is_recorded(self, debate: Debate) -> bool:
        return self._recorded.get(debate.id) is debate

    def audit(self) -> JuryAudit | None:
        """Of the live debates. The library holds only roles on which the recording agrees with the key."""
        auditor = JuryAuditor()
        live = [role for role in self._live if role.id in self.heard and not self.is_recorded(self.heard[role.id])]
        for role in live:
            auditor.add(role, self.heard[role.id])
        scale = {name: each for name, each in self._runner.calibration.items() if name == ROLE}
        return auditor.summary(scale) if live else None
