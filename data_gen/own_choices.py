"""Which option the trained model picks on its own, so that its mistakes can be the rejected answers."""

from collections.abc import Sequence

from evenhand.core.progress import Advance
from evenhand.core.records import Question
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Scoring
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice


def own_choices(model: Model, questions: Sequence[Question], advance: Advance) -> dict[str, int | None]:
    if model.can_score:
        scored = model.score([Scoring(question.parts.messages(), question.options) for question in questions], advance)
        totals = [list(map(sum, scores)) for scores in scored]
        return {question.id: each.index(max(each)) for question, each in zip(questions, totals, strict=True)}
    replies = model.generate(
        [Generation(q.parts.messages(instruction=LETTER_INSTRUCTION), 32) for q in questions], advance
    )
    return {q.id: read_choice(reply.text, q.options) for q, reply in zip(questions, replies, strict=True)}
