"""Running the generate stage with scripted models."""

from collections import defaultdict
from contextlib import closing
from functools import cache

from evenhand import load_recipe
from evenhand.core.files import read_records
from evenhand.core.records import Debate, Pair, Question
from evenhand.core.run_folder import locked
from evenhand.data_gen.families import LIBRARY, read_families
from evenhand.data_gen.leaks import BenchmarkTexts
from evenhand.data_gen.stage import Generation
from evenhand.data_gen.twins import twin_questions
from evenhand.models.pool import Pool
from support.mixes import TWINS_ALONE

SMALL = ["model=m", "data.twins=96", *TWINS_ALONE, "debate.limit=12", "debate.carry=8"]


class Generated:
    def __init__(self, out, model, *overrides, leaks=(), **others):
        recipe = load_recipe("quickstart", [*SMALL, *overrides])
        self.stage = Generation(recipe, BenchmarkTexts(dict(leaks)))
        with closing(Pool(recipe, {"m": model, **others})) as pool, locked(out) as folder:
            self.summary = self.stage.run(folder, pool)
        self.jury = self.summary["jury"]
        self.questions = {question.id: question for question in read_records(folder.questions, Question)}
        self.debates = list(read_records(folder.debates, Debate))
        self.pairs = list(read_records(folder.pairs, Pair))


@cache
def keys():
    """For scripts that are meant to know: each question's text -> the wordings that its right option has."""
    right = defaultdict(set)
    for family in read_families([LIBRARY]):
        for question in twin_questions(family, 8, seed=0, aside_share=0):
            right[question.question].add(question.options[question.key])
    return dict(right)
