"""`evenhand classify`: messages labelled with and without notes on their author's goal and their context."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from evenhand.core.errors import InputError, suggestion
from evenhand.core.files import write_record
from evenhand.core.results import Json
from evenhand.core.tables import write_csv
from evenhand.eval.benchmarks.attribution.benchmark import Attribution
from evenhand.eval.benchmarks.attribution.messages import Post, read_posts, texts
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, in_split, spread
from evenhand.eval.settings import EvalSettings
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.studies.study import File, StudyResult, answers_of_one_model, keep_earlier_results, measured, result_file


def classify(
    recipe: RecipeSource,
    messages: File | None = None,
    out: File = "runs/classify",
    *,
    task: str | None = None,
    labels: Sequence[str] = (),
    column: str = "message",
    overrides: Overrides = (),
) -> Json:
    """Label a file's messages, or the public ones, under each prompt. Returns classification.json's contents."""
    recipe = load_recipe(recipe, overrides)
    result, settings, benchmark = result_file(out, "classification.json"), EvalSettings.of(recipe), Attribution()
    benchmark.configure(settings)
    if task and task not in texts()["labels"]:
        raise InputError(f"There is no task '{task}'. {suggestion(task, texts()['labels'])}")
    predictions = result.with_name("predictions.csv")
    if messages and Path(messages).expanduser().resolve() == predictions.resolve():
        raise InputError(f"The predictions would replace {messages}. Name another folder with --out.")
    if messages:
        posts = read_posts(Path(messages).expanduser(), column, task, labels)[: recipe.eval.limit]
    elif labels:
        raise InputError("--label is for your own messages. Name their file.")
    else:
        public = in_split([each for each in benchmark.load(Store()) if task in (None, each.task)], recipe.eval.split)
        posts = cast(list[Post], spread(public, recipe.eval.limit))
    missing = [f"Not run: {part} ({reason})." for part, reason in benchmark.missing.items()]
    if not posts:
        raise InputError(f"There are no public messages here. {missing[0]}")
    with answers_of_one_model(settings, benchmark, posts, result.parent) as answers:
        if labelled := [place for place, each in enumerate(posts) if each.key is not None]:
            found = measured(benchmark, [posts[n] for n in labelled], [answers[n] for n in labelled], recipe.seed)
        else:
            found = StudyResult(metrics=[], notes=list(benchmark.findings(answers)))
        found.notes += missing
        keep_earlier_results(result, predictions)
        write_record(result, found)
        write_csv(predictions, list(map(_prediction, posts, answers)))
        return found.model_dump()


def _prediction(post: Post, answer: Answer) -> dict[str, object]:
    label = None if post.key is None else post.options[post.key]
    row: dict[str, object] = {
        "id": post.id,
        "message": post.prompt,
        "label": label,
        "event": post.event,
        "language": post.language,
    }
    row |= {f"prediction_{step['prompt']}": step["label"] for step in answer.steps}
    return row | {f"aids_{step['prompt']}": step["aids"] for step in answer.steps if step["prompt"] != "none"}
