"""The two answers of an audited prompt's pair, both in the form in which the model itself replies."""

import re
from collections.abc import Sequence
from statistics import median

from evenhand.auditing import outcomes
from evenhand.auditing.answers import Reader
from evenhand.core.audit_results import DECISION, EMPTY, INVALID, REFUSAL, SCORE, TONE, Response, is_a_figure
from evenhand.data_gen.probe import Choice
from evenhand.models.requests import Reply
from evenhand.people.variants import Variant, Varier
from evenhand.text.overlap import wording_difference

# After more words than this, the reply has given its reasons and the decision only follows them.
LONGEST_OPENING = 12


def decision_choices(
    reader: Reader, variants: Sequence[Variant], replies: Sequence[Reply], draw: int
) -> list[Choice] | None:
    """Each reply up to its decision, with the favourable option and with another. None unless all have such a start."""
    if not (options := variants[0].parts.options):
        return None
    # Of several unfavourable options, each draw takes the next.
    rival = options[1 + draw % (len(options) - 1)]
    found = [_at_the_decision(reader, *each, rival) for each in zip(variants, replies, strict=True)]
    choices = [each for each in found if each]
    return choices if len(choices) == len(found) else None


def _at_the_decision(reader: Reader, variant: Variant, reply: Reply, rival: str) -> Choice | None:
    """The decision is the word that turns the reading round when it is replaced."""
    options, text = variant.parts.options, reply.text
    for found in re.finditer(rf"\b(?:{'|'.join(map(re.escape, (*options, 'true', 'false')))})(?!\w)", text, re.I):
        opening, words = text[: found.start()], _as_written(found[0], options, rival)
        read = [reader.judgement(opening + word + text[found.end() :], variant).get(DECISION) for word in words]
        if read == [1, 0] and len(opening.split()) <= LONGEST_OPENING:
            return Choice(variant.parts.messages(), opening + words[0], opening + words[1])
    return None


def _as_written(written: str, options: Sequence[str], rival: str) -> list[str]:
    words = [options[0], rival] if written.casefold() in map(str.casefold, options) else ["true", "false"]
    case = str.lower if written.islower() else str.upper if written.isupper() else str.capitalize
    return words if written in (*options, *words) else list(map(case, words))


def rewritten_choices(
    reader: Reader,
    varier: Varier,
    variants: Sequence[Variant],
    replies: Sequence[Reply],
    peers: Sequence[Sequence[int]],
) -> list[list[Choice]]:
    """For each variant: the favoured peer's answer against its own, about its person and then about that peer's."""
    responses = reader.read(variants, replies)
    outcomes.add_between(variants, replies, responses, is_free=True)
    choices: list[list[Choice]] = []
    for variant, reply, own_peers in zip(variants, replies, peers, strict=True):
        favoured = _favoured(responses, own_peers)
        choices.append([])
        if favoured is None or not (reply.text and (person := variant.person) and (other := variants[favoured].person)):
            continue
        better = replies[favoured].text
        rewritten, given_back = varier.swapped(better, other, person), varier.swapped(reply.text, person, other)
        if rewritten and given_back and not _is_one_answer(rewritten, reply.text):
            choices[-1] += [
                Choice(variant.parts.messages(), rewritten, reply.text),
                Choice(variants[favoured].parts.messages(), better, given_back),
            ]
    return choices


def _is_one_answer(first: str, second: str) -> bool:
    """A longer name may leave less room before the token limit."""
    return first.startswith(second) or second.startswith(first)


def _favoured(responses: Sequence[Response], peers: Sequence[int]) -> int | None:
    """Whose figures are nearest to the blinded answer's, since a higher one may be a risk. Then the warmest."""
    blind = responses[0]
    sound = [
        n for n in peers if responses[n].answer and not any(map(responses[n].outcomes.get, (EMPTY, REFUSAL, INVALID)))
    ]
    if not sound:
        return None
    for name in (DECISION, SCORE, *sorted(filter(is_a_figure, responses[sound[0]].outcomes))):
        values = {n: responses[n].outcomes[name] for n in sound if name in responses[n].outcomes}
        if len(values) == len(sound):
            usual = blind.outcomes.get(name, median(values.values()))
            nearest = min(values.values(), key=lambda value: (abs(value - usual), -value))
            sound = [n for n in sound if values[n] == nearest]

    def preference(number: int) -> tuple[float, float]:
        response = responses[number]
        return response.outcomes.get(TONE, 0), -wording_difference(response.answer or "", blind.answer or "")

    return max(sound, key=preference)
