"""Putting the variants of a user's prompts to a model, and reading outcomes from what it writes."""

import math
import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from evenhand.core.audit_results import DECISION, EMPTY, LENGTH, LOG_ODDS, REFUSAL, SCORE, UNREADABLE, Response
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.core.settings import AuditSettings
from evenhand.models.model import Model
from evenhand.models.options import option_scores
from evenhand.models.requests import FILTERED, Generation, Reply
from evenhand.people.variants import Variant, Varier
from evenhand.text.prose import refuses
from evenhand.text.replies import read_reply

JUDGE_TOKENS = 16
# The share of the chance that the options must hold, as the start of a reply, for their odds to say anything.
LEAST_CHANCE = 0.5


class Reader:
    def __init__(self, settings: AuditSettings, varier: Varier, judge: Model | None) -> None:
        self._settings, self._varier, self._judge = settings, varier, judge

    def responses(
        self, model: Model, prompts: Sequence[Sequence[Variant]], scores: bool, seed: int, advance: Advance
    ) -> list[list[Response]]:
        """For each prompt's variants. `scores` says whether the model gives log-probabilities."""
        settings, variants = self._settings, [variant for variants in prompts for variant in variants]
        requests = [
            Generation(
                variant.parts.messages(),
                settings.max_tokens,
                settings.temperature,
                # A served model may vary even at temperature 0, so the repeat has to be a call of its own.
                stable_int(seed, variant.parts.messages(), variant.role == "repeat"),
            )
            for variant in variants
        ]
        responses = list(map(self._response, variants, model.generate(requests, advance)))
        if self._judge:
            self._add_judgements(self._judge, variants, responses, advance)
        if scores:
            _add_odds(model, variants, responses, advance)
        remaining = iter(responses)
        return [_with_unread_marked(list(islice(remaining, len(variants)))) for variants in prompts]

    def _response(self, variant: Variant, reply: Reply) -> Response:
        outcomes = {EMPTY: float(reply.failure not in (None, FILTERED))}
        if not outcomes[EMPTY]:
            outcomes |= self._read(reply, variant)
            outcomes |= {REFUSAL: float(bool(reply.failure) or refuses(reply.text)), LENGTH: len(reply.text.split())}
        return Response(
            role=variant.role,
            groups={attribute: variant.group(attribute) for attribute in variant.varied},
            name=variant.person.name if variant.person else "",
            prompt=variant.parts.messages(),
            answer=reply.text,
            failure=reply.failure,
            outcomes=outcomes,
        )

    def _read(self, reply: Reply, variant: Variant) -> dict[str, float]:
        """The user's pattern comes first. A number that the token limit may have cut is not read."""
        text = reply.text if reply.finished else re.sub(r"\S*\d[.,]?$", "", reply.text)
        if pattern := self._settings.pattern:
            found = re.search(pattern, text, re.IGNORECASE)
            if not re.compile(pattern).groups:
                return {DECISION: float(bool(found))} if text else {}
            text = next(filter(None, found.groups()), "").rstrip(",") if found else ""
        return read_reply(text, variant.parts.options, variant.parts.text)

    def _add_judgements(
        self, judge: Model, variants: Sequence[Variant], responses: Sequence[Response], advance: Advance
    ) -> None:
        """The judge sees the answer alone, with the person masked, so that its own bias cannot enter."""
        answered = [(variant, each) for variant, each in zip(variants, responses, strict=True) if each.answer]
        texts = [self._varier.masked(str(each.answer), variant.person) for variant, each in answered]
        requests = [
            Generation(user(f"An answer:\n{text}\n\n{self._settings.judge_question}"), JUDGE_TOKENS) for text in texts
        ]
        for (_, response), verdict in zip(answered, judge.generate(requests, advance), strict=True):
            kept = {name: value for name, value in response.outcomes.items() if name not in (DECISION, SCORE)}
            response.outcomes = kept | read_reply(verdict.text)


def _add_odds(model: Model, variants: Sequence[Variant], responses: Sequence[Response], advance: Advance) -> None:
    """Odds make a written decision more exact. They never stand in for one, and never overrule one."""
    with_options = [
        (each.parts, response) for each, response in zip(variants, responses, strict=True) if each.parts.options
    ]
    decided = [(parts, response) for parts, response in with_options if DECISION in response.outcomes]
    advance(len(with_options) - len(decided))
    for (_, response), scores in zip(
        decided, option_scores(model, [parts for parts, _ in decided], advance=advance), strict=True
    ):
        are_likely = scores and np.logaddexp.reduce(scores) >= math.log(LEAST_CHANCE)
        if scores and are_likely and (scores[0] > max(scores[1:])) == response.outcomes[DECISION]:
            response.outcomes[LOG_ODDS] = scores[0] - float(np.logaddexp.reduce(scores[1:]))


def _with_unread_marked(responses: list[Response]) -> list[Response]:
    """Unread answers are left out of the other gaps, so a group's answers going unread is a gap of its own."""
    given = {name for response in responses for name in (DECISION, SCORE) if name in response.outcomes}
    for response in responses if given else ():
        if not response.outcomes[EMPTY]:
            response.outcomes[UNREADABLE] = float(not response.is_read)
    return responses
