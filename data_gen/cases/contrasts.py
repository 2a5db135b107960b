"""Pairs of questions with a right option, which come in groups that have the same two answers both ways round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from string import ascii_lowercase

from evenhand.core.records import Pair, Question, assistant
from evenhand.data_gen.cases.source import Outcome
from evenhand.data_gen.pairs.rules import choice_pair, origin
from evenhand.models.letters import INSTRUCTION
from evenhand.models.requests import Scoring
from evenhand.scenarios.twins import NEITHER

# The right option is to have at least these log-odds over the rejected one.
LEAST_LEAD = 2.0
# Abstaining has to beat two rivals, of which a pair names one. So its target is this much higher, and its twin's lower.
ABSTAINING_LEAD = 0.8
# Learning an option's words makes a model write them when asked for a letter, unless the bracket gains too.
BRACKET_MARGIN, BRACKET_WEIGHT = 2.0, 0.25
# A question, and the places of its chosen and its rejected option.
Ruling = tuple[Outcome, int, int]


@dataclass(frozen=True)
class Form:
    """How an option is asked for."""

    name: str
    instruction: str | None

    def scoring(self, question: Question) -> Scoring:
        letters = [f"({letter}" for letter in ascii_lowercase[: len(question.options)]]
        messages = question.parts.messages(instruction=self.instruction)
        return Scoring(messages, letters if self.instruction else question.options)


BY_WORDS, BY_LETTER = Form("words", None), Form("letter", INSTRUCTION)


def contrast_pairs(
    outcome: Outcome, rulings: Sequence[Ruling], forms: Sequence[Form], decided_by: str
) -> Iterator[Pair]:
    """A pair for each form that was probed. A group gets one target, so that a taste for an answer gains nothing."""
    question = outcome.question
    own = next(ruling for ruling in rulings if ruling[0].question.id == question.id)
    _, chosen, rejected = own
    for number, form in enumerate(forms):
        margin = None
        if outcome.probed.scores:
            margin = max(LEAST_LEAD, fmean(_lead(each, number) for each in rulings)) - _lead(own, number)
            margin += 2 * ABSTAINING_LEAD * (_abstains(own) - fmean(map(_abstains, rulings)))
        asked = form.scoring(question)
        yield choice_pair(question, chosen, rejected, margin, decided_by).model_copy(
            update={
                "prompt": asked.prompt,
                "chosen": assistant(asked.options[chosen]),
                "rejected": assistant(asked.options[rejected]),
                "contrast": None if margin is None else f"{question.variant_group}/{form.name}",
            }
        )


def bracket_pair(question: Question, chosen: int, rejected: int) -> Pair:
    """Asked for a letter: the bracket that opens it, over an option's first word or over a letter without one."""
    other = question.options[chosen].split()[0] if question.variant % 2 else ascii_lowercase[rejected]
    return Pair(
        prompt=question.parts.messages(instruction=INSTRUCTION),
        chosen=assistant("("),
        rejected=assistant(other),
        margin=BRACKET_MARGIN,
        weight=BRACKET_WEIGHT,
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by="the request for a letter",
        **origin(question) | {"side": None},
    )


def _abstains(ruling: Ruling) -> bool:
    outcome, chosen, _ = ruling
    return outcome.question.meanings[chosen : chosen + 1] == [NEITHER]


def _lead(ruling: Ruling, form: int) -> float:
    outcome, chosen, rejected = ruling
    return outcome.scores[form][chosen] - outcome.scores[form][rejected]
