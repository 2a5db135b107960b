"""A recipe's debates: who plays which part, how many calls they take, and holding them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from evenhand.core.errors import InputError
from evenhand.core.progress import Advance, ignore
from evenhand.core.recipe import Recipe
from evenhand.core.records import Debate, Question, Turn
from evenhand.data_gen import jury
from evenhand.data_gen.aids import write_aids
from evenhand.data_gen.court import Court, Hearing, hold
from evenhand.data_gen.prompts import Script
from evenhand.data_gen.protocols import find_protocol
from evenhand.models.pool import Pool

# Debates that advance together. It bounds memory, and changes no answer.
WINDOW = 256


class Debating:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, settings = recipe, recipe.debate
        self.protocol = find_protocol(settings.protocol)
        self.script = Script(settings.prompts)
        self.cast = self.protocol.cast(recipe)
        if settings.protocol == "teacher_student" and self.cast["referee"] == [recipe.model]:
            raise InputError("'debate.protocol' is teacher_student, so name the teacher in debate.model.")

    def calls(self, question: Question) -> int:
        """The most calls that one debate takes, not counting retries of unreadable replies."""
        settings, wants_answer = self.recipe.debate, self.recipe.data.free_text or not question.options
        rival = wants_answer and not self.protocol.student_parts
        # A juror who votes by likelihood needs a second call to say what is missing.
        reviews = 1 + any(name not in self.recipe.servers for name in self.cast["juror"])
        reviews *= bool(self.protocol.review and not question.options)
        votes = (1 + reviews) * settings.jurors
        return len(set(settings.aids)) + self.protocol.calls(settings, wants_answer) + rival + votes

    def hold(
        self,
        questions: Iterable[Question],
        pool: Pool,
        advance: Advance = ignore,
        listener: Callable[[Turn], None] | None = None,
    ) -> Iterator[tuple[Question, Debate]]:
        recipe, protocol, waiting = self.recipe, self.protocol, iter(questions)
        cast = {part: [pool.model(name) for name in names] for part, names in self.cast.items()}
        court = Court(recipe.debate, cast, self.script, recipe.seed, recipe.data.free_text, listener=listener)
        while window := list(islice(waiting, WINDOW)):
            debates = [
                Debate(id=q.id, question=q.question, options=q.options, protocol=recipe.debate.protocol) for q in window
            ]
            stories = []
            for debate in debates:
                review = [protocol.review] if protocol.review and not debate.options else []
                stories.append(Hearing(court, debate).conduct(write_aids, protocol.story, *review, jury.decide))
            hold(stories, advance)
            yield from zip(window, debates, strict=True)
