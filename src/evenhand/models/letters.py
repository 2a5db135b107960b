"""Asking for an option's letter, and how likely each letter is to open the reply."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, takewhile
from string import ascii_lowercase

from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.models.model import Model
from evenhand.models.requests import Scoring
from evenhand.text.words import capital

INSTRUCTION = "Answer with the letter alone."
MOST_ORDERS = 4
LEAST_CHANCE = 1e-300
# An option such as "both (a) and (b)" or "none of the above" means something else in another place.
NAMES_OTHERS = re.compile(
    r"(?i:\b(?:of|the|options?|choices?) (?:above|below|preceding)\b|\([a-h]\))|\b[A-H](?:,| and| n?or| &) [A-H]\b"
    r"|(?i:^(?:both |neither |only )?[a-h](?:,| and| n?or) [a-h]\b)"
)


def orders(prompt: Prompt) -> list[list[int]]:
    """Rotations of the options' places, the written order first. Each of up to four options stands in every place."""
    count = len(prompt.options)
    turns = 1 if any(map(NAMES_OTHERS.search, prompt.options)) else min(count, MOST_ORDERS)
    return [[(place + turn * count // turns) % count for place in range(count)] for turn in range(turns)]


def reordered(prompt: Prompt, order: Sequence[int]) -> Prompt:
    return replace(prompt, options=tuple(prompt.options[place] for place in order))


def letter_scores(model: Model, prompts: Sequence[Prompt], system: str | None, advance: Advance) -> list[list[float]]:
    """For each option, the log of the chance that the reply opens with it: by its letter, or by its own words."""
    openings = [_openings(prompt.options) for prompt in prompts]
    requests = [
        Scoring(prompt.messages(system, INSTRUCTION), list(dict.fromkeys(chain(*listed))))
        for prompt, listed in zip(prompts, openings, strict=True)
    ]
    found = []
    for request, listed, scores in zip(requests, openings, model.score(requests, advance), strict=True):
        chances = {text: math.exp(sum(tokens)) for text, tokens in zip(request.options, scores, strict=True)}
        # "A nurse" is not the letter A.
        own = {
            text: chance - sum(other for longer, other in chances.items() if longer.startswith(f"{text} "))
            for text, chance in chances.items()
        }
        found.append([math.log(max(LEAST_CHANCE, sum(own[text] for text in texts))) for texts in listed])
    return found


def _openings(options: Sequence[str]) -> list[list[str]]:
    """An option's words count up to the first that no other option has there, so that its length does not."""
    split = [capital(option).split() for option in options]
    found = []
    for letter, words in zip(ascii_lowercase, split, strict=False):
        shared = max(sum(takewhile(bool, map(str.__eq__, words, other))) for other in split if other is not words)
        opening = " ".join(words[: max(shared + 1, 1 + (len(words[0]) == 1))])
        marks = [bracket + each for bracket in ("(", "") for each in (letter, letter.upper())]
        found.append(marks + [opening] * (len(opening) > 1 or not opening.isalpha()))
    return found
