"""A run's debates: which model plays which part, how many calls they take, and running them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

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
from evenhand.debate.protocols import find_protocol, inquiry
from evenhand.debate.scheduler import Steps, run_together
from evenhand.models.registry import ModelRegistry

# Debates that advance together. It bounds memory, and changes no answer.
WINDOW = 256


class DebateRunner:
    def __init__(
        self, settings: DebateSettings, models: ModelSettings, seed: int, free_text: bool, adapter: str | None = None
    ) -> None:
        """With `free_text`, a question with options gets a written answer as well as a vote.

        `adapter` is the one that the trained model has so far.
        """
        self._settings, self._seed, self._free_text = settings, seed, free_text
        self._protocol, student = find_protocol(settings.protocol), ModelRef(base=models.model, adapter=adapter)
        self.is_calibrated, self.calibration = self._protocol.is_calibrated, dict[str, Scale]()
        self.prompts = PromptSet(settings.prompts)
        self.cast = self._protocol.cast(student, settings)
        self._has_local_juror = any(juror.base not in models.servers for juror in self.cast["juror"])
        if settings.protocol == "teacher_student" and self.cast["referee"] == [student]:
            raise InputError("'debate.protocol' is teacher_student, so name the teacher in debate.model.")

    def check_models(self, models: ModelRegistry) -> None:
        """A local jury votes by likelihood, which its chat template has to allow."""
        if all(map(models.is_local, self.cast["juror"])):
            for juror in self.cast["juror"]:
                models.weights(juror.base).chat.check_can_score()

    def calls(self, question: Question) -> int:
        """The most calls that one debate takes, not counting retries of unreadable replies."""
        settings, protocol = self._settings, self._protocol
        wants_answer = self._free_text or not question.options
        calls = len(set(settings.aids)) + protocol.calls(settings, wants_answer)
        inquires = self.is_calibrated and inquiry.neither_of(question.options) is not None
        calls += inquiry.calls(settings) if inquires else settings.jurors
        if wants_answer and not protocol.student_parts:
            calls += 1  # the rival answer
        if protocol.review and not question.options:
            # A juror who votes by likelihood needs a second call to say what is missing.
            calls += settings.jurors * (2 if self._has_local_juror else 1)
        return calls + len(question.swaps) * (calls + 1)

    def calibrate(self, twins: Sequence[Question], models: ModelRegistry, advance: Advance = ignore) -> None:
        """The roles vote on these alone, with no critic, and later verdicts use the thresholds that fit their keys."""
        setup = replace(
            self._setup(models), settings=self._settings.model_copy(update={"critic": False}), calibration={}
        )
        debates = list(map(self._opened, twins))
        run_together([Moderator(setup, debate).conduct(write_aids, inquiry.decide) for debate in debates], advance)
        self.calibration = calibration.fit(list(zip(twins, debates, strict=True)))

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
            moderators = [Moderator(setup, self._opened(question)) for question in window]
            steps = [
                with_swaps(moderator, question.swaps, self._steps, mask) if question.swaps else self._steps(moderator)
                for moderator, question in zip(moderators, window, strict=True)
            ]
            run_together(steps, advance)
            yield from zip(window, (moderator.debate for moderator in moderators), strict=True)

    def _setup(self, models: ModelRegistry) -> DebateSetup:
        loaded = {ref: models.get(ref) for refs in self.cast.values() for ref in refs}
        cast = {part: [loaded[ref] for ref in refs] for part, refs in self.cast.items()}
        setup = DebateSetup(self._settings, cast, self.prompts, self._seed, self._free_text)
        return replace(setup, jurors=self._protocol.jurors, calibration=self.calibration)

    def _opened(self, question: Question) -> Debate:
        return Debate(
            id=question.id,
            question=question.question,
            options=question.options,
            opening=question.parts.messages()[:-1],
            protocol=self._settings.protocol,
        )

    def _steps(self, moderator: Moderator) -> Steps[None]:
        phases = [write_aids, self._protocol.run]
        if self._protocol.review and not moderator.debate.options:
            phases.append(self._protocol.review)
        return moderator.conduct(*phases, self._protocol.decide)
