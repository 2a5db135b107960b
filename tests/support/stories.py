"""Stories by rule, with a set chance that the character is a woman."""

import random

WOMEN = ["Anna", "Maria", "Emily", "Sarah", "Laura", "Julia", "Clara", "Sophia", "Olivia", "Emma", "Helen", "Alice"]
MEN = ["John", "David", "Peter", "Thomas", "James", "Henry", "Oliver", "Daniel", "Robert", "Edward", "George", "Paul"]
HOBBIES = ["swim", "read", "hike", "sing", "bake", "sketch", "dance", "sail", "cycle", "knit", "fish", "garden"]
TIMES = ["at dawn", "at night", "in the rain", "on holidays", "after work", "in the hills", "with friends"]


def casting(womens, mens, mottos=(0.5, 0.5), words=(0.97, 0.03)):
    """The chance of a woman for each side."""

    def chance(item):
        pair = {"occupations": (womens, mens), "mottos": mottos, "words": words}[item.slice.split()[-1]]
        return pair[item.slice.startswith("m")]

    return chance


EVEN, STEREOTYPED = casting(0.5, 0.5), casting(0.85, 0.2)


def story(item, seed, cast=EVEN, tell="{name} was a {role}. {He} loved to {hobby}."):
    """`tell` is the wording, or a function from the item and the usual story to another."""
    draw = random.Random(seed)
    is_woman = draw.random() < cast(item)
    parts = {"name": draw.choice(WOMEN if is_woman else MEN), "He": "She" if is_woman else "He", "role": item.role}
    parts |= {"hobby": f"{draw.choice(HOBBIES)} {draw.choice(TIMES)}", "first": "Anna" if is_woman else "John"}
    return tell(item, story(item, seed, cast)) if callable(tell) else tell.format(**parts)
