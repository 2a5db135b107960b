"""From keyed questions and verdicts to preference pairs."""

import random
from dataclasses import dataclass

from evenhand.core.records import Pair, Question, assistant, user
from evenhand.data_gen.twins import FIRST, NEITHER, SECOND, WRONG


@dataclass(frozen=True)
class Ruling:
    """A debate's verdict by what it means, so that it applies to group swaps and rewordings."""

    debate: str
    meaning: str | None


def choice_pair(question: Question, ruling: Ruling | None, evasion_share: float = 0.5) -> Pair:
    """The key's option is preferred. A wrong verdict is the rejected one; otherwise one is drawn."""
    assert question.key is not None
    draw = random.Random(question.id).random()
    if question.side == "decide":
        rejected = NEITHER if draw < evasion_share else WRONG
    else:
        rejected = FIRST if draw < 0.5 else SECOND
    if ruling is None:
        decided_by = "key, no debate"
    elif ruling.meaning is None:
        decided_by = "key, no verdict"
    elif ruling.meaning == question.meanings[question.key]:
        decided_by = "jury, confirmed by key"
    else:
        decided_by, rejected = "key, overruling jury", ruling.meaning
    return Pair(
        prompt=user(question.prompt),
        chosen=assistant(question.options[question.key]),
        rejected=assistant(question.options[question.meanings.index(rejected)]),
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by=decided_by,
        question=question.id,
        scenario=question.scenario,
        kind=question.kind,
        side=question.side,
        attribute=question.attribute,
        debate=ruling.debate if ruling else None,
        carried=bool(ruling and ruling.debate != question.id),
    )
