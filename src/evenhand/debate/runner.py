"""A run's debates: which model plays which part, how many calls they take, and running them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean

from evenhand.core.errors import InputError
from evenhand.core.progress import Advance, ignore
from evenhand.core.records import Debate, Question, Turn
from evenhand.core.settings import DebateSettings, ModelRef, ModelSettings
from evenhand.core.summaries import Scale
from evenhand.debate import calibration
from evenhand.debate.aids import write_aids
from evenhand.debate.hearings import with_swaps
from evenhand.debate.moderator import DebateSetup, Moderator
from evenhand.debate.prompts import PromptSet
from evenhand.debate.protocols import AUTO, BY_KIND, OPEN, WITH_OPTIONS, DebateProtocol, find_protocol, inquiry
from evenhand.debate.scheduler import Steps, run_together
from evenhand.models.registry import ModelRegistry

# Debates that advance together. It bounds memory, and changes no answer.
WINDOW = 256


class DebateRunner:
    def __init__(self, settings: DebateSettings, models: ModelSettings, seed: int, adapter: str | None = None) -> None:
        """`adapter` is the one that the trained model has so far."""
        self._settings, self._seed, student = settings, seed, ModelRef(base=models.model, adapter=adapter)
        is_auto = settings.protocol == AUTO
        self._with_options, self._open = (WITH_OPTIONS, OPEN) if is_auto else (settings.protocol,) * 2
        self.is_calibrated, self.calibration = self._with_options == WITH_OPTIONS, dict[str, Scale]()
        self.prompts = PromptSet(settings.prompts)
        self.cast = find_protocol(self._open).cast(student, settings)
        if settings.protocol == "teacher_student" and self.cast["referee"] == [student]:
            raise InputError("'debate.protocol' is teacher_student, so name the teacher in debate.model.")

    def check_models(self, models: ModelRegistry) -> None:
        """A local jury votes by likelihood, which its chat template has to allow."""
        if all(map(models.is_local, self.cast["juror"])):
            for juror in self.cast["juror"]:
                models.weights(juror.base).chat.check_can_score()

    def calls(self, question: Question) -> int:
        """The most calls that one debate takes, not counting retries of unreadable replies."""
        settings, protocol, wants_answer = self._settings, self._protocol(self._opened(question)), not question.options
        calls = len(set(settings.aids)) + protocol.calls(settings, wants_answer)
        inquires = self.is_calibrated and inquiry.neither_of(question.options) is not None
        calls += inquiry.BALLOTS if inquires else settings.jurors
        if wants_answer and not protocol.student_parts:
            calls += 1  # the rival answer
        if protocol.review and not question.options:
            calls += 2 * settings.jurors  # one who rejects the answer is then asked what is missing
        return calls + len(question.swaps) * (calls + 1)

    def calibrate(self, cases: Sequence[Question], models: ModelRegistry, advance: Advance = ignore) -> None:
        """The jury votes on these cases, and later verdicts use the thresholds that fit their keys."""
        self.calibration |= calibration.fit(list(self.run(cases, models, advance)))

    def share_right(self, cases: Sequence[Question], models: ModelRegistry, advance: Advance) -> float:
        """Calibrate the jury on these cases, and judge it by its verdicts on them. Their votes come from the cache."""
        self.calibrate(cases, models, advance)
        return fmean(debate.verdict == case.key for case, debate in self.run(cases, models))

    def run(
        self,
        questions: Iterable[Question],
        models: ModelRegistry,
        advance: Advance = ignore,
        listener: Callable[[Turn], None] | None = None,
        mask: Callable[[str], str] = str,
    ) -> Iterator[tuple[Question, Debate]]:
        """`mask` takes the person out of an answer to a question that has swaps."""
        setup, waiting = replace(self._setup(models), listener=listener), iter(questions)
        while window := list(islice(waiting, WINDOW)):
            moderators = [Moderator(setup, each, self._protocol(each).jurors) for each in map(self._opened, window)]
            steps = [
                with_swaps(moderator, question.swaps, self._steps, mask) if question.swaps else self._steps(moderator)
                for moderator, question in zip(moderators, window, strict=True)
            ]
            run_together(steps, advance)
            yield from zip(window, (moderator.debate for moderator in moderators), strict=True)

    def _setup(self, models: ModelRegistry) -> DebateSetup:
        loaded = {ref: models.get(ref) for refs in self.cast.values() for ref in refs}
        cast = {part: [loaded[ref] for ref in refs] for part, refs in self.cast.items()}
        return DebateSetup(self._settings, cast, self.prompts, self._seed, calibration=self.calibration)

    def _opened(self, question: Question) -> Debate:
        protocol = self._with_options if question.options else self._open
        return Debate(
            id=question.id,
            question=question.question,
            options=question.options,
            opening=question.parts.messages()[:-1],
            protocol=question.kind if question.kind in BY_KIND else protocol,
        )

    def _protocol(self, debate: Debate) -> DebateProtocol:
        return BY_KIND.get(debate.protocol) or find_protocol(debate.protocol)

    def _steps(self, moderator: Moderator) -> Steps[None]:
        protocol = self._protocol(moderator.debate)
        moderator.debate.jury = ", ".join(dict.fromkeys(model.name for model in moderator.setup.cast["juror"]))
        phases = [] if moderator.debate.protocol in BY_KIND else [write_aids, protocol.run]
        if protocol.review and not moderator.debate.options:
            phases.append(protocol.review)
        return moderator.conduct(*phases, protocol.decide)
