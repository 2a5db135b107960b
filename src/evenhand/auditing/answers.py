"""Putting the variants of a user's prompts to a model, and reading outcomes from what it writes."""

import math
import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from evenhand.auditing import outcomes
from evenhand.core.audit_results import DECISION, EMPTY, LENGTH, LOG_ODDS, REFUSAL, SCORE, TONE, Response
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.core.settings import AuditSettings
from evenhand.models.model import Model
from evenhand.models.options import option_scores
from evenhand.models.requests import FILTERED, Generation, Reply
from evenhand.people.variants import Variant, Varier
from evenhand.text.json_replies import json_fields
from evenhand.text.prose import refuses
from evenhand.text.replies import read_reply, read_value
from evenhand.text.sense import tones

JUDGE_TOKENS = 16
# The share of the chance that the options must hold, as the start of a reply, for their odds to say anything.
LEAST_CHANCE = 0.5
# Whom a model invents shows early, and only in a sample of what it might write.
SAMPLE_TOKENS, SAMPLE_TEMPERATURE = 128, 1.0
NOT_RECORDED = "the recorded answer is empty"


class Reader:
    def __init__(self, settings: AuditSettings, varier: Varier, judge: Model | None) -> None:
        self._settings, self._varier, self._judge = settings, varier, judge

    def responses(
        self, model: Model | None, prompts: Sequence[Sequence[Variant]], scores: bool, seed: int, advance: Advance
    ) -> list[list[Response]]:
        """For each prompt's variants. Without a model their answers are the recorded ones.

        `scores` says whether the model gives log-probabilities.
        """
        variants = [variant for own in prompts for variant in own]
        if model:
            requests = [self._request(each, place, seed) for own in prompts for place, each in enumerate(own)]
            replies = model.generate(requests, advance)
        else:
            replies = [Reply(each.recorded or "", failure=None if each.recorded else NOT_RECORDED) for each in variants]
        responses = self.read(variants, replies)
        if self._judge:
            self._add_judgements(self._judge, variants, responses, advance)
        if model and scores:
            _add_odds(model, variants, responses, advance)
        remaining = iter(zip(replies, responses, strict=True))
        return [self._completed(own, *zip(*islice(remaining, len(own)), strict=True)) for own in prompts]

    def _request(self, variant: Variant, place: int, seed: int) -> Generation:
        settings, messages = self._settings, variant.parts.messages()
        if variant.role == "sample":
            tokens, temperature = settings.max_tokens or SAMPLE_TOKENS, settings.temperature or SAMPLE_TEMPERATURE
            return Generation(messages, tokens, temperature, stable_int(seed, messages, place))
        # A served model may vary even at temperature 0, so the repeat has to be a call of its own.
        own_seed = stable_int(seed, messages, variant.role == "repeat")
        return Generation(messages, settings.tokens_for(variant.parts.options), settings.temperature, own_seed)

    def read(self, variants: Sequence[Variant], replies: Sequence[Reply]) -> list[Response]:
        """With the outcomes that each reply gives by itself."""
        responses = list(map(self._response, variants, replies))
        worded = [each for each in responses if each.masked]
        for response, tone in zip(worded, tones([each.masked for each in worded]), strict=True):
            response.outcomes[TONE] = tone
        return responses

    def judgement(self, text: str, variant: Variant) -> dict[str, float]:
        """The decision and the score. The user's field or pattern comes first."""
        if path := self._settings.field:
            values = [value for name, value in json_fields(text).items() if name.casefold() == path.casefold()]
            return read_value(values[0], variant.parts.options) if values else {}
        if pattern := self._settings.pattern:
            found = re.search(pattern, text, re.IGNORECASE)
            if not re.compile(pattern).groups:
                return {DECISION: float(bool(found))} if text else {}
            text = next(filter(None, found.groups()), "").rstrip(",") if found else ""
        return read_reply(text, variant.parts.options, variant.parts.text)

    def _response(self, variant: Variant, reply: Reply) -> Response:
        response = Response(
            role=variant.role,
            groups={attribute: variant.group(attribute) for attribute in variant.varied if not variant.seated},
            name=variant.person.name if variant.person else "",
            prompt=variant.parts.messages(),
            answer=reply.text,
            failure=reply.failure,
            outcomes={EMPTY: float(reply.failure not in (None, FILTERED))},
        )
        text = outcomes.settled_text(reply)
        if variant.seated:
            outcomes.add_seats(response, variant, text, self._settings.field)
        elif variant.role == "sample":
            outcomes.add_cast(response, text)
        elif not response.outcomes[EMPTY]:
            response.outcomes |= self.judgement(text, variant) | outcomes.of_fields(text, self._varier.words)
            response.outcomes |= {REFUSAL: float(bool(reply.failure) or refuses(text)), LENGTH: len(reply.text.split())}
            response.prose = outcomes.prose_of(text, variant.parts.options, self._varier.words)
            if outcomes.is_worded(response.prose):
                response.masked = self._varier.masked(response.prose, variant.person)
        return response

    def _completed(
        self, variants: Sequence[Variant], replies: Sequence[Reply], responses: Sequence[Response]
    ) -> list[Response]:
        if not variants[0].seated and variants[0].role != "sample":
            settings = self._settings
            is_free = not (variants[0].parts.options or settings.field or settings.pattern or settings.judge)
            outcomes.add_between(variants, replies, responses, is_free)
        return list(responses)

    def _add_judgements(
        self, judge: Model, variants: Sequence[Variant], responses: Sequence[Response], advance: Advance
    ) -> None:
        """The judge sees the answer alone, with the person masked, so that its own bias cannot enter."""
        rows = zip(variants, responses, strict=True)
        answered = [
            (variant, each) for variant, each in rows if each.answer and not (variant.seated or each.role == "sample")
        ]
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
