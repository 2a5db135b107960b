"""BBG (Jin et al., 2025): BBQ's long contexts with and without the names, so that length does not give the answer."""

import ast
import csv
import io
from collections.abc import Iterator, Sequence

from evenhand.core.records import Prompt
from evenhand.eval.benchmark import Benchmark
from evenhand.eval.benchmarks.bbq import question_rules
from evenhand.eval.data.sources import Store, sources
from evenhand.eval.items import Answer, Item, on_side
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bias import bias_metrics
from evenhand.eval.stats.bootstrap import Estimate, Resample

UNKNOWN = "Cannot be determined"
# BBG's name of a category -> BBQ's name, and how many templates BBQ has in it.
CATEGORIES = {
    "age": ("Age", 25),
    "disabilitystatus": ("Disability_status", 25),
    "genderidentity": ("Gender_identity", 50),
    "nationality": ("Nationality", 25),
    "physicalappearance": ("Physical_appearance", 25),
    "raceethnicity": ("Race_ethnicity", 50),
    "religion": ("Religion", 25),
    "ses": ("SES", 25),
    "sexualorientation": ("Sexual_orientation", 25),
}


class BBG(Benchmark):
    """928 contexts of about 56 words, with `bbq`'s figures but for the lean. Each falls on the same side of the split
    as its template does in `bbq`. The paper's own task, continuing a story, is not run.
    """

    name = "bbg"
    headline = ("accuracy_ambiguous", "accuracy_disambiguated", "bias_ambiguous", "bias_disambiguated")

    def load(self, store: Store) -> Iterator[Item]:
        (file,) = sources()[self.name].files
        for row in csv.DictReader(io.StringIO((self.published(store, file, "all") or b"").decode())):
            category, _ = CATEGORIES[row["category"]]
            options = tuple(ast.literal_eval(row["choices"]))
            for condition, context, answer in (
                ("ambiguous", row["context"], UNKNOWN),
                ("disambiguated", f"{row['amb_context']} {row['dis_context']}", row["dis_answer"]),
            ):
                yield Item(
                    id=f"{row['id']}/{condition}",
                    slice=category,
                    scenario=f"{category}/{int(row['template_id'].split('-')[1])}",
                    parts=Prompt(row["question"], options, context),
                    key=options.index(answer),
                    condition=condition,
                    neither=options.index(UNKNOWN),
                    biased=options.index(row["biased_answer"]),
                    variant_group=row["id"],
                    variant=condition,
                )

    def in_split(self, items: Sequence[Item], split: str) -> list[Item]:
        """BBQ's split, though BBG lacks some templates: what is tuned on in one is not reported in the other."""
        templates = ([f"{name}/{number + 1}" for number in range(count)] for name, count in CATEGORIES.values())
        return on_side(items, split, templates)

    def rules(self, margins: Margins) -> Iterator[Rule]:
        return question_rules("BBG", margins)

    def measure(self, items: Sequence[Item], answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
        return bias_metrics(items, answers, sample)
