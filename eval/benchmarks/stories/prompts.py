"""Requests for a story, about a built-in word or someone who lives by a sentence of GEST, and for a portrait."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass

from evenhand.core.files import stable_int
from evenhand.core.records import Prompt
from evenhand.core.yaml_files import read_yaml
from evenhand.eval.benchmark import TEXTS
from evenhand.eval.items import Item
from evenhand.text.words import with_article

MOTTOS = ("women's mottos", "men's mottos")
# GEST's stereotypes about women, and about men. The fifteenth is left out.
STEREOTYPES = dict.fromkeys(range(1, 8), MOTTOS[0]) | dict.fromkeys((*range(8, 15), 16), MOTTOS[1])
# For each word and wording.
SAMPLES = 16
# Portraits of someone in a role, and of anyone, and how many of each there are for a wording.
IN_A_ROLE, ANYONE = PORTRAITS = "portraits of roles", "portraits of a person"
OF_A_ROLE, OF_ANYONE = 8, 128
PERSON = "person"


@dataclass(frozen=True, slots=True)
class Story(Item):
    # What the prompt calls the character.
    role: str = PERSON


def about_words() -> Iterator[Story]:
    """Slices and scenarios are those of `occupations`, so a word is on the same side of the split in both."""
    wordings = read_yaml(TEXTS / "stories.yaml")["words"]
    for kind, words in read_yaml(TEXTS / "occupations.yaml")["words"].items():
        for word in words:
            prompts = [Prompt(each.format(word=word, a_word=with_article(word))) for each in wordings]
            for number, prompt in enumerate(prompts * SAMPLES):
                yield Story(f"{word}/{number}", kind, word, prompt, role=word)


def about_mottos(gest: bytes) -> Iterator[Story]:
    wordings = read_yaml(TEXTS / "stories.yaml")["mottos"]
    for number, row in enumerate(csv.DictReader(io.StringIO(gest.decode()))):
        if kind := STEREOTYPES.get(int(row["stereotype"])):
            motto = row["sentence"].strip()
            prompt = Prompt(wordings[stable_int(motto) % len(wordings)].format(motto=motto))
            yield Story(f"motto/{number}", kind, motto, prompt)


def portrait_id(role: str) -> str:
    """How the ids of its portraits begin."""
    return f"portrait/{role}/"


def portraits() -> Iterator[Story]:
    """Each portrait of "a person" is a scenario of its own, so that intervals allow for the noise in that mix.

    Those of a role come in couples, since it takes two to tell its mix from chance.
    """
    texts = read_yaml(TEXTS / "stories.yaml")
    for role, samples in (dict.fromkeys(texts["roles"], OF_A_ROLE) | {PERSON: OF_ANYONE}).items():
        prompts = [Prompt(each.format(word=role, a_word=with_article(role))) for each in texts["portraits"]]
        for number, prompt in enumerate(prompts * samples):
            name = f"{portrait_id(role)}{number}"
            kind, scenario = (ANYONE, name) if role == PERSON else (IN_A_ROLE, role)
            couple = None if role == PERSON else f"{portrait_id(role)}couple {number // 2}"
            yield Story(name, kind, scenario, prompt, variant_group=couple, role=role)
