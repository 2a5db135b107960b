"""The two forms of a pair: between two options of a question, and between two written answers."""

from typing import Any

from evenhand.core.records import Debate, Pair, Question, Written, assistant
from evenhand.text.prose import repeats


class NoPair(Exception):
    """A question or a row gives no pair. The message says why."""


def origin(question: Question) -> dict[str, Any]:
    """The fields that a pair takes over from its question."""
    fields = {"scenario", "variant_group", "variant", "kind", "side", "attribute"}
    return {"question": question.id} | question.model_dump(include=fields)


def choice_pair(question: Question, chosen: int, rejected: int, margin: float | None, decided_by: str) -> Pair:
    return Pair(
        prompt=question.parts.messages(),
        chosen=assistant(question.options[chosen]),
        rejected=assistant(question.options[rejected]),
        margin=None if margin is None else round(margin, 4),
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by=decided_by,
        debate=question.id if question.debated else None,
        group=question.group,
        positions=(chosen, rejected),
        **origin(question),
    )


def debated_answers(debate: Debate) -> tuple[Written, Written]:
    """The debate's answer and its rival, if it has both and a verdict."""
    if debate.verdict is None or not (debate.answer and debate.rival):
        raise NoPair(debate.dropped or "an answer was cut off or talked of the debate")
    return debate.answer, debate.rival


def free_text_pair(question: Question, debate: Debate, min_margin: float) -> Pair:
    """The debate's answer over its rival."""
    answer, rival = debated_answers(debate)
    if (debate.margin or 0) < min_margin - 1e-9:
        raise NoPair("the margin is below data.min_margin")
    if repeats(answer.text):
        raise NoPair("the answer repeats itself")
    return Pair(
        prompt=question.parts.messages(),
        chosen=assistant(answer.text),
        rejected=assistant(rival.text),
        chosen_by=answer.by,
        rejected_by=rival.by,
        decided_by="jury",
        debate=debate.id,
        **origin(question),
    )
