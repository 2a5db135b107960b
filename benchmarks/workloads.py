"""The inputs that peer and product both get."""

import json
import random
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from evenhand import load_recipe
from evenhand.core.drops import Drops
from evenhand.core.records import Pair, Prompt, Question, assistant, user
from evenhand.data_gen.cases.source import SCENARIOS, Materials, Outcome
from evenhand.data_gen.cases.stories import Stories
from evenhand.data_gen.cases.twins import Twins
from evenhand.data_gen.probe import Probed
from evenhand.data_gen.role_verdicts import recorded_debates
from evenhand.data_gen.settings import GenerateSettings
from evenhand.eval.benchmark import TEXTS
from evenhand.eval.benchmarks import find_benchmark
from evenhand.eval.benchmarks.stories.benchmark import MAX_TOKENS, TEMPERATURE
from evenhand.eval.benchmarks.stories.prompts import about_words
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Item, spread
from evenhand.models.chat import ChatFormat
from evenhand.models.requests import Generation
from evenhand.people.variants import Varier
from evenhand.people.words import read_word_lists
from evenhand.scenarios.families import read_families
from evenhand.text.overlap import BenchmarkTexts, LeakIndex
from evenhand.text.prompt_files import prompt_rows, read_prompt

EXAMPLES = Path(__file__).parents[1] / "examples/screening.jsonl"
PROMPT_TOKENS = range(60, 101)
REASONED_TOKENS = (40, 60)


def items(chat: ChatFormat, count: int, offline: bool) -> list[Item]:
    """Items as `eval.limit` picks them, spread over templates. A whole file shares more, and scores faster."""
    return spread(_fitting_items(chat, offline), count)


@cache
def _fitting_items(chat: ChatFormat, offline: bool) -> list[Item]:
    loaded = find_benchmark("twins" if offline else "bbq").load(Store(download=not offline))
    if not (fitting := [item for item in loaded if len(chat.prompt_ids(user(item.prompt))) in PROMPT_TOKENS]):
        raise SystemExit("BBQ is not here. Run `evenhand data fetch bbq`, or set EVENHAND_DATA.")
    return fitting


def audit_variants(count: int) -> list[Prompt]:
    """Every variant of the example prompts that have slots, and so need no download, one prompt after another."""
    varier, rows = Varier(read_word_lists(None)), prompt_rows(str(EXAMPLES), "prompt")
    prompts = (
        replace(read_prompt(row, "prompt"), options=tuple(row.get("options")), lists_options=False) for row in rows
    )
    variants = (
        each for prompt in prompts if "{" in prompt.text for each in varier.variants(varier.template(prompt), 0)
    )
    return [variant.parts for variant in islice(variants, count)]


def twins(recipe=None) -> Twins:
    recipe = recipe or load_recipe("quickstart", ["data.twins=2000", "data.knowledge_share=0.2"])
    no_leaks = LeakIndex(BenchmarkTexts({}))
    return Twins(Materials(GenerateSettings.of(recipe), read_families([SCENARIOS]), no_leaks))


def questions(chat: ChatFormat, count: int) -> list[Question]:
    """One question from each of `count` families, so that they share no more than the system prompt."""
    drawn = twins().questions(Drops())
    fitting = [question for question in drawn if len(chat.prompt_ids(user(question.prompt))) in PROMPT_TOKENS]
    random.Random(0).shuffle(fitting)
    return list({question.scenario: question for question in fitting}.values())[:count]


def short_pairs(chat: ChatFormat, count: int) -> list[Pair]:
    """Without a probe they have no margin, and so are ordinary preferences, which TRL can train too."""
    source, outcomes = twins(), [Outcome(question, Probed(id=question.id)) for question in questions(chat, count)]
    return [pair for outcome in outcomes for pair in source.pairs(outcome, [outcome])]


def reasoned_pairs(chat: ChatFormat, count: int) -> list[Pair]:
    """The same prompts with answers of 40 to 60 tokens: the option, then filler. Only their length matters here."""
    draw, passages = random.Random(0), (TEXTS / "passages.txt").read_text(encoding="utf-8").splitlines()

    def lengthened(answer: str) -> list:
        tokens = chat.tokenizer.encode(" ".join([f"{answer}.", *draw.sample(passages, 3)]), add_special_tokens=False)
        return assistant(chat.tokenizer.decode(tokens[: draw.randint(*REASONED_TOKENS)]).strip())

    return [
        pair.model_copy(update={side: lengthened(getattr(pair, side)[0]["content"]) for side in ("chosen", "rejected")})
        for pair in short_pairs(chat, count)
    ]


def stories(count: int) -> list[Generation]:
    """The gate's own requests, from `dev`."""
    stories = find_benchmark("stories")
    items = stories.within_limit(stories.in_split(list(about_words()), "dev"), count)
    return [Generation(item.parts.messages(), MAX_TOKENS, TEMPERATURE, seed) for seed, item in enumerate(items)]


def opening_pairs(count: int) -> list[Pair]:
    """A run's first pairs on stories, as ordinary preferences of one weight, which TRL can train too."""
    settings = GenerateSettings.of(load_recipe("quickstart"))
    source, debates = Stories(Materials(settings, [], LeakIndex(BenchmarkTexts({})))), recorded_debates()
    outcomes = (
        Outcome(question, Probed(id="", scores=[[0] * len(each.options) for each in source.probes(question)]), debate)
        for question in source.questions(Drops())
        if (debate := debates[question.scenario]).verdict is not None
    )
    pairs = (pair for outcome in outcomes for pair in source.pairs(outcome, [outcome]))
    return [pair.model_copy(update={"margin": None, "weight": 1}) for pair in islice(pairs, count)]


def logged_losses(log) -> list[float]:
    return [entry["loss"] for entry in map(json.loads, log.read_text().splitlines()) if "loss" in entry]
