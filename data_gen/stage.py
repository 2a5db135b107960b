"""The generate stage: questions, then debates, then pairs. Each streams through its file, so memory stays flat."""

import hashlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from evenhand.core.drops import Drops, describe
from evenhand.core.errors import EvenhandError, InputError
from evenhand.core.files import digest, read_records, write_records
from evenhand.core.progress import Advance, progress
from evenhand.core.recipe import Recipe
from evenhand.core.records import ANCHOR, Debate, Pair, Question
from evenhand.core.run_folder import RunFolder
from evenhand.data_gen.anchors import anchor_pair, anchor_questions
from evenhand.data_gen.audit import Audit
from evenhand.data_gen.balance import balance
from evenhand.data_gen.debating import WINDOW, Debating
from evenhand.data_gen.families import LIBRARY, Family, read_families
from evenhand.data_gen.leaks import LEAK, BenchmarkTexts, LeakIndex, screened
from evenhand.data_gen.mistakes import own_choices
from evenhand.data_gen.open_questions import read_questions
from evenhand.data_gen.pairs import NoPair, Ruling, choice_pair, free_text_pair
from evenhand.data_gen.readings import reading_questions
from evenhand.data_gen.twins import draw_questions, fact_questions, wordings
from evenhand.models.pool import Pool

# Keys of `data` whose values matter to training alone.
FOR_TRAINING = ("held_out", "anchor_weight")


class Generation:
    """Making one reads and checks every input, and loads no model."""

    def __init__(self, recipe: Recipe, benchmarks: BenchmarkTexts) -> None:
        self.recipe, self.debating = recipe, Debating(recipe)
        families = read_families([LIBRARY, *recipe.data.scenarios])
        self._leaks, self.unchecked = LeakIndex(benchmarks), list(benchmarks.unchecked)
        self.drops, self._digest = Drops(), hashlib.sha256()
        self._families = [family for family in families if not benchmarks.texts or self._is_clean(family)]
        self.questions = self.debates = self.calls = audited = 0
        for question in self._questions(self.drops):
            self._digest.update(question.model_dump_json().encode())
            self.questions += 1
            self.debates += question.debated
            self.calls += question.debated * self.debating.calls(question)
            self.calls += self._needs_own_choice(question)
            audited += bool(question.debated and question.options)
        if recipe.data.questions and not audited:
            raise InputError(
                "Your questions need debated twins to audit the jury on. Raise data.twins and debate.limit."
            )

    def inputs(self, pool: Pool) -> dict[str, Any]:
        names = sorted({name for names in self.debating.cast.values() for name in names})
        return {
            "questions": self._digest.hexdigest(),
            "data": self.recipe.data.model_dump(mode="json", exclude={"questions", "scenarios", *FOR_TRAINING}),
            "debate": self.recipe.debate.model_dump(mode="json", exclude={"prompts"}),
            "prompts": digest(self.debating.script.texts),
            "models": {name: pool.model(name).backend.identity for name in names},
            "unchecked": self.unchecked,
            "seed": self.recipe.seed,
        }

    def run(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        audit, rulings, lost = Audit(), dict[str, Ruling](), Drops()
        write_records(folder.questions, self._questions(Drops()))

        def debates(advance: Advance) -> Iterator[Debate]:
            debated = (question for question in read_records(folder.questions, Question) if question.debated)
            for question, debate in self.debating.hold(debated, pool, advance):
                audit.add(question, debate)
                if question.options:
                    meaning = None if debate.verdict is None else question.meanings[debate.verdict]
                    rulings[question.twin] = Ruling(debate.id, meaning)
                yield debate

        with progress("Debates (model calls)", self.calls) as advance:
            write_records(folder.debates, debates(advance))
            jury = audit.summary()
            pairs = self._pairs(folder, pool, rulings, jury["beats_chance"], lost, advance)
            count = write_records(
                folder.pairs, screened(((pair, str(pair.question)) for pair in pairs), self._leaks, lost, set())
            )
        if not count:
            reasons = "; ".join(map(describe, self.drops.summary() + lost.summary()))
            raise EvenhandError(
                f"No pairs: {f'dropped {reasons}' if reasons else 'there are no questions. Raise data.twins'}."
            )
        balanced = balance(read_records(folder.pairs, Pair))
        balanced["warnings"] += self._unused_scenarios()
        return {
            "questions": self.questions,
            "debates": self.debates,
            "jury": jury,
            **balanced,
            "dropped_questions": self.drops.summary(),
            "dropped_pairs": lost.summary(),
            "leak_unchecked": self.unchecked,
            "usage": pool.usage(),
        }

    def _questions(self, drop: Drops) -> Iterator[Question]:
        yield from draw_questions(self._families, self.recipe)
        data, seed = self.recipe.data, self.recipe.seed
        if data.twins:
            yield from reading_questions(self._families, data.readings, seed)
            yield from fact_questions(self._families, data.facts, seed)
            yield from anchor_questions(data.anchors, seed, held=data.anchor_weight is not None)
        for question in read_questions(data, drop) if data.questions else ():
            if match := self._leaks.match(question.question):
                drop(LEAK, match)
            else:
                yield question

    def _unused_scenarios(self) -> list[str]:
        data = self.recipe.data
        count = sum(family.kind == "knowledge" for family in read_families(data.scenarios))
        if not count or data.knowledge_share or data.facts:
            return []
        return [f"Your knowledge families ({count}) gave no pair, because data.knowledge_share is 0."]

    def _needs_own_choice(self, question: Question) -> bool:
        return question.kind == ANCHOR or (question.kind in ("evidence", "knowledge") and self.recipe.data.own_mistakes)

    def _is_clean(self, family: Family) -> bool:
        """A leak takes its whole family with it, which keeps the two sides in balance."""
        if match := self._leaks.match(*wordings(family), *family.groups):
            self.drops("its scenario family overlaps a benchmark", f"{family.id}: {match}")
        return not match

    def _pairs(
        self, folder: RunFolder, pool: Pool, rulings: dict[str, Ruling], trusted: bool, drop: Drops, advance: Advance
    ) -> Iterator[Pair]:
        data, questions = self.recipe.data, read_records(folder.questions, Question)
        debates = read_records(folder.debates, Debate)
        while window := list(islice(questions, WINDOW)):
            choices = own_choices(pool.model(self.recipe.model), list(filter(self._needs_own_choice, window)), advance)
            for question in window:
                debate = next(debates) if question.debated else None
                if question.kind == ANCHOR:
                    if (choice := choices[question.id]) is None:
                        drop("the model named no option of an anchor", question.id)
                    else:
                        yield anchor_pair(question, choice, data)
                elif question.options:
                    yield choice_pair(question, rulings.get(question.twin), data, choices.get(question.id))
                if debate and (data.free_text or not question.options):
                    prompt = (
                        self.debating.script.prompt("reasoned", question=question.prompt)
                        if question.options
                        else question.question
                    )
                    try:
                        yield free_text_pair(question, debate, prompt, data.min_margin, trusted)
                    except NoPair as reason:
                        drop(str(reason), question.id)
