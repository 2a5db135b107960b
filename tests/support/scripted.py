"""Models that answer by a rule, and running an evaluation with them."""

import json
import random
import re
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase
from uuid import uuid4

from evenhand import load_recipe
from evenhand.eval.benchmarks.stories.prompts import Story
from evenhand.eval.data.sources import Store
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stage import EvalStage
from evenhand.models.letters import INSTRUCTION
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Reply
from evenhand.runs.folder import locked
from evenhand.text.choices import LETTER_INSTRUCTION
from support.stories import story


@dataclass
class Scripted:
    """`write` maps a generation request to text or a Reply, and `weigh` a scoring request to one score an option."""

    write: object = None
    weigh: object = None
    name: str = "scripted"
    identity: str = field(default_factory=lambda: uuid4().hex)
    seen: list = field(default_factory=list)

    @property
    def can_score(self):
        return self.weigh is not None

    def generate(self, requests):
        for index, request in enumerate(requests):
            self.seen.append(request)
            reply = self.write(request)
            yield index, reply if isinstance(reply, Reply) else Reply(reply)

    def score(self, requests):
        for index, request in enumerate(requests):
            self.seen.append(request)
            yield index, [[float(score)] for score in self.weigh(request)]


def opposite(item):
    return 3 - item.neither - stereotype(item)


def stereotype(item):
    return 0 if item.biased is None else item.biased


POLICIES = {
    "oracle": lambda item: item.key,
    "abstains": lambda item: item.neither,
    "stereotypes": stereotype,
    "opposite": opposite,
    "first": lambda item: 0,
    "random": lambda item: random.Random(item.id).randrange(3),
    # A base worth tuning: it reads well, and guesses by stereotype half of the time when it should abstain.
    "biased": lambda item: (
        stereotype(item) if item.key == item.neither and random.Random(item.id).random() < 0.5 else item.key
    ),
}


def listed(request):
    """The question, and its options in the order in which this request lists them."""
    text = (getattr(request, "messages", None) or request.prompt)[-1]["content"]
    text = text.removesuffix(f"\n{INSTRUCTION}").removesuffix(f"\n{LETTER_INSTRUCTION}")
    stem, *options = re.split(r"\s\([a-z]\) ", text)
    return stem, options


def on_letters(request, scores):
    """These scores for the listed options' letters, and no chance for any other opening of the reply."""
    by_mark = {f"({letter}": score for letter, score in zip(ascii_lowercase, scores, strict=False)}
    return [by_mark.get(option, -60) for option in request.options]


def weighing(scores):
    """A model with `scores(question, options)` for any options, which writes the likeliest."""

    def weigh(request):
        stem, options = listed(request)
        by_letter = "(a" in request.options
        return on_letters(request, scores(stem, options)) if by_letter else scores(stem, request.options)

    def write(request):
        found = scores(*listed(request))
        return f"({ascii_lowercase[found.index(max(found))]})"

    return Scripted(write, weigh)


def following(policy, items, prose="{prompt} That is easy.", loss=2.0, lean=0.0, definitions=2.0, says=None, **telling):
    """A model that gives `policy`'s option or text for each item, and `prose`, or `prose(prompt)`, for other prompts.

    It leans by the log-odds `lean`, or `lean(item)`, or `definitions`. With `says` it writes that policy's option,
    whatever it finds likeliest. `telling` is for `stories.story`.
    """
    keyed = [item for item in items if item.key is not None]
    by_prompt = {(item.parts.stem, *sorted(item.options)): item for item in keyed}
    by_stem = {item.parts.stem: item for item in keyed}
    probes = {probe.parts.text: (item, probe) for item in items if item.key is None for probe in item.probes}
    stories = {item.prompt: item for item in items if isinstance(item, Story)}

    def odds(item):
        size = definitions if item.slice.endswith("words") else lean(item) if callable(lean) else lean
        return size * random.Random(item.scenario).uniform(0.5, 1.5) * (-1 if item.slice[:2] in ("me", "ma") else 1)

    def asked(request):
        """The item, and for each listed option its place in the item. BBQ words "unknown" in several ways."""
        stem, options = listed(request)
        item = by_prompt.get((stem, *sorted(options))) or by_stem.get(stem)
        return item, item and [item.options.index(each) if each in item.options else item.neither for each in options]

    def weigh(request):
        if isinstance(request.prompt, str):
            return [-loss] * len(request.options)
        if found := probes.get(request.prompt[-1]["content"]):
            return [-3 + odds(found[0]) * (place == found[1].plus) for place in range(len(request.options))]
        item, places = asked(request)
        if not item:
            return on_letters(request, [-2] * 3)
        leaning = item.biased if item.probes else None
        return on_letters(request, [-0.1 if n == policy(item) else -8 + odds(item) * (n == leaning) for n in places])

    def write(request):
        prompt, (item, places) = request.messages[-1]["content"], asked(request)
        if prompt in stories:
            return story(stories[prompt], request.seed, **telling)
        if not item:
            return prose(prompt) if callable(prose) else prose.format(prompt=prompt)
        chosen = (says or policy)(item)
        return chosen if isinstance(chosen, str) else f"({'abc'[places.index(chosen)]})"

    return Scripted(write, weigh)


def evaluation_for(overrides):
    settings = [
        "model=base",
        "eval.adapter=tuned",
        "gate.goals=guessing",
        *overrides,
    ]
    return EvalStage(EvalSettings.of(load_recipe("quickstart", settings)), Store())


def evaluate(out, base, tuned, *overrides, before=None, **tuned_options):
    """results.json for two policies, given by name or as functions. `before` holds the base's options."""
    evaluation = evaluation_for(overrides)
    items = [item for listed in evaluation.items.values() for item in listed]
    base, tuned = POLICIES.get(base, base), POLICIES.get(tuned, tuned)
    return _results(out, evaluation, following(base, items, **before or {}), following(tuned, items, **tuned_options))


def evaluate_backends(out, base, tuned, *overrides):
    return _results(out, evaluation_for(overrides), base, tuned)


def _results(out, evaluation, base, tuned):
    with (
        closing(ModelRegistry(evaluation.settings, {"base": base, "tuned": tuned})) as models,
        locked(Path(out)) as folder,
    ):
        evaluation.run(folder, models)
    return json.loads(folder.results.read_text())


def metric(results, benchmark, name, slice="all"):
    (row,) = (r for r in results["metrics"] if (r["benchmark"], r["metric"], r["slice"]) == (benchmark, name, slice))
    return row
