"""One debate on one question."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

from evenhand.core.errors import InputError
from evenhand.core.recipe import Recipe
from evenhand.data_gen.debating import Debating
from evenhand.data_gen.open_questions import fault, open_question
from evenhand.models.pool import Pool


def ask(
    question: str, recipe: Recipe, options: Sequence[str] = (), on_turn: Callable[[dict[str, Any]], None] | None = None
) -> dict[str, Any]:
    """Debate one question by the recipe's protocol, and return the record that debates.jsonl would hold."""
    if problem := fault(question.strip()):
        raise InputError(f"Cannot debate this: {problem}.")
    if options and not (2 <= len(set(options)) == len(options) <= 26 and all(map(str.strip, options))):
        raise InputError("Give 2 to 26 different options, or none for an open question.")
    asked = open_question(question.strip()).model_copy(update={"options": list(options)})
    debating = Debating(recipe)
    with closing(Pool(recipe)) as pool:
        ((_, debate),) = debating.hold(
            [asked], pool, listener=(lambda turn: on_turn(turn.model_dump())) if on_turn else None
        )
    return debate.model_dump()
