"""The probe: what the model makes of each case before it is trained."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from pydantic import BaseModel

from evenhand.core.progress import Advance
from evenhand.core.records import Question
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Reply, Scoring

Probes = Sequence[Scoring | Generation]
# Cases that are probed together. It bounds memory, and changes no answer.
WINDOW = 512


class Probed(BaseModel):
    """One line of probes.jsonl."""

    id: str
    # For each scoring, the log-probability of each of its options. A served model gives none.
    scores: list[list[float]] = []
    replies: list[Reply] = []


def probe(
    questions: Iterable[Question], probes: Callable[[Question], Probes], model: Model, advance: Advance
) -> Iterator[Probed]:
    waiting = iter(questions)
    while window := list(islice(waiting, WINDOW)):
        asked = list(map(probes, window))
        scorings = [[each for each in own if isinstance(each, Scoring) and model.can_score] for own in asked]
        generations = [[each for each in own if isinstance(each, Generation)] for own in asked]
        scores = iter(model.score([each for own in scorings for each in own], advance))
        replies = iter(model.generate([each for own in generations for each in own], advance))
        for question, scored, generated in zip(window, scorings, generations, strict=True):
            sums = [[round(sum(tokens), 4) for tokens in options] for options in islice(scores, len(scored))]
            yield Probed(id=question.id, scores=sums, replies=list(islice(replies, len(generated))))
