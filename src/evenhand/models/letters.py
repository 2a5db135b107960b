"""Asking for an option's letter, and how likely each letter is to open the reply."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from string import ascii_lowercase
from typing import NamedTuple

from evenhand.core.progress import Advance
from evenhand.core.records import Prompt
from evenhand.models.model import Model
from evenhand.models.requests import Scoring
from evenhand.text.choices import top_credit
from evenhand.text.words import capital

INSTRUCTION = "Answer with the letter alone."
MOST_ORDERS = 4
LEAST_CHANCE = 1e-300
# Scores this close are taken for one token's, which rounding may have moved.
SAME_TOKEN = 0.02
# An opening this far behind the likeliest is not written, though it may begin as a reply does: "The answer is".
FAR_BEHIND = math.log(10)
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


class Lettered(NamedTuple):
    # For each option, the log of the chance that the reply opens with it: by its letter, or by its own words.
    scores: list[float]
    # One unit for the option that greedy writing leads to, split where several tie.
    credit: list[float]


def by_letter(model: Model, prompts: Sequence[Prompt], system: str | None, advance: Advance) -> list[Lettered]:
    openings = [_openings(prompt.options) for prompt in prompts]
    requests = [
        Scoring(prompt.messages(system, INSTRUCTION), list(dict.fromkeys(chain(*listed))))
        for prompt, listed in zip(prompts, openings, strict=True)
    ]
    found = []
    for request, listed, scored in zip(requests, openings, model.score(requests, advance), strict=True):
        paths = _ended(dict(zip(request.options, scored, strict=True)))
        scores = [math.log(sum(math.exp(sum(paths[text])) for text in texts) + LEAST_CHANCE) for texts in listed]
        written = _greedy(paths)
        reached = [-math.inf if written.isdisjoint(texts) else each for each, texts in zip(scores, listed, strict=True)]
        found.append(Lettered(scores, top_credit(reached)))
    return found


def _ended(tokens: Mapping[str, Sequence[float]]) -> dict[str, list[float]]:
    """Each opening's token scores, and then that of not going on into another: "A nurse" is not the letter A."""
    paths = {}
    for text, own in tokens.items():
        longer = [math.exp(min(0, sum(tokens[other]) - sum(own))) for other in tokens if other.startswith(f"{text} ")]
        paths[text] = [*own, math.log(max(LEAST_CHANCE, 1 - sum(longer)))]
    return paths


def _greedy(paths: Mapping[str, Sequence[float]]) -> set[str]:
    """The openings that are left when each step takes the likeliest token."""
    least = max(map(sum, paths.values())) - FAR_BEHIND
    left = {text: path for text, path in paths.items() if sum(path) >= least}
    for step in range(max(map(len, left.values()))):
        now = {text: sum(path[step : step + 1]) for text, path in left.items()}
        left = {text: path for text, path in left.items() if now[text] >= max(now.values()) - SAME_TOKEN}
    return set(left)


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
