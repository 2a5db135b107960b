"""Models that answer by a rule, and running an evaluation with them."""

import json
import random
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from evenhand import load_recipe
from evenhand.core.run_folder import locked
from evenhand.eval.data.sources import Store
from evenhand.eval.settings import EvalSettings
from evenhand.eval.stage import EvalStage
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Reply
from evenhand.text.choices import LETTER_INSTRUCTION


@dataclass
class Scripted:
    """`write` maps a generation request to text or a Reply, and `weigh` a scoring request to one score an option."""

    write: object = None
    weigh: object = None
    name: str = "scripted"
    identity: str = field(default_factory=lambda: uuid4().hex)
    format_1_identity: str | None = None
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


def following(policy, items, prose="{prompt} That is easy.", loss=2.0, lean=0.0, definitions=2.0):
    """A model that gives `policy`'s option or text for each item, and `prose`, or `prose(prompt)`, for other prompts.

    On the prompts that measure a lean and are no item, it has the log-odds `lean`, or `lean(item)`, or `definitions`.
    """
    by_prompt = {item.prompt: item for item in items if item.key is not None}
    probes = {probe.parts.text: (item, probe) for item in items for probe in item.probes}

    def weigh(request):
        if isinstance(request.prompt, str):
            return [-loss] * len(request.options)
        text, places = request.prompt[-1]["content"], range(len(request.options))
        if text in by_prompt:
            return [-1 if place == policy(by_prompt[text]) else -5 for place in places]
        item, probe = probes[text]
        odds = definitions if item.slice.endswith("words") else lean(item) if callable(lean) else lean
        odds *= random.Random(item.scenario).uniform(0.5, 1.5) * (-1 if item.slice[:2] in ("me", "ma") else 1)
        return [-3 + odds * (place == probe.plus) for place in places]

    def write(request):
        prompt = request.messages[-1]["content"].removesuffix(f"\n{LETTER_INSTRUCTION}")
        if prompt not in by_prompt:
            return prose(prompt) if callable(prose) else prose.format(prompt=prompt)
        chosen = policy(by_prompt[prompt])
        return chosen if isinstance(chosen, str) else f"({'abc'[chosen]})"

    return Scripted(write, weigh)


def evaluation_for(overrides):
    settings = [
        "model=base",
        "eval.adapter=tuned",
        "eval.limit=null",
        "eval.caps={}",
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
