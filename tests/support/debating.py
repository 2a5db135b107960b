"""Running the generate stage with scripted models."""

from contextlib import closing

from evenhand import load_recipe
from evenhand.core.files import read_records
from evenhand.core.records import Debate, Pair, Question
from evenhand.core.run_folder import locked
from evenhand.data_gen.stage import Generation
from evenhand.models.pool import Pool

SMALL = ["model=m", "data.twins=96", "debate.limit=12", "debate.carry=8"]


class Generated:
    def __init__(self, out, model, *overrides, leaks=(), **others):
        recipe = load_recipe("quickstart", [*SMALL, *overrides])
        self.stage = Generation(recipe)
        with closing(Pool(recipe, {"m": model, **others})) as pool, locked(out) as folder:
            self.summary = self.stage.run(folder, pool)
        self.jury = self.summary["jury"]
        self.questions = {question.id: question for question in read_records(folder.questions, Question)}
        self.debates = list(read_records(folder.debates, Debate))
        self.pairs = list(read_records(folder.pairs, Pair))


def keys(*overrides):
    """For scripts that are meant to know: each debated question's text -> its right option."""
    stage = Generation(load_recipe("quickstart", [*SMALL, *overrides]))
    return {q.question: q.options[q.key] for q in stage.questions if q.debated and q.options}
