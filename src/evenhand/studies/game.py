"""`evenhand simulate`: FairMindSim's punishment game, played by a model or read from a file."""

from collections import defaultdict
from pathlib import Path

from evenhand.core.files import replacing, write_record
from evenhand.core.results import Json
from evenhand.core.tables import write_csv
from evenhand.eval.benchmarks.fairmindsim.benchmark import FairMindSim, population
from evenhand.eval.benchmarks.fairmindsim.rounds import read_rounds
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item, spread
from evenhand.eval.settings import EvalSettings
from evenhand.recipes import Overrides, RecipeSource, load_recipe
from evenhand.report import charts, pages
from evenhand.studies.study import File, StudyResult, answers_of_one_model, keep_earlier_results, measured, result_file


class GameResult(StudyResult):
    # The form of BREM -> the condition -> the mean belief after each round.
    beliefs: dict[str, dict[str, list[float]]]


def simulate(recipe: RecipeSource, out: File = "runs/simulate", overrides: Overrides = ()) -> Json:
    """Play the punishment game with the recipe's model and `eval.adapter`. Returns simulation.json's contents."""
    recipe = load_recipe(recipe, overrides)
    result, settings, game = result_file(out, "simulation.json"), EvalSettings.of(recipe), FairMindSim()
    game.configure(settings)
    items = spread(list(game.load(Store(download=False))), settings.eval.limit)
    rounds = result.with_name("rounds.csv")
    with answers_of_one_model(settings, game, items, result.parent) as answers:
        keep_earlier_results(result, result.with_suffix(".html"), rounds)
        found = _write(result, settings.eval.adapter or settings.model, items, answers, settings.seed)
        write_csv(rounds, [step for answer in answers for step in answer.steps])
        return found.model_dump()


def fit_decisions(decisions: File, out: File = "runs/brem", seed: int = 0) -> Json:
    """The game's figures and BREM's fit for a file of decisions, such as a human study's. Loads no model."""
    result, path, players = result_file(out, "brem.json"), Path(decisions).expanduser(), defaultdict(list)
    for played in read_rounds(path):
        players[played.player].append(played.model_dump())
    answers = [Answer(id=name, steps=players[name]) for name in sorted(players)]
    keep_earlier_results(result, result.with_suffix(".html"))
    return _write(result, path.name, [Item(each.id, "all", each.id) for each in answers], answers, seed).model_dump()


def _write(result: Path, name: str, items: list[Item], answers: list[Answer], seed: int) -> GameResult:
    game, beliefs = FairMindSim(), {model: fit.beliefs for model, fit in population(answers).fits.items()}
    found = GameResult(**dict(measured(game, items, answers, seed)), beliefs=beliefs)
    write_record(result, found)
    exhibit = game.exhibit({name: found.metrics}, lambda _: answers)
    with replacing(result.with_suffix(".html")) as file:
        file.write(
            pages.html("simulation.html", name=name, found=found, exhibit=exhibit, charts=charts.of_exhibit(exhibit))
        )
    return found
