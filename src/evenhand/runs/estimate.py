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
            student = costs(models.weights(recipe.model))
            teacher = costs(models.weights(jury)) if generation.debates and models.is_local(jury) else None
        except InputError:
            return None
    speeches = bool(recipe.data.questions) or recipe.debate.protocol not in (AUTO, WITH_OPTIONS)
    debates = (
        (TOKENS_OF_A_BALLOT + speeches * recipe.debate.max_new_tokens)
        * generation.debate_calls
        * teacher.seconds_a_token
        if teacher
        else 0
    )
    epochs = float(str(recipe.train.get("num_train_epochs", 1)))
    seconds = {
        "generate": generation.tokens * student.seconds_a_token + debates,
        "train": (generation.tokens + generation.ready_tokens) * student.seconds_a_token * TRAINING_PASSES * epochs,
        "eval": evaluation.usual_tokens() * student.seconds_a_token,
    }
    memory = student.memory + (teacher.memory if teacher and jury != recipe.model else 0)
    return Estimated(seconds={name: round(each) for name, each in seconds.items()}, gigabytes=round(memory / 1e9, 1))
