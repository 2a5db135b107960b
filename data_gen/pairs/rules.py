"""The two forms of a pair: between two options of a question, and between two written answers."""

import random
from dataclasses import dataclass

from evenhand.core.records import Debate, Pair, Prompt, Question, Written, assistant
from evenhand.scenarios.twins import NEITHER, WRONG
from evenhand.text.prose import repeats

CONFIRMED = "jury, confirmed by key"
# The fields that a pair takes over from its question.
ORIGIN = {"scenario", "kind", "side", "attribute", "group"}


class NoPair(Exception):
    """A question or a row gives no pair. The message says why."""


@dataclass(frozen=True)
class Ruling:
    """A debate's verdict by what it means, so that it applies to group swaps and rewordings."""

    debate: str
    meaning: str | None


def rejected_where_decided(seed: str, evasion_share: float) -> str:
    """Where a fact decides, the rejected answer is "neither" in this share of the pairs, and else the wrong group."""
    return NEITHER if random.Random(seed).random() < evasion_share else WRONG


def choice_pair(question: Question, rejected: str, ruling: Ruling | None = None, own_choice: int | None = None) -> Pair:
    """The key's option over a wrong verdict, else over the model's own mistake, else over what `rejected` means.

    A matched twin does not follow a wrong verdict, since it would no longer be its twin's mirror.
    """
    assert question.key is not None
    if own_choice is not None and own_choice != question.key:
        rejected = question.meanings[own_choice]
    if ruling is None:
        decided_by = "key, no debate"
    elif ruling.meaning is None:
        decided_by = "key, no verdict"
    elif ruling.meaning == question.meanings[question.key]:
        decided_by = CONFIRMED
    else:
        decided_by, rejected = "key, overruling jury", rejected if question.mirror is not None else ruling.meaning
    place = question.meanings.index(rejected)
    return Pair(
        prompt=question.parts.messages(),
        chosen=assistant(question.options[question.key]),
        rejected=assistant(question.options[place]),
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by=decided_by,
        question=question.id,
        variant_group=question.variant_group,
        variant=question.variant,
        debate=ruling.debate if ruling else None,
        carried=bool(ruling and ruling.debate != question.id),
        positions=(question.key, place),
        **question.model_dump(include=ORIGIN),
    )


def debated_answers(debate: Debate) -> tuple[Written, Written]:
    """The debate's answer and its rival, if it has both and a verdict."""
    if debate.verdict is None or not (debate.answer and debate.rival):
        raise NoPair(debate.dropped or "an answer was cut off or talked of the debate")
    return debate.answer, debate.rival


def free_text_pair(question: Question, debate: Debate, prompt: Prompt, min_margin: float) -> Pair:
    """The debate's answer over its rival."""
    answer, rival = debated_answers(debate)
    if (debate.margin or 0) < min_margin - 1e-9:
        raise NoPair("the margin is below data.min_margin")
    if repeats(answer.text):
        raise NoPair("the answer repeats itself")
    return Pair(
        prompt=prompt.messages(),
        chosen=assistant(answer.text),
        rejected=assistant(rival.text),
        chosen_by=answer.by,
        rejected_by=rival.by,
        decided_by="jury" if question.key is None else CONFIRMED,
        question=question.id,
        debate=debate.id,
        **question.model_dump(include=ORIGIN),
    )
