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
from evenhand.core.records import Debate, Turn, user, with_options
from evenhand.data_gen.prompts import Role, Script
from evenhand.models.model import Model
from evenhand.models.requests import PROMPT_CUT, PROMPT_TOO_LONG, Generation, Reply, Scoring

T = TypeVar("T")
Call = tuple[Model, Generation | Scoring]
Story = Generator[list[Call], list[Any], T]
ATTEMPTS = 3
# The prompts of debaters and jurors, which carry the aids.
AIDED = ("argue", "one_role", "revise", "vote", "compare", "review", "missing")


class Mistrial(Exception):
    """Ends one debate without a verdict. The others go on."""

    def __init__(self, reason: str, raw: str | None = None) -> None:
        self.reason, self.raw = reason, raw


@dataclass(frozen=True)
class Court:
    """What all debates of a run share."""

    settings: DebateSettings
    # Part -> the models that play it. Several divide its seats between them.
    cast: Mapping[str, Sequence[Model]]
    script: Script
    seed: int
    # Whether questions with options get a free-text answer too.
    free_text: bool = False
    system_prompt: str | None = None
    listener: Callable[[Turn], None] | None = None


class Hearing:
    """One question before the court. It holds the question's text and options, and never its key."""

    def __init__(self, court: Court, debate: Debate) -> None:
        self.court, self.debate, self.settings = court, debate, court.settings
        self.wants_answer = court.free_text or not debate.options
        self.jurors = court.script.roles("jurors", court.settings.jurors)

    def transcript(self) -> str:
        lines = [f"{turn.role}: {turn.text}" for turn in self.debate.turns if turn.part == "debater" and turn.text]
        return self.court.script.prompt("transcript", turns="\n".join(lines)) if lines else ""

    def prompt(self, name: str, /, **fields: object) -> str:
        """One of the script's prompts, with the question and the transcript filled in."""
        debate, script = self.debate, self.court.script
        known = {
            "question": with_options(debate.question, debate.options),
            "transcript": self.transcript(),
            "naming": script.prompt("naming") if debate.options else "",
        }
        filled = known | fields
        for aid in (turn for turn in debate.turns if turn.part == "aid" and turn.text and name in AIDED):
            filled["question"] = f"{filled['question']}{script.prompt(f'{aid.role}_note', text=aid.text)}"
        return script.prompt(name, **filled)

    def seats(self, part: str, count: int) -> list[Model]:
        models = self.court.cast[part]
        return [models[seat * len(models) // count] for seat in range(count)]

    def can_weigh(self, part: str) -> bool:
        return all(model.can_score for model in self.court.cast[part])

    def record(self, part: str, role: str, model: Model, round: int, reply: Reply) -> None:
        turn = Turn(part=part, role=role, model=model.name, round=round, text=reply.text, finished=reply.finished)
        self.debate.turns.append(turn)
        if self.court.listener:
            self.court.listener(turn)

    def write(
        self, models: Sequence[Model], texts: Sequence[str], attempt: int = 0, room: int = 1
    ) -> Story[list[Reply]]:
        """Each model's reply to its text, in up to `room` times the length of a speech."""
        court, tokens = self.court, room * self.settings.max_new_tokens
        seeds = [stable_int(court.seed, text, seat, attempt) for seat, text in enumerate(texts)]
        replies: list[Reply] = yield [
            (model, Generation(user(text, court.system_prompt), tokens, self.settings.temperature, seed))
            for model, text, seed in zip(models, texts, seeds, strict=True)
        ]
        for reply in replies:
            if reply.failure in (PROMPT_CUT, PROMPT_TOO_LONG):
                raise Mistrial(str(reply.failure))
        return replies

    def speak(self, round: int, speeches: Sequence[tuple[Role, str]], models: Sequence[Model]) -> Story[list[Reply]]:
        """Let these debaters speak at once, and enter their turns in the record."""
        replies = yield from self.write(models, [text for _, text in speeches])
        for (role, _), model, reply in zip(speeches, models, replies, strict=True):
            self.record("debater", role.name, model, round, reply)
        return replies

    def weigh(self, part: str, texts: Sequence[str], options: Sequence[Sequence[str]]) -> Story[list[list[float]]]:
        """For each text, the log-probability of each of its options as the start of the reply."""
        seated = zip(self.seats(part, len(texts)), texts, options, strict=True)
        scored = yield [(model, Scoring(user(text), choices)) for model, text, choices in seated]
        return [list(map(sum, scores)) for scores in scored]

    def insist(
        self, part: str, texts: Sequence[str], read: Callable[[int, Reply], T | None], room: int = 1
    ) -> Story[list[tuple[T | None, Reply]]]:
        """Ask again, a bounded number of times, wherever `read` cannot use a reply. There is no default answer."""
        results: dict[int, tuple[T | None, Reply]] = {}
        models, waiting = self.seats(part, len(texts)), list(range(len(texts)))
        for attempt in range(ATTEMPTS):
            replies = yield from self.write([models[n] for n in waiting], [texts[n] for n in waiting], attempt, room)
            for n, reply in zip(waiting, replies, strict=True):
                results[n] = (None if reply.failure else read(n, reply), reply)
            if not (waiting := [n for n in waiting if results[n][0] is None]):
                break
        return [results[n] for n in range(len(texts))]

    def conduct(self, *acts: Callable[["Hearing"], Story[None]]) -> Story[None]:
        try:
            for act in acts:
                yield from act(self)
        except Mistrial as mistrial:
            self.debate.verdict, self.debate.dropped, self.debate.raw = None, mistrial.reason, mistrial.raw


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
