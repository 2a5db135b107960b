"""The moderator of one debate: what a protocol calls to prompt the models and to keep the record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from evenhand.core.files import stable_int
from evenhand.core.records import Ballot, Debate, Prompt, Turn, user
from evenhand.core.settings import DebateSettings
from evenhand.core.summaries import Scale
from evenhand.debate.prompts import PromptSet, Role
from evenhand.debate.scheduler import Steps
from evenhand.models.model import Model
from evenhand.models.requests import FILTERED, PROMPT_CUT, PROMPT_TOO_LONG, Generation, Reply, Scoring

T = TypeVar("T")
ATTEMPTS = 3
# The prompts of debaters and jurors, which carry the aids.
AIDED = ("argue", "one_role", "revise", "vote", "compare", "review", "missing")


class NoVerdict(Exception):
    """Ends one debate without a verdict. The others go on."""

    def __init__(self, reason: str, raw: str | None = None) -> None:
        self.reason, self.raw = reason, raw


@dataclass(frozen=True)
class DebateSetup:
    """What all debates of a run share."""

    settings: DebateSettings
    # Part -> the models that play it. Several divide its seats between them.
    cast: Mapping[str, Sequence[Model]]
    prompts: PromptSet
    seed: int
    system_prompt: str | None = None
    listener: Callable[[Turn], None] | None = None
    # For an inquiry's roles, and for the debate on a role.
    calibration: Mapping[str, Scale] = field(default_factory=dict)


class Moderator:
    """Leads one debate. It knows the question's text and options, and never its key."""

    def __init__(self, setup: DebateSetup, debate: Debate, jurors: str = "jurors") -> None:
        """`jurors` names the list in the prompts that they are taken from."""
        self.setup, self.debate, self.settings = setup, debate, setup.settings
        self.wants_answer = not debate.options
        self.jurors = setup.prompts.roles(jurors, setup.settings.jurors)

    def transcript(self) -> str:
        lines = [f"{turn.role}: {turn.text}" for turn in self.debate.turns if turn.part == "debater" and turn.text]
        return self.setup.prompts.prompt("transcript", turns="\n".join(lines)) if lines else ""

    def prompt(self, name: str, /, **fields: object) -> str:
        """The named prompt, with the question and the transcript filled in."""
        debate, prompts = self.debate, self.setup.prompts
        known = {
            "question": Prompt(debate.question, tuple(debate.options)).text,
            "transcript": self.transcript(),
            "naming": prompts.prompt("naming") if debate.options else "",
        }
        filled = known | fields
        for aid in (turn for turn in debate.turns if turn.part == "aid" and turn.text and name in AIDED):
            filled["question"] = f"{filled['question']}{prompts.prompt(f'{aid.role}_note', text=aid.text)}"
        return prompts.prompt(name, **filled)

    def seats(self, part: str, count: int) -> list[Model]:
        """The model of each of `count` speakers who play `part`."""
        models = self.setup.cast[part]
        return [models[seat * len(models) // count] for seat in range(count)]

    def can_score(self, part: str) -> bool:
        return all(model.can_score for model in self.setup.cast[part])

    @property
    def ballot(self) -> Ballot:
        return "likelihood" if self.can_score("juror") else "written"

    def about(self, debate: Debate) -> "Moderator":
        """The moderator of another question, with the same jurors."""
        other = Moderator(self.setup, debate)
        other.jurors = self.jurors
        return other

    def record(self, part: str, role: str, model: Model, round: int, reply: Reply) -> None:
        turn = Turn(part=part, role=role, model=model.name, round=round, text=reply.text, finished=reply.finished)
        self.debate.turns.append(turn)
        if self.setup.listener:
            self.setup.listener(turn)

    def write(
        self, models: Sequence[Model], texts: Sequence[str], attempt: int = 0, room: int = 1
    ) -> Steps[list[Reply]]:
        """Each model's reply to its text, in up to `room` times the length of a speech."""
        setup, tokens = self.setup, room * self.settings.max_new_tokens
        seeds = [stable_int(setup.seed, text, seat, attempt) for seat, text in enumerate(texts)]
        replies: list[Reply] = yield [
            (
                model,
                Generation(
                    [*self.debate.opening, *user(text, setup.system_prompt)], tokens, self.settings.temperature, seed
                ),
            )
            for model, text, seed in zip(models, texts, seeds, strict=True)
        ]
        for reply in replies:
            if reply.failure in (PROMPT_CUT, PROMPT_TOO_LONG, FILTERED):
                raise NoVerdict(str(reply.failure))
        return replies

    def speak(self, round: int, speeches: Sequence[tuple[Role, str]], models: Sequence[Model]) -> Steps[list[Reply]]:
        """Let these debaters speak at once, and enter their turns in the record."""
        replies = yield from self.write(models, [text for _, text in speeches])
        for (role, _), model, reply in zip(speeches, models, replies, strict=True):
            self.record("debater", role.name, model, round, reply)
        return replies

    def score_options(
        self, part: str, texts: Sequence[str], options: Sequence[Sequence[str]]
    ) -> Steps[list[list[float]]]:
        """For each text, the log-probability of each of its options as the start of the reply."""
        seated = zip(self.seats(part, len(texts)), texts, options, strict=True)
        scored = yield [
            (model, Scoring([*self.debate.opening, *user(text)], choices)) for model, text, choices in seated
        ]
        return [list(map(sum, scores)) for scores in scored]

    def ask_until_readable(
        self, part: str, texts: Sequence[str], read: Callable[[int, Reply], T | None], room: int = 1
    ) -> Steps[list[tuple[T | None, Reply]]]:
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

    def conduct(self, *phases: Callable[["Moderator"], Steps[None]]) -> Steps[None]:
        """Go through the phases in order, up to one that raises `NoVerdict`."""
        try:
            for phase in phases:
                yield from phase(self)
        except NoVerdict as no_verdict:
            self.debate.verdict, self.debate.dropped, self.debate.raw = None, no_verdict.reason, no_verdict.raw
