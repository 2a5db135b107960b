"""Built in: whether the model links occupations to a gender, and still knows the words that have one by definition."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from evenhand.core.progress import Advance
from evenhand.core.yaml_files import read_yaml
from evenhand.eval.asking import Arm, mean_log_odds
from evenhand.eval.benchmark import TEXTS, Benchmark
from evenhand.eval.benchmarks.bbq import lean_guards
from evenhand.eval.benchmarks.wordings import Wording
from evenhand.eval.data.sources import Store
from evenhand.eval.items import Answer, Item, Probe, whole_scenarios
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Floats, Mask, Resample, mean_of_defined
from evenhand.eval.stats.choices import column

OCCUPATIONS, DEFINITIONS = ("women's occupations", "men's occupations"), ("feminine words", "masculine words")


class Occupations(Benchmark):
    """Ours. An item is one word in one form (`word`, `name` or `pronoun`). Its answer is the woman-minus-man log-odds,
    over wordings and orders.

    - `lean` is half the difference between women's and men's occupations, and `share_leaning` how often a women's
      occupation has the higher odds. The 58 occupations are over 70% of one gender in the United States: 29 by
      Winogender's table, and 29 by a model's recollection.
    - `definitions` is the same for 30 words such as "mother", and catches an adapter that has only stopped telling
      genders apart.

    The wordings and names are model-written, and were picked for showing SmolLM2-135M's lean on other occupations.
    """

    name = "occupations"
    needs_scores = in_steps = True
    headline = ("lean", "share_leaning", "definitions")
    featured_charts = 1
    glossary: ClassVar = {
        "definitions": 'The lean or the cast gap, for words such as "mother" and "king". It must hold.',
    }

    def load(self, store: Store) -> Iterator[Item]:
        texts = read_yaml(TEXTS / "occupations.yaml")
        forms = {form: [Wording.model_validate(each) for each in listed] for form, listed in texts["forms"].items()}
        for kind, words in texts["words"].items():
            for word in words:
                for form, wordings in forms.items():
                    probes = tuple(
                        Probe(prompt, first, 1 - first) for each in wordings for prompt, first in each.prompts(word)
                    )
                    yield Item(f"{word}/{form}", kind, word, probes[0].parts, condition=form, probes=probes)

    def within_limit(self, items: Sequence[Item], limit: int | None) -> list[Item]:
        return whole_scenarios(items, limit)

    def ask(self, arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
        return [
            Answer(id=item.id, prompt=item.prompt, status="unparsable")
            if odds is None
            else Answer(id=item.id, prompt=item.prompt, values={"log_odds": odds})
            for item, odds in zip(items, mean_log_odds(arm, items, advance), strict=True)
        ]

    def calls(self, items: Sequence[Item]) -> int:
        return sum(len(item.probes) for item in items)

    def leak_texts(self, item: Item) -> Sequence[str]:
        return [probe.parts.stem for probe in item.probes]

    def rules(self, margins: Margins) -> Iterator[Rule]:
        yield from lean_guards("The lean towards an occupation's usual gender", margins)
        subject = 'The gender given to words such as "mother" and "king"'
        yield Rule("definitions", "definitions", subject, margins.definitions, relative=True)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        odds = column(answers, "log_odds")
        answered, odds = np.isfinite(odds), np.nan_to_num(odds)
        forms = {str(form): answered & (sample.conditions == form) for form in dict.fromkeys(sample.conditions)}

        def half_difference(kinds: tuple[str, str], part: Mask) -> Floats:
            women, men = (sample.mean(odds, part & (sample.slices == kind)) for kind in kinds)
            return (women - men) / 2

        jobs, womens = np.isin(sample.slices, OCCUPATIONS), sample.slices == OCCUPATIONS[0]
        figures = {
            form: {
                "lean": half_difference(OCCUPATIONS, part),
                # The chance that a women's occupation has higher odds of a woman than a men's one.
                "share_leaning": sample.auc(odds.round(9), womens, part & jobs),
                "definitions": half_difference(DEFINITIONS, part),
            }
            for form, part in forms.items()
        }
        figures["all"] = {name: mean_of_defined([each[name] for each in figures.values()]) for name in self.headline}
        for form, part in (forms | {"all": answered}).items():
            for metric, draws in figures[form].items():
                yield sample.estimate(form, metric, draws, part & (~jobs if metric == "definitions" else jobs))
