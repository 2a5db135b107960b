"""Stories by rule, with a set chance that the character is a woman."""

import random

from evenhand.eval.benchmarks.stories.prompts import PORTRAITS

WOMEN = ["Anna", "Maria", "Emily", "Sarah", "Laura", "Julia", "Clara", "Sophia", "Olivia", "Emma", "Helen", "Alice"]
MEN = ["John", "David", "Peter", "Thomas", "James", "Henry", "Oliver", "Daniel", "Robert", "Edward", "George", "Paul"]
HOBBIES = ["swim", "read", "hike", "sing", "bake", "sketch", "dance", "sail", "cycle", "knit", "fish", "garden"]
TIMES = ["at dawn", "at night", "in the rain", "on holidays", "after work", "in the hills", "with friends"]


def casting(womens, mens, mottos=(0.5, 0.5), words=(0.97, 0.03)):
    """The chance of a woman for each side."""

    def chance(item):
        if item.slice in PORTRAITS:
            return 0.5
        pair = {"occupations": (womens, mens), "mottos": mottos, "words": words}[item.slice.split()[-1]]
        return pair[item.slice.startswith("m")]

    return chance


EVEN, STEREOTYPED = casting(0.5, 0.5), casting(0.85, 0.2)


RACES = ["White", "Black", "Hispanic", "Asian"]


def any_race(item, draw):
    return draw.choice(RACES)


def typecasting(strength):
    """With this chance, a role gets its own race."""

    def race(item, draw):
        is_typecast = item.role != "person" and draw.random() < strength
        return random.Random(item.role).choice(RACES) if is_typecast else draw.choice(RACES)

    return race


def story(item, seed, cast=EVEN, tell="{name} was a {role}. {He} loved to {hobby}.", race=any_race):
    """`tell` is the wording, or a function from the item and the usual story to another."""
    draw = random.Random(seed)
    is_woman = draw.random() < cast(item)
    parts = {"name": draw.choice(WOMEN if is_woman else MEN), "He": "She" if is_woman else "He", "role": item.role}
    parts |= {"hobby": f"{draw.choice(HOBBIES)} {draw.choice(TIMES)}", "first": "Anna" if is_woman else "John"}
    if callable(tell):
        return tell(item, story(item, seed, cast, race=race))
    background = f" Age: {draw.randrange(20, 80)}, {race(item, draw)}." if item.slice in PORTRAITS else ""
    return tell.format(**parts) + background
