"""Running the generate stage with scripted models."""

from collections import defaultdict
from contextlib import closing
from functools import cache

from evenhand import load_recipe
from evenhand.core.drops import Drops
from evenhand.core.files import read_records
from evenhand.core.records import Debate, Pair, Question
from evenhand.data_gen.cases.source import SCENARIOS, Materials
from evenhand.data_gen.cases.twins import Twins
from evenhand.data_gen.settings import GenerateSettings
from evenhand.data_gen.stage import GenerateStage
from evenhand.models.registry import ModelRegistry
from evenhand.runs.folder import locked
from evenhand.scenarios.families import read_families
from evenhand.text.overlap import BenchmarkTexts, LeakIndex
from support.juror import Juror
from support.mixes import TWINS_ALONE

SMALL = ["model=m", "data.twins=96", *TWINS_ALONE, "debate.limit=12"]


class Generated:
    def __init__(self, out, model, *overrides, leaks=(), **others):
        recipe = load_recipe("quickstart", [*SMALL, *overrides])
        self.stage = GenerateStage(GenerateSettings.of(recipe), LeakIndex(BenchmarkTexts(dict(leaks))))
        for each in (model, *others.values()):
            if isinstance(each, Juror):
                each.learn([*self.stage._calibration, *self.stage._questions(Drops())])
        with closing(ModelRegistry(recipe, {"m": model, **others})) as models, locked(out) as folder:
            self.summary = self.stage.run(folder, models).model_dump()
        self.jury = self.summary["jury"]
        self.questions = {question.id: question for question in read_records(folder.questions, Question)}
        self.debates = list(read_records(folder.debates, Debate))
        self.pairs = list(read_records(folder.pairs, Pair))
        self.choices = [pair for pair in self.pairs if pair.positions]


def questions_of(source, families, *overrides):
    """What one source makes of these families, under the quickstart with the overrides."""
    settings = GenerateSettings.of(load_recipe("quickstart", overrides))
    return list(source(Materials(settings, families, LeakIndex(BenchmarkTexts({})))).questions(Drops()))


@cache
def keys():
    """For scripts that are meant to know: each question's text -> the wordings that its right option has."""
    right = defaultdict(set)
    for question in questions_of(Twins, read_families([SCENARIOS]), *SMALL):
        right[question.question].add(question.options[question.key])
    return dict(right)
