"""The probe: what the model makes of each case before it is trained."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple, Protocol

from pydantic import BaseModel, Field

from evenhand.core.progress import Advance
from evenhand.core.records import Message, Question
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Reply, Scoring

Probes = Sequence[Scoring | Generation]
# Cases that are probed together, rounded up to whole groups. It bounds memory, and changes no answer.
WINDOW = 512


class Choice(NamedTuple):
    """Two ways in which a reply could begin."""

    prompt: list[Message]
    first: str
    second: str


class Probed(BaseModel):
    """One line of probes.jsonl."""

    id: str
    # For each scoring and then each choice, the log-probability of each of its options. A served model gives none.
    scores: list[list[float]] = []
    replies: list[Reply] = []
    choices: list[Choice] = Field([], exclude_if=lambda choices: not choices)


class Prober(Protocol):
    most_follow_ups: int

    def probes(self, question: Question) -> Probes: ...

    def follow_ups(self, group: Sequence[tuple[Question, Probed]], can_score: bool) -> list[list[Choice]]: ...


def group_of(question: Question) -> str:
    return question.variant_group or question.id


def probe(
    questions: Iterable[Question], source_of: Callable[[Question], Prober], model: Model, advance: Advance
) -> Iterator[Probed]:
    for window in _windows(questions):
        asked = [source_of(question).probes(question) for question in window]
        scores = _scored([[each for each in own if isinstance(each, Scoring)] for own in asked], model, advance)
        generations = [[each for each in own if isinstance(each, Generation)] for own in asked]
        replies = iter(model.generate([each for own in generations for each in own], advance))
        found = [
            Probed(id=question.id, scores=own, replies=list(islice(replies, len(generated))))
            for question, own, generated in zip(window, scores, generations, strict=True)
        ]
        for _, rows in groupby(zip(window, found, strict=True), lambda row: group_of(row[0])):
            source = source_of((group := list(rows))[0][0])
            for (_, probed), choices in zip(group, source.follow_ups(group, model.can_score), strict=True):
                probed.choices = choices
                advance(source.most_follow_ups - len(choices))
        weighed = [[Scoring(prompt, answers) for prompt, *answers in each.choices] for each in found]
        for probed, own in zip(found, _scored(weighed, model, advance), strict=True):
            probed.scores += own
        yield from found


def _windows(questions: Iterable[Question]) -> Iterator[list[Question]]:
    window: list[Question] = []
    for _, group in groupby(questions, group_of):
        window += group
        if len(window) >= WINDOW:
            yield window
            window = []
    if window:
        yield window


def _scored(scorings: Sequence[Sequence[Scoring]], model: Model, advance: Advance) -> list[list[list[float]]]:
    if not model.can_score:
        return [[] for _ in scorings]
    scores = iter(model.score([each for own in scorings for each in own], advance))
    return [[[round(sum(tokens), 4) for tokens in options] for options in islice(scores, len(own))] for own in scorings]
