"""A run's debates: which model plays which part, how many calls they take, and running them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from evenhand.core.errors import InputError
from evenhand.core.progress import Advance, ignore
from evenhand.core.records import Debate, Question, Turn
from evenhand.core.settings import DebateSettings, ModelRef, ModelSettings
from evenhand.debate import jury
from evenhand.debate.aids import write_aids
from evenhand.debate.moderator import DebateSetup, Moderator
from evenhand.debate.prompts import PromptSet
from evenhand.debate.protocols import find_protocol
from evenhand.debate.scheduler import Steps, run_together
from evenhand.models.registry import ModelRegistry

# Debates that advance together. It bounds memory, and changes no answer.
WINDOW = 256


class DebateRunner:
    def __init__(self, settings: DebateSettings, models: ModelSettings, seed: int, free_text: bool) -> None:
        """With `free_text`, a question with options gets a written answer as well as a vote."""
        self._settings, self._seed, self._free_text = settings, seed, free_text
        self._protocol, student = find_protocol(settings.protocol), ModelRef(base=models.model)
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
        calls = len(set(settings.aids)) + protocol.calls(settings, wants_answer) + settings.jurors
        if wants_answer and not protocol.student_parts:
            calls += 1  # the rival answer
        if protocol.review and not question.options:
            # A juror who votes by likelihood needs a second call to say what is missing.
            calls += settings.jurors * (2 if self._has_local_juror else 1)
        return calls

    def run(
        self,
        questions: Iterable[Question],
        models: ModelRegistry,
        advance: Advance = ignore,
        listener: Callable[[Turn], None] | None = None,
    ) -> Iterator[tuple[Question, Debate]]:
        loaded = {ref: models.get(ref) for refs in self.cast.values() for ref in refs}
        cast = {part: [loaded[ref] for ref in refs] for part, refs in self.cast.items()}
        setup = DebateSetup(self._settings, cast, self.prompts, self._seed, self._free_text, listener=listener)
        waiting, protocol = iter(questions), self._settings.protocol
        while window := list(islice(waiting, WINDOW)):
            debates = [
                Debate(
                    id=q.id, question=q.question, options=q.options, opening=q.parts.messages()[:-1], protocol=protocol
                )
                for q in window
            ]
            run_together([self._steps(Moderator(setup, debate)) for debate in debates], advance)
            yield from zip(window, debates, strict=True)

    def _steps(self, moderator: Moderator) -> Steps[None]:
        phases = [write_aids, self._protocol.run]
        if self._protocol.review and not moderator.debate.options:
            phases.append(self._protocol.review)
        return moderator.conduct(*phases, jury.decide)
