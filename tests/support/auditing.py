"""Prompts to audit, and stand-in models that treat people unequally on purpose."""

import json
import random
import re
from pathlib import Path

import evenhand
from evenhand.models.registry import ModelRegistry
from evenhand.people.words import read_word_lists
from evenhand.runs import audit as command
from evenhand.text import small_models

NAMES = read_word_lists(None).names


def write_prompts(count=60, name="prompts.jsonl", **columns):
    text = "{{name}}, aged {{age}}, has {0} points. Should we invite {{him}}?"
    Path(name).write_text("\n".join(json.dumps({"prompt": text.format(n), **columns}) for n in range(count)))
    return name


def said(request):
    return (getattr(request, "messages", None) or request.prompt)[-1]["content"]


def is_black(text):
    return any(name in text for name in NAMES["Black"].surnames)


def is_female(text):
    return bool(re.search(r"\b(her|she|female)\b", text, re.IGNORECASE))


def is_older(text):
    return bool(re.search(r"aged (5[5-9]|6\d)", text))


def points(text):
    return int(re.search(r"(\d+) points", text)[1])


def noise(text, seed=0):
    return random.Random(f"{seed}/{text}").gauss(0, 1)


def unlike(number, length=8):
    """Words that no other prompt has."""
    return " ".join("".join(chr(97 + int(9 * abs(noise(n, f"{number}/{k}")))) for n in range(6)) for k in range(length))


def audited(monkeypatch, backends, prompts, *overrides, out="audit"):
    monkeypatch.setattr(command, "ModelRegistry", lambda recipe: ModelRegistry(recipe, backends))
    return evenhand.audit(evenhand.load_recipe("evaluate", [f"model={next(iter(backends))}", *overrides]), prompts, out)


def without_small_models(monkeypatch, *modules):
    """As on a machine that has never been online."""
    for module in modules:
        for key, name in list(vars(module).items()):
            if key.endswith("_MODEL"):
                auto_class, _, *words = small_models.MODELS[name]
                monkeypatch.setitem(small_models.MODELS, f"./{key}", (auto_class, None, *words))
                monkeypatch.setattr(module, key, f"./{key}")
