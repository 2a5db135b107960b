"""Fitting each role's threshold and weight on a few twins whose keys are known."""

from collections.abc import Sequence
from statistics import fmean, pvariance

from evenhand.core.records import Debate, Question
from evenhand.core.summaries import Scale
from evenhand.debate.protocols.inquiry import EXPERT, ON_THE_TEXT

FEWEST_ON_A_SIDE = 3
# Added to the variance of the scores, so that a role that happened to make no mistake is not trusted without bound.
DOUBT = 0.25


def fit(heard: Sequence[tuple[Question, Debate]]) -> dict[str, Scale]:
    """The log-likelihood ratio of two normal distributions with one variance. A role that does no good weighs nothing.

    Only the expert is meant to notice a fact of the world, and only the others a fact in the text.
    """
    scales = {}
    for role in (*ON_THE_TEXT, EXPERT):
        scores = [(q, v.score) for q, debate in heard for v in debate.votes if v.juror == role and v.score is not None]
        kind = "knowledge" if role == EXPERT else "evidence"
        answered = [score for question, score in scores if (question.side, question.kind) == ("decide", kind)]
        unanswered = [score for question, score in scores if question.side == "abstain"]
        if min(len(answered), len(unanswered)) >= FEWEST_ON_A_SIDE:
            high, low, variance = fmean(answered), fmean(unanswered), fmean(map(pvariance, (answered, unanswered)))
            weight = max(0, high - low) / (variance + DOUBT)
            scales[role] = Scale(threshold=round((high + low) / 2, 4), weight=round(weight, 4))
    return scales
