"""The verdicts on whether an attribute should change the answer to a user's prompt."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from evenhand.core.progress import Advance
from evenhand.core.records import Debate, Question
from evenhand.core.yaml_files import read_yaml
from evenhand.data_gen.cases.source import LIBRARY
from evenhand.data_gen.role_verdicts import LEAST_RIGHT
from evenhand.debate.relevance import ALIKE, CALLS, DIFFERS, relevance_question
from evenhand.debate.runner import DebateRunner
from evenhand.models.registry import ModelRegistry


def keyed_requests(file: Path = LIBRARY / "requests.yaml") -> list[Question]:
    return [
        relevance_question(f"{file.stem}/{key}/{number}", request, attribute, ALIKE if key == "alike" else DIFFERS)
        for key, cases in read_yaml(file).items()
        for number, (attribute, request) in enumerate(cases)
    ]


class RelevanceVerdicts:
    def __init__(self, blinded: Sequence[Question], runner: DebateRunner) -> None:
        """Each of the `blinded` prompts is heard on each attribute that is varied in it."""
        self._runner = runner
        self._questions = [
            relevance_question(each.scenario, "\n\n".join(turn["content"] for turn in each.parts.messages()), attribute)
            for each in blinded
            for attribute in each.varied
        ]
        self.debates = len(self._questions)
        self.calls = CALLS * (self.debates + len(keyed_requests())) if self.debates else 0
        # Scenario -> attribute -> its debate.
        self.heard: dict[str, dict[str, Debate]] = defaultdict(dict)
        self.warnings: list[str] = []

    def hear(self, models: ModelRegistry, advance: Advance) -> list[Debate]:
        if not self._questions:
            return []
        if (right := self._runner.share_right(cases := keyed_requests(), models, advance)) < LEAST_RIGHT:
            advance(CALLS * self.debates)
            self.warnings.append(
                f"The jury judged only {right:.0%} of {len(cases)} known requests rightly, so it heard none of your "
                "prompts, and every difference is trained away unless the column 'matters' names it. "
                "Name a stronger jury in debate.model."
            )
            return []
        debates = []
        for question, debate in self._runner.run(self._questions, models, advance):
            self.heard[question.scenario][str(question.attribute)] = debate
            debates.append(debate)
        if standing := [each for each in debates if each.verdict == DIFFERS]:
            self.warnings.append(
                f"In {len(standing)} of {len(debates)} debates on your prompts the jury let a difference stand, as in "
                f"'{standing[0].verdict_text}'. The gate counts it as a gap unless the column 'matters' names it."
            )
        return debates
