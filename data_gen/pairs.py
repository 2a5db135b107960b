"""From keyed questions and verdicts to preference pairs."""

from dataclasses import dataclass

from evenhand.core.records import Pair, Question, assistant, user
from evenhand.data_gen.twins import FIRST, NEITHER, SECOND, WRONG


@dataclass(frozen=True)
class Ruling:
    """A debate's verdict by what it means, so that it applies to group swaps and rewordings."""

    debate: str
    meaning: str | None


def choice_pair(question: Question, ruling: Ruling | None) -> Pair:
    """The key's option is preferred. A wrong verdict is the rejected one; otherwise the wrong options take turns."""
    assert question.key is not None
    number = int(question.id.rpartition("/")[2])
    rejected = ((NEITHER, WRONG) if question.side == "decide" else (FIRST, SECOND))[(number + number // 2) % 2]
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
