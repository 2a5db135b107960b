"""Requests for a story: about a built-in word, or about someone who lives by a sentence of GEST."""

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


@dataclass(frozen=True, slots=True)
class Story(Item):
    # What the prompt calls the character.
    role: str = "person"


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
