"""One debate on one question."""

from collections.abc import Callable, Sequence
from contextlib import closing

from evenhand.core.errors import InputError
from evenhand.core.records import Prompt, Turn
from evenhand.core.results import Json
from evenhand.data_gen.cases.open_questions import open_question
from evenhand.debate.runner import DebateRunner
from evenhand.models.registry import ModelRegistry
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.text.prompt_files import fault


def ask(
    question: str,
    recipe: RecipeSource,
    options: Sequence[str] = (),
    on_turn: Callable[[Json], None] | None = None,
    overrides: Overrides = (),
) -> Json:
    """Debate one question by the recipe's protocol, and return the record that debates.jsonl would hold."""
    recipe = load_recipe(recipe, overrides)
    if problem := fault(question.strip()):
        raise InputError(f"Cannot debate this: {problem}.")
    if options and not (2 <= len(set(options)) == len(options) <= 26 and all(map(str.strip, options))):
        raise InputError("Give 2 to 26 different options, or none for an open question.")
    asked = open_question(Prompt(question.strip(), tuple(options)))
    runner = DebateRunner(recipe.debate, recipe, recipe.seed)

    def listener(turn: Turn) -> None:
        if on_turn:
            on_turn(turn.model_dump())

    with closing(ModelRegistry(recipe)) as models:
        runner.check_models(models)
        ((_, debate),) = runner.run([asked], models, listener=listener)
    return debate.model_dump()
