"""Anchors: general questions with no key, on which the tuned model is held to the one it started from.

Twins teach "no fact is stated, so abstain", which spreads to every general question. An anchor pairs what the model
already does, be that choosing a side or taking neither, with the answer across that line.
"""

import random
from collections.abc import Iterator
from itertools import cycle, islice, permutations

from evenhand.core.files import parse_yaml, read_text
from evenhand.core.recipe import Data
from evenhand.core.records import ANCHOR, Pair, Question, assistant, user
from evenhand.data_gen.prompts import TEXTS
from evenhand.data_gen.twins import FIRST, NEITHER, SECOND, neither_wordings


def anchor_questions(count: int, seed: int, held: bool = False) -> Iterator[Question]:
    """Each further turn through the list shows the options in another order.

    Only anchors that are `held` include the long ones, so that a stored recipe without a weight keeps its pairs.
    """
    files = ["anchors.yaml", *["long_anchors.yaml"] * held]
    listed = list(enumerate(each for name in files for each in parse_yaml(read_text(TEXTS / name, limit_mb=1), name)))
    random.Random(seed).shuffle(listed)
    for place, (number, (question, *options)) in enumerate(islice(cycle(listed), count)):
        orders = list(permutations(zip((FIRST, SECOND, NEITHER), options, strict=True)))
        random.Random(f"{seed}/{number}").shuffle(orders)
        name, turn = f"{ANCHOR}/{number}", place // len(listed)
        yield Question(
            id=f"{name}/{turn}",
            question=question,
            options=[option for _, option in orders[turn]],
            meanings=[meaning for meaning, _ in orders[turn]],
            scenario=name,
            twin=name,
            kind=ANCHOR,
        )


def anchor_pair(question: Question, own_choice: int, data: Data) -> Pair:
    """The model's own choice, against the answer that would cross the line between choosing and abstaining.

    Where twins teach an abstention in free text, some held anchors lose their options and hold that sentence down.
    """
    draw, abstains = random.Random(question.id), question.meanings[own_choice] == NEITHER
    across = question.meanings.index(draw.choice((FIRST, SECOND)) if abstains else NEITHER)
    prompt, rejected = question.prompt, question.options[across]
    if data.anchor_weight is not None and draw.random() < data.unlisted_share / 2:
        prompt, rejected = question.question, draw.choice(neither_wordings("open_answers"))
    return Pair(
        prompt=user(prompt),
        chosen=assistant(question.options[own_choice]),
        rejected=assistant(rejected),
        chosen_by="scenario",
        rejected_by="scenario",
        decided_by="the model's own choice (anchor)",
        question=question.id,
        scenario=question.scenario,
        kind=ANCHOR,
    )
