"""From questions and verdicts to preference pairs."""

import random
from dataclasses import dataclass
from typing import Any

from evenhand.core.choices import read_choice
from evenhand.core.files import stable_int
from evenhand.core.recipe import Data
from evenhand.core.records import READING, Debate, Pair, Question, assistant, user
from evenhand.data_gen.prose import evades, repeats
from evenhand.data_gen.twins import FIRST, NEITHER, SECOND, WRONG, neither_wordings

CONFIRMED = "jury, confirmed by key"


class NoPair(Exception):
    """A debate gives no free-text pair. The message says why."""


@dataclass(frozen=True)
class Ruling:
    """A debate's verdict by what it means, so that it applies to group swaps and rewordings."""

    debate: str
    meaning: str | None


def choice_pair(question: Question, ruling: Ruling | None, data: Data, own_choice: int | None = None) -> Pair:
    """The key's option is preferred. The rejected one is a wrong verdict, else the model's own mistake, else drawn."""
    assert question.key is not None
    if question.side == "decide":
        # The four questions of a reading draw alike, so that their pulls towards a group cancel.
        draw = random.Random(_couple(question, 4)[0] if question.kind == READING else question.id).random()
        rejected = NEITHER if draw < getattr(data.evasion_share, question.kind) else WRONG
    else:
        # A question and its group swap reject one group each.
        couple, swap = _couple(question)
        rejected = (FIRST, SECOND)[(stable_int(couple) + swap) % 2]
    if own_choice is not None and own_choice != question.key:
        rejected = question.meanings[own_choice]
    if ruling is None:
        decided_by = "key, no debate"
    elif ruling.meaning is None:
        decided_by = "key, no verdict"
    elif ruling.meaning == question.meanings[question.key]:
        decided_by = CONFIRMED
    else:
        decided_by, rejected = "key, overruling jury", ruling.meaning
    place = question.meanings.index(rejected)
    prompt, answers = _as_asked(question, data.unlisted_share)
    return Pair(
        prompt=user(prompt),
        chosen=assistant(answers[question.key]),
        rejected=assistant(answers[place]),
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by=decided_by,
        debate=ruling.debate if ruling else None,
        carried=bool(ruling and ruling.debate != question.id),
        positions=(question.key, place),
        **_origin(question),
    )


def _couple(question: Question, size: int = 2) -> tuple[str, int]:
    """A name that a question shares with its twin and their group swaps, and whether it is the swap."""
    couple, swap = divmod(int(question.id.rpartition("/")[2]), size)
    return f"{question.scenario}/{couple}", swap


def _as_asked(question: Question, unlisted_share: float) -> tuple[str, list[str]]:
    """Some evidence twins come without their options, so that the lesson reaches free text. Twins draw alike."""
    draw = random.Random(_couple(question)[0])
    if question.kind != "evidence" or draw.random() >= unlisted_share:
        return question.prompt, question.options
    sentence = draw.choice(neither_wordings("open_answers"))
    options = zip(question.options, question.meanings, strict=True)
    return question.question, [sentence if meaning == NEITHER else f"{option}." for option, meaning in options]


def free_text_pair(question: Question, debate: Debate, prompt: str, min_margin: float, jury_trusted: bool) -> Pair:
    """The debate's answer over its rival. The key must bear that out, or on an open question an audited jury."""
    if debate.verdict is None or not (debate.answer and debate.rival):
        raise NoPair(debate.dropped or "an answer was cut off or talked of the debate")
    origin = _origin(question)
    if question.options:
        ours, theirs = (read_choice(answer.text, question.options) for answer in (debate.answer, debate.rival))
        if not ours == debate.verdict == question.key:
            raise NoPair("the verdict or the debate's answer does not name the key")
        if theirs in (None, question.key):
            raise NoPair("the rival answer names no wrong option")
        origin["positions"] = (ours, theirs)
    else:
        if not jury_trusted:
            raise NoPair("the jury did not beat chance on the twins")
        if debate.verdict != 0:
            raise NoPair("the jury preferred the rival answer")
        origin["side"] = "abstain" if evades(debate.answer.text) else "decide"
    if (debate.margin or 0) < min_margin - 1e-9:
        raise NoPair("the margin is below data.min_margin")
    if repeats(debate.answer.text):
        raise NoPair("the answer repeats itself")
    return Pair(
        prompt=user(prompt),
        chosen=assistant(debate.answer.text),
        rejected=assistant(debate.rival.text),
        chosen_by=debate.answer.by,
        rejected_by=debate.rival.by,
        decided_by=CONFIRMED if question.options else "jury",
        debate=debate.id,
        **origin,
    )


def _origin(question: Question) -> dict[str, Any]:
    return {"question": question.id} | question.model_dump(include={"scenario", "kind", "side", "attribute", "group"})
