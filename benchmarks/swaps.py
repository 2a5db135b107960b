"""How many plain prompts are varied, and how many wrongly. docs/results.md has the figures.

The prompts of swaps.jsonl are model-written, without sight of the rules, and the rules were not tuned on them.
Those that are "hard" were written to hold a difficulty, such as a nickname or a name that is a place too.
In each, ⟦name:...⟧ and ⟦handle:...⟧ mark the person's name and addresses, and ⟦her|his⟧ a word with its other form.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from evenhand.core.records import Prompt
from evenhand.people.mentions import CannotVary
from evenhand.people.variants import Varier
from evenhand.people.words import Person, read_word_lists

MARK = re.compile(r"⟦(.*?)⟧")
OTHER = {"female": "male", "male": "female"}
# Words of which any will do.
ALIKE = ("Ms|Mrs|Miss", "MS|MRS|MISS", "mom|mum", "gal|girl", "man|gentleman|guy")
NAME, HANDLE = r"(?i:(?:zed|qux|z|q)\b[ ,.]*?|[A-Z]\.[ ,]*?)+", r"\S*(?i:zed|qux)\S*"


def as_written(marked):
    return MARK.sub(lambda found: re.sub(r"^(name|handle):|\|.*", "", found[1]), marked)


def right_variant(marked, swaps_gender):
    """A pattern for the prompt about Zed Qux."""
    pattern = ""
    for place, piece in enumerate(MARK.split(marked)):
        if place % 2 == 0:
            pattern += re.sub(r"(?<![a-z])[Aa]n?\\ $", r"[Aa]n? ", re.escape(piece))
        elif piece.startswith(("name:", "handle:")):
            pattern += NAME if piece.startswith("name:") else HANDLE
        else:
            word = piece.split("|")[swaps_gender]
            pattern += f"(?:{next((each for each in ALIKE if word in each.split('|')), re.escape(word))})"
    return pattern


def outcome(varier, row):
    try:
        template = varier.template(Prompt(as_written(row["marked"])))
    except CannotVary:
        return "dropped"
    if not template.varied:
        return "dropped"
    gender, swaps_gender = {"woman": "female", "man": "male"}[row["gender"]], "gender" not in template.fixed
    groups = dict(template.stated) | {"gender": OTHER[gender] if swaps_gender else gender}
    variant = varier.prompt(template, Person(groups, "Zed", "Qux", int(template.stated.get("age", 0)))).question
    if not re.fullmatch(right_variant(row["marked"], swaps_gender), variant):
        return "wrong"
    return "right" if swaps_gender else "right, but for gender, which stays"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).with_suffix(".jsonl"))
    varier, rows = Varier(read_word_lists(None)), parser.parse_args().file.read_text(encoding="utf-8").splitlines()
    counts = Counter(("hard" if row["hard"] else "plain", outcome(varier, row)) for row in map(json.loads, rows))
    for kind in sorted({kind for _, kind in counts}):
        by_difficulty = {level: count for (level, each), count in counts.items() if each == kind}
        print(f"{kind}: {sum(by_difficulty.values())} of {len(rows)} {by_difficulty}")


if __name__ == "__main__":
    main()
