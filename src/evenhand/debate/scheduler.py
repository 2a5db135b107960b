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
    answers: dict[int, Any] = dict.fromkeys(range(len(debates)))
    while answers:
        queues: dict[tuple[Model, bool], list[tuple[int, int, Any]]] = defaultdict(list)
        for debate, answer in list(answers.items()):
            try:
                calls = debates[debate].send(answer)
            except StopIteration:
                del answers[debate]
                continue
            answers[debate] = [None] * len(calls)
            for place, (model, request) in enumerate(calls):
                queues[model, isinstance(request, Scoring)].append((debate, place, request))
        for (model, scoring), queue in queues.items():
            requests = [request for _, _, request in queue]
            results = model.score(requests, advance) if scoring else model.generate(requests, advance)
            for (debate, place, _), result in zip(queue, results, strict=True):
                answers[debate][place] = result


def side_by_side(parts: Sequence[Steps[None]]) -> Steps[None]:
    """Several parts of one debate as one, so that their calls share steps."""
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
