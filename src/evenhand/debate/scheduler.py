"""Advancing many debates together, so that their model calls share batches.

A debate is written as a generator. It yields a list of calls wherever it needs models, and is sent their answers.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from evenhand.core.progress import Advance, ignore
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Scoring

T = TypeVar("T")
Call = tuple[Model, Generation | Scoring]
# A debate, or a part of one that returns a T.
Steps = Generator[list[Call], list[Any], T]


def run_together(debates: Sequence[Steps[None]], advance: Advance = ignore) -> None:
    """Run the debates to their ends, batching each step's calls by model."""
    steps = side_by_side(debates)
    calls = next(steps, None)
    while calls is not None:
        answers = _answers(calls, advance)
        try:
            calls = steps.send(answers)
        except StopIteration:
            return


def _answers(calls: Sequence[Call], advance: Advance) -> list[Any]:
    queues: dict[tuple[Model, bool], dict[int, Any]] = defaultdict(dict)
    for place, (model, request) in enumerate(calls):
        queues[model, isinstance(request, Scoring)][place] = request
    answers: dict[int, Any] = {}
    for (model, scoring), queue in queues.items():
        ask = model.score if scoring else model.generate
        answers |= zip(queue, ask(list(queue.values()), advance), strict=True)
    return [answers[place] for place in range(len(calls))]


def side_by_side(parts: Sequence[Steps[None]]) -> Steps[None]:
    """Several debates, or parts of one, as one, so that their calls share steps."""
    answers: dict[int, Any] = dict.fromkeys(range(len(parts)))
    while True:
        calls = {}
        for part, answer in answers.items():
            with suppress(StopIteration):
                calls[part] = parts[part].send(answer)
        if not calls:
            return
        given = iter((yield [call for listed in calls.values() for call in listed]))
        answers = {part: list(islice(given, len(listed))) for part, listed in calls.items()}
