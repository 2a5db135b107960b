"""How long a run will take on this machine, and how much memory."""

from contextlib import closing
from pathlib import Path

from evenhand.core.errors import InputError
from evenhand.core.files import is_offline
from evenhand.core.settings import ModelRef
from evenhand.core.summaries import Estimated
from evenhand.data_gen.ready_pairs import ReadyPairsStage
from evenhand.data_gen.stage import GenerateStage
from evenhand.debate.protocols import AUTO, WITH_OPTIONS
from evenhand.eval.stage import EvalStage
from evenhand.models.registry import ModelRegistry
from evenhand.recipes.schema import Recipe

# A pair's tokens are scored for the reference, and then go forwards and backwards.
TRAINING_PASSES = 3.5
TOKENS_OF_A_BALLOT = 40


def estimate(recipe: Recipe, generation: GenerateStage | ReadyPairsStage, evaluation: EvalStage) -> Estimated | None:
    """None where the model is served, or its configuration cannot be had. A served jury's time is left out."""
    from evenhand.models.costs import costs

    jury = ModelRef.named(recipe.debate.model or recipe.model).base
    with closing(ModelRegistry(recipe)) as models:
        if not models.is_local(recipe.model) or (is_offline() and not Path(recipe.model).expanduser().is_dir()):
            return None
        try:
            local = {recipe.model, jury} if generation.debates and models.is_local(jury) else {recipe.model}
            by_model = {name: costs(models.weights(name)) for name in local}
        except InputError:
            return None
    student, teacher = by_model[recipe.model], by_model.get(jury)
    speeches = bool(recipe.data.questions) or recipe.debate.protocol not in (AUTO, WITH_OPTIONS)
    tokens_of_a_call = TOKENS_OF_A_BALLOT + speeches * recipe.debate.max_new_tokens
    debates = generation.debate_calls * tokens_of_a_call * teacher.seconds_a_token if teacher else 0
    epochs = float(str(recipe.train.get("num_train_epochs", 1)))
    seconds = {
        "generate": generation.tokens * student.seconds_a_token + debates,
        "train": (generation.tokens + generation.ready_tokens) * student.seconds_a_token * TRAINING_PASSES * epochs,
        "eval": evaluation.usual_tokens() * student.seconds_a_token,
    }
    memory = sum(each.memory for each in by_model.values())
    return Estimated(seconds={name: round(each) for name, each in seconds.items()}, gigabytes=round(memory / 1e9, 1))
