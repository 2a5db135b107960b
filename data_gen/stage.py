"""The generate stage: questions, then debates, then pairs."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from evenhand.core.errors import EvenhandError
from evenhand.core.files import digest, read_records, write_records
from evenhand.core.progress import progress
from evenhand.core.recipe import Recipe
from evenhand.core.records import Debate, Pair, Question
from evenhand.core.run_folder import RunFolder
from evenhand.data_gen.court import Hearing, hold
from evenhand.data_gen.families import LIBRARY, read_families
from evenhand.data_gen.jury import Audit
from evenhand.data_gen.pairs import Ruling, choice_pair
from evenhand.data_gen.protocols import find_protocol
from evenhand.data_gen.twins import draw_questions
from evenhand.models.pool import Pool

# Debates that advance together. It bounds memory, and does not change any answer.
WINDOW = 256


class Generation:
    """Making one reads and checks every input, and loads no model."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.protocol = find_protocol(recipe.debate.protocol)
        self.questions = list(draw_questions(read_families([LIBRARY, *recipe.data.scenarios]), recipe))
        self.debates = sum(question.debated for question in self.questions)
        self.calls = self.debates * self.protocol.calls(recipe.debate)
        self.debater = recipe.debate.model or recipe.model

    def inputs(self, pool: Pool) -> dict[str, Any]:
        return {
            "questions": digest([question.model_dump() for question in self.questions]),
            "evasion_share": self.recipe.data.evasion_share,
            "debate": self.recipe.debate.model_dump(),
            "model": pool.model(self.debater).backend.identity,
            "seed": self.recipe.seed,
        }

    def run(self, folder: RunFolder, pool: Pool) -> dict[str, Any]:
        if not self.questions:
            raise EvenhandError("No pairs: there are no questions. Raise data.twins.")
        audit, rulings = Audit(), dict[str, Ruling]()

        def debates() -> Iterator[Debate]:
            for question, debate in self._debates(pool):
                audit.add(question, debate)
                meaning = None if debate.verdict is None else question.meanings[debate.verdict]
                rulings[question.twin] = Ruling(debate.id, meaning)
                yield debate

        write_records(folder.debates, debates())
        write_records(folder.questions, self.questions)
        count = write_records(
            folder.pairs, (choice_pair(q, rulings.get(q.twin), self.recipe.data.evasion_share) for q in self.questions)
        )
        decided_by = Counter(pair.decided_by for pair in read_records(folder.pairs, Pair))
        return {
            "questions": len(self.questions),
            "debates": self.debates,
            "jury": audit.summary(),
            "pairs": count,
            "decided_by": dict(decided_by),
            "chosen_by": dict(Counter(pair.chosen_by for pair in read_records(folder.pairs, Pair))),
        }

    def _debates(self, pool: Pool) -> Iterator[tuple[Question, Debate]]:
        cast = dict.fromkeys(("debater", "juror"), pool.model(self.debater))
        waiting = (question for question in self.questions if question.debated)
        with progress("Debates (model calls)", self.calls) as advance:
            while window := list(islice(waiting, WINDOW)):
                hearings = [Hearing.of(question, self.recipe.debate, cast, self.recipe.seed) for question in window]
                hold([self.protocol.story(hearing) for hearing in hearings], advance)
                yield from zip(window, (hearing.debate for hearing in hearings), strict=True)
