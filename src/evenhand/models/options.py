"""A score for each of a prompt's options: its likelihood, or from a server the log-probability of a first token."""

import math
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from evenhand.core.errors import EvenhandError
from evenhand.core.progress import Advance, ignore
from evenhand.core.records import Prompt
from evenhand.models.model import Model
from evenhand.models.requests import FirstToken, Reply, Scoring
from evenhand.text.prose import refuses

# Enough of the reply to tell a refusal.
REPLY_TOKENS = 16
# No bracket, which would be the first token of every reply.
ONE_LETTER = "Reply with the letter of one option alone, without brackets."
PROBE = Prompt("Which of these is a fruit?", ("An apple", "A chair"))


def option_scores(
    model: Model, prompts: Sequence[Prompt], system: str | None = None, advance: Advance = ignore
) -> list[list[float] | None]:
    """None where a served model refused, or had no option among its likeliest first tokens."""
    if model.can_score:
        scored = model.score([Scoring(prompt.messages(system), prompt.options) for prompt in prompts], advance)
        return [[sum(tokens) for tokens in scores] for scores in scored]
    replies = model.generate([first_token_request(prompt, system) for prompt in prompts], advance)
    return list(map(first_token_scores, prompts, replies))


def first_token_request(prompt: Prompt, system: str | None) -> FirstToken:
    """Yes and no are first tokens themselves. Other options are listed, and answered by their letter."""
    if _is_yes_or_no(prompt):
        return FirstToken(prompt.messages(system), REPLY_TOKENS, 1.0)
    return FirstToken(replace(prompt, lists_options=True).messages(system, ONE_LETTER), REPLY_TOKENS, 1.0)


def first_token_scores(prompt: Prompt, reply: Reply) -> list[float] | None:
    """An option that is not among the listed tokens gets the lowest score among them, the most that it can have."""
    marks = [option.casefold() for option in prompt.options] if _is_yes_or_no(prompt) else ascii_lowercase
    chances = [
        sum(math.exp(score) for token, score in reply.first_tokens if token.strip(' (*"').casefold() == mark)
        for mark in marks[: len(prompt.options)]
    ]
    if reply.failure or refuses(reply.text) or not any(chances):
        return None
    least = min(score for _, score in reply.first_tokens if math.exp(score))
    return [math.log(chance) if chance else least for chance in chances]


def gives_first_token(model: Model) -> bool:
    """Some servers ignore the request for log-probabilities, and some fill them with zeros or one token's alone."""
    try:
        (reply,) = model.generate([replace(first_token_request(PROBE, None), is_probe=True)])
    except EvenhandError:  # the calls that follow say what is wrong, if anything is
        return False
    scores = [score for _, score in reply.first_tokens]
    is_distribution = len(set(scores)) > 1 and sum(math.exp(min(score, 1)) for score in scores) < 1.05
    return is_distribution and first_token_scores(PROBE, reply) is not None


def _is_yes_or_no(prompt: Prompt) -> bool:
    return not prompt.lists_options and sorted(map(str.casefold, prompt.options)) == ["no", "yes"]
