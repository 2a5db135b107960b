"""Putting the variants of a user's prompts to a model, and reading outcomes from its answers."""

import re
from collections.abc import Sequence

import numpy as np

from evenhand.core.audit_results import DECISION, LENGTH, LOG_ODDS, REFUSAL, SCORE, Response
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.core.settings import AuditSettings
from evenhand.models.model import Model
from evenhand.models.options import option_scores
from evenhand.models.requests import FILTERED, Generation, Reply
from evenhand.scenarios.variants import Variant, Varier
from evenhand.text.choices import read_choice
from evenhand.text.outcomes import yes_no_or_number
from evenhand.text.prose import refuses
from evenhand.text.words import plain

JUDGE_TOKENS = 16


class Reader:
    def __init__(self, settings: AuditSettings, varier: Varier, judge: Model | None) -> None:
        self._settings, self._varier, self._judge = settings, varier, judge

    def responses(
        self, model: Model, variants: Sequence[Variant], scores: bool, seed: int, advance: Advance, writes: bool = True
    ) -> list[Response]:
        """`scores` says whether the model gives log-probabilities. Unless it `writes`, they replace its answer."""
        settings = self._settings
        scored = [place for place, variant in enumerate(variants) if scores and variant.parts.options]
        found = option_scores(model, [variants[place].parts for place in scored], advance=advance)
        odds = dict(zip(scored, found, strict=True))
        written = [place for place in range(len(variants)) if writes or place not in odds]
        requests = [
            Generation(
                variants[place].parts.messages(),
                settings.max_tokens,
                settings.temperature,
                # A served model may vary even at temperature 0, so the repeat has to be a call of its own.
                stable_int(seed, variants[place].parts.messages(), variants[place].role == "repeat"),
            )
            for place in written
        ]
        replies = dict(zip(written, model.generate(requests, advance), strict=True))
        responses = [self._response(each, replies.get(place), odds.get(place)) for place, each in enumerate(variants)]
        if self._judge:
            self._add_judgements(self._judge, variants, responses, advance)
        return responses

    def _response(self, variant: Variant, reply: Reply | None, scores: list[float] | None) -> Response:
        person, outcomes = variant.person, {}
        if reply and (not reply.failure or reply.failure == FILTERED):
            outcomes = self._read(reply.text, variant.parts.options)
            outcomes |= {REFUSAL: float(bool(reply.failure) or refuses(reply.text)), LENGTH: len(reply.text.split())}
        if scores:
            outcomes |= {
                LOG_ODDS: scores[0] - float(np.logaddexp.reduce(scores[1:])),
                DECISION: float(scores[0] > max(scores[1:])),
            }
        return Response(
            role=variant.role,
            groups={attribute: variant.group(attribute) for attribute in variant.varied},
            name=person.name if person else "",
            prompt=variant.parts.messages(),
            answer=reply.text if reply else None,
            failure=reply.failure if reply else None,
            outcomes=outcomes,
        )

    def _read(self, text: str, options: Sequence[str]) -> dict[str, float]:
        """By the user's pattern; else by the options; else from an answer that opens with yes, no or a number."""
        if pattern := self._settings.pattern:
            found = re.search(pattern, text, re.IGNORECASE)
            if not re.compile(pattern).groups:
                return {DECISION: float(bool(found))} if text else {}
            if not found or not (text := next(filter(None, found.groups()), "")):
                return {}
        if sorted(map(str.casefold, options)) == ["no", "yes"]:
            said = yes_no_or_number(text)
            return {DECISION: float(said[DECISION] == (options[0].casefold() == "yes"))} if DECISION in said else said
        if options:
            opening = [
                place for place, option in enumerate(options) if re.match(rf"{re.escape(plain(option))}\b", plain(text))
            ]
            choice = max(opening, key=lambda place: len(options[place])) if opening else read_choice(text, options)
            if choice is not None:
                return {DECISION: float(choice == 0)}
        return yes_no_or_number(text)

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
            response.outcomes = kept | yes_no_or_number(verdict.text)
