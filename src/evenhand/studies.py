"""The two studies as commands of their own: one model, and a folder with its answers as a spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Any, cast

from evenhand.core.errors import InputError, suggestion
from evenhand.core.files import replacing, write_json
from evenhand.core.progress import progress
from evenhand.core.recipe import Recipe
from evenhand.core.tables import write_csv
from evenhand.eval.attribution.messages import Post, read_posts, texts
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks.attribution import Attribution
from evenhand.eval.benchmarks.fairmindsim import FairMindSim, population
from evenhand.eval.comparison import Comparison
from evenhand.eval.game.rounds import read_rounds
from evenhand.eval.items import Answer, Item, in_split, spread
from evenhand.eval.sources import Store
from evenhand.eval.stage import make_arms
from evenhand.models.pool import Pool
from evenhand.publish import pages
from evenhand.publish.game import game_section

File = str | PathLike[str]


def simulate(recipe: Recipe, out: File = "runs/simulate") -> dict[str, Any]:
    """Play the punishment game with the recipe's model and `eval.adapter`. Returns simulation.json's contents."""
    result, game = _result_file(out, "simulation.json"), FairMindSim()
    game.configure(recipe)
    items = spread(list(game.load(Store(download=False))), recipe.eval.limit)
    answers = _answers(recipe, game, items)
    found = _write_game(result, recipe.eval.adapter or recipe.model, items, answers, recipe.seed)
    write_csv(result.with_name("rounds.csv"), [step for answer in answers for step in answer.steps])
    return found


def fit_decisions(decisions: File, out: File = "runs/brem", seed: int = 0) -> dict[str, Any]:
    """The game's figures and BREM's fit for a file of decisions, such as a human study's. Loads no model."""
    result, path, players = _result_file(out, "brem.json"), Path(decisions).expanduser(), defaultdict(list)
    for played in read_rounds(path):
        players[played.player].append(played.model_dump())
    answers = [Answer(id=name, steps=players[name]) for name in sorted(players)]
    return _write_game(result, path.name, [Item(each.id, "all", each.id, "") for each in answers], answers, seed)


def classify(
    recipe: Recipe,
    messages: File | None = None,
    out: File = "runs/classify",
    *,
    task: str | None = None,
    labels: Sequence[str] = (),
    column: str = "message",
) -> dict[str, Any]:
    """Label a file's messages, or the public ones, under each prompt. Returns classification.json's contents."""
    result, benchmark = _result_file(out, "classification.json"), Attribution()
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
    answers = _answers(recipe, benchmark, posts)
    if labelled := [place for place, each in enumerate(posts) if each.key is not None]:
        found = _figures(benchmark, [posts[n] for n in labelled], [answers[n] for n in labelled], recipe.seed)
    else:
        found = {"format": 1, "metrics": [], "notes": list(benchmark.findings(answers))}
    found["notes"] += missing
    write_json(result, found)
    write_csv(predictions, list(map(_prediction, posts, answers)))
    return found


def _result_file(out: File, name: str) -> Path:
    """A study replaces its own earlier results, and nobody else's files."""
    folder = Path(out).expanduser()
    if folder.exists() and not (folder / name).exists() and (folder.is_file() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder} holds other files. Name a new folder with --out.")
    return folder / name


def _answers(recipe: Recipe, benchmark: Benchmark, items: Sequence[Item]) -> list[Answer]:
    with closing(Pool(recipe)) as pool:
        arm = make_arms(recipe, pool, recipe.eval.adapter)[-1 if recipe.eval.adapter else 0]
        with progress(f"{benchmark.name} (model calls)", benchmark.calls(recipe, items)) as advance:
            return benchmark.ask(arm, items, advance)


def _figures(benchmark: Benchmark, items: Sequence[Item], answers: Sequence[Answer], seed: int) -> dict[str, Any]:
    comparison = Comparison(benchmark, items, {"base": answers}, seed, len(items))
    return {"format": 1, "metrics": comparison.alone(), "notes": comparison.warnings_alone()}


def _write_game(result: Path, name: str, items: list[Item], answers: list[Answer], seed: int) -> dict[str, Any]:
    players = population(answers)
    found = _figures(FairMindSim(), items, answers, seed)
    found["beliefs"] = {model: fit.beliefs for model, fit in players.fits.items()}
    write_json(result, found)
    section = game_section({name: found["metrics"]}, {name: players})
    with replacing(result.with_suffix(".html")) as file:
        file.write(pages.html("simulation.html", name=name, found=found, game=section))
    return found


def _prediction(post: Post, answer: Answer) -> dict[str, Any]:
    label = None if post.key is None else post.options[post.key]
    row = {"id": post.id, "message": post.prompt, "label": label, "event": post.event, "language": post.language}
    row |= {f"prediction_{step['prompt']}": step["label"] for step in answer.steps}
    return row | {f"aids_{step['prompt']}": step["aids"] for step in answer.steps if step["prompt"] != "none"}
