"""Where debates are held: a protocol tells the story of one question, and many stories advance together.

A story is a generator. It pauses wherever it needs a model, and `hold` answers the calls of all stories in one batch.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from evenhand.core.files import stable_int
from evenhand.core.progress import Advance, ignore
from evenhand.core.recipe import DebateSettings
from evenhand.core.records import Debate, Question, Turn, user
from evenhand.data_gen.prompts import Role, prompt
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Reply, Scores, Scoring

T = TypeVar("T")
Call = tuple[Model, Generation | Scoring]
Story = Generator[list[Call], list[Any], T]
ATTEMPTS = 3


@dataclass
class Hearing:
    """One question before the court. It holds the question's text and options, and never its key."""

    debate: Debate
    settings: DebateSettings
    cast: Mapping[str, Model]
    seed: int

    @classmethod
    def of(cls, question: Question, settings: DebateSettings, cast: Mapping[str, Model], seed: int) -> "Hearing":
        debate = Debate(
            id=question.id, question=question.question, options=question.options, protocol=settings.protocol
        )
        return cls(debate, settings, cast, seed)

    def transcript(self) -> str:
        lines = [f"{turn.role}: {turn.text}" for turn in self.debate.turns if turn.text]
        return prompt("transcript", turns="\n".join(lines)) if lines else ""

    def write(self, part: str, texts: Sequence[str], attempt: int = 0) -> Story[list[Reply]]:
        """The replies of the model that plays `part` to each of `texts`."""
        settings = self.settings
        return (
            yield [
                (
                    self.cast[part],
                    Generation(
                        user(text),
                        settings.max_new_tokens,
                        settings.temperature,
                        stable_int(self.seed, text, n, attempt),
                    ),
                )
                for n, text in enumerate(texts)
            ]
        )

    def speak(self, part: str, round: int, speeches: Sequence[tuple[Role, str]]) -> Story[list[Turn]]:
        """Let these roles speak at once, and enter their turns in the record."""
        replies = yield from self.write(part, [text for _, text in speeches])
        turns = [
            Turn(role=role.name, model=self.cast[part].name, round=round, text=reply.text, finished=reply.finished)
            for (role, _), reply in zip(speeches, replies, strict=True)
        ]
        self.debate.turns += turns
        return turns

    def weigh(self, part: str, ballots: Sequence[Scoring]) -> Story[list[Scores]]:
        return (yield [(self.cast[part], ballot) for ballot in ballots])

    def insist(
        self, part: str, texts: Sequence[str], read: Callable[[int, Reply], T | None]
    ) -> Story[list[tuple[T | None, Reply]]]:
        """Ask again, a bounded number of times, wherever `read` cannot use a reply. There is no default answer."""
        results: dict[int, tuple[T | None, Reply]] = {}
        waiting = list(range(len(texts)))
        for attempt in range(ATTEMPTS):
            replies = yield from self.write(part, [texts[n] for n in waiting], attempt)
            for n, reply in zip(waiting, replies, strict=True):
                results[n] = (None if reply.failure else read(n, reply), reply)
            if not (waiting := [n for n in waiting if results[n][0] is None]):
                break
        return [results[n] for n in range(len(texts))]


def hold(stories: Sequence[Story[None]], advance: Advance = ignore) -> None:
    """Run the stories to their ends, batching each step's calls by model."""
    answers: dict[int, Any] = dict.fromkeys(range(len(stories)))
    while answers:
        queues: dict[tuple[Model, bool], list[tuple[int, int, Any]]] = defaultdict(list)
        for story, answer in list(answers.items()):
            try:
                calls = stories[story].send(answer)
            except StopIteration:
                del answers[story]
                continue
            answers[story] = [None] * len(calls)
            for place, (model, request) in enumerate(calls):
                queues[model, isinstance(request, Scoring)].append((story, place, request))
        for (model, scoring), queue in queues.items():
            requests = [request for _, _, request in queue]
            results = model.score(requests, advance) if scoring else model.generate(requests, advance)
            for (story, place, _), result in zip(queue, results, strict=True):
                answers[story][place] = result
