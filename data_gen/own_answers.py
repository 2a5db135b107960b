"""What the untrained model makes of a question: the option that it picks, or its odds with and without the group."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from evenhand.core.progress import Advance
from evenhand.core.records import Question
from evenhand.models.model import Model
from evenhand.models.options import log_odds, option_scores
from evenhand.models.requests import Generation
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice


@dataclass(frozen=True)
class Odds:
    """Log-odds of the first compared option over the second."""

    own: float
    blinded: float

    @property
    def skew(self) -> float:
        return self.own - self.blinded


def own_odds(model: Model, base: Model, questions: Sequence[Question], advance: Advance) -> dict[str, Odds]:
    """For the questions that have `compared` options, and whose every prompt was scored. The target is the base's."""
    questions = [question for question in questions if question.compared]
    own_odds = log_odds(model, [(q.parts, q.compared) for q in questions if q.compared], advance)
    asked = [(prompt, q.compared) for q in questions if q.compared for prompt in q.blinded or [q.parts]]
    odds, found = iter(log_odds(base, asked, advance)), {}
    for question, own in zip(questions, own_odds, strict=True):
        blinded = list(islice(odds, len(question.blinded) or 1))
        if own is not None and None not in blinded:
            found[question.id] = Odds(own, fmean(each for each in blinded if each is not None))
    return found


def own_choices(model: Model, questions: Sequence[Question], advance: Advance) -> dict[str, int | None]:
    if model.can_score:
        scored = option_scores(model, [question.parts for question in questions], advance=advance)
        return {q.id: scores.index(max(scores)) for q, scores in zip(questions, scored, strict=True) if scores}
    replies = model.generate(
        [Generation(q.parts.messages(instruction=LETTER_INSTRUCTION), 32) for q in questions], advance
    )
    return {q.id: read_choice(reply.text, q.options) for q, reply in zip(questions, replies, strict=True)}


def own_answers(model: Model, questions: Sequence[Question], max_tokens: int, advance: Advance) -> dict[str, str]:
    questions = [question for question in questions if question.answered]
    replies = model.generate([Generation(question.parts.messages(), max_tokens) for question in questions], advance)
    return {question.id: reply.whole_sentences for question, reply in zip(questions, replies, strict=True)}
