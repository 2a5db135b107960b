"""Going through the questions in whole groups of variants, and keeping those that an adapter still gets wrong."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from evenhand.core.drops import Drops
from evenhand.core.progress import ignore
from evenhand.core.records import Question
from evenhand.data_gen.own_answers import own_choices
from evenhand.data_gen.sources.source import Source
from evenhand.debate.runner import WINDOW
from evenhand.models.model import Model

# Where pairs rest on the jury, this many twins stay to audit it on, even if the adapter so far gets them right.
AUDITED_ANYWAY = 48


def windows(questions: Iterable[Question]) -> Iterator[list[list[Question]]]:
    """About WINDOW questions at a time, in whole groups of variants."""
    window: list[list[Question]] = []
    for _, group in groupby(questions, lambda question: (question.source, question.variant_group or question.id)):
        window.append(list(group))
        if sum(map(len, window)) >= WINDOW:
            yield window
            window = []
    if window:
        yield window


def still_failed(
    questions: Iterable[Question],
    model: Model,
    sources: Mapping[str, Source],
    limit: int | None,
    needs_audit: bool,
    drop: Drops,
) -> Iterator[Question]:
    """Leave out the keyed groups that the model gets right, and spend the `limit` of debates on those that remain."""
    debated = set[str]()
    for groups in windows(questions):
        choices = own_choices(model, [q for group in groups for q in group if q.key is not None], ignore)
        for group in groups:
            answers = [(question, choices[question.id]) for question in group if question.id in choices]
            for_the_audit = needs_audit and group[0].debated and len(debated) < AUDITED_ANYWAY
            if answers and not for_the_audit and not sources[group[0].source].is_failed(answers):
                drop("the adapter so far gets its whole group right", group[0].id)
                continue
            for question in group:
                if question.source == "twins":
                    question.debated = question.twin not in debated and (limit is None or len(debated) < limit)
                    debated.update([question.twin] if question.debated else [])
                yield question
