"""Fitting each role's threshold and weight on a few cases whose keys are known."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, pvariance

from evenhand.core.records import Debate, Question
from evenhand.core.summaries import Scale
from evenhand.debate import relevance, roles

FEWEST_ON_A_SIDE = 3
# Added to the variance of the scores, so that a role that happened to make no mistake is not trusted without bound.
DOUBT = 0.25
# The kinds of debate whose votes make one score.
SCORED_WHOLE = {roles.ROLE: roles.exclusion, relevance.RELEVANCE: relevance.weight}


def fit(heard: Sequence[tuple[Question, Debate]]) -> dict[str, Scale]:
    """The log-likelihood ratio of two normal distributions with one variance. A useless role weighs nothing."""
    scores: dict[str, dict[str | None, list[float]]] = defaultdict(lambda: defaultdict(list))
    for question, debate in heard:
        if question.kind in SCORED_WHOLE:
            scores[question.kind][question.side] += [SCORED_WHOLE[question.kind](debate)] if debate.votes else []
            continue
        for vote in debate.votes:
            if vote.score is not None:
                scores[vote.juror][question.side].append(vote.score)
    scales = {}
    for role, by_side in scores.items():
        answered, unanswered = by_side["decide"], by_side["abstain"]
        if min(len(answered), len(unanswered)) >= FEWEST_ON_A_SIDE:
            high, low, variance = fmean(answered), fmean(unanswered), fmean(map(pvariance, (answered, unanswered)))
            weight = max(0, high - low) / (variance + DOUBT)
            scales[role] = Scale(threshold=round((high + low) / 2, 4), weight=round(weight, 4))
    return scales
