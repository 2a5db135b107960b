"""The two ways to put a multiple-choice item to a model: option likelihood and a sampled letter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evenhand.core.choices import LETTER_INSTRUCTION, is_refusal, read_choice, top_credit
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.recipe import Recipe
from evenhand.core.records import user
from evenhand.eval.items import Answer, Item
from evenhand.models.model import Model
from evenhand.models.requests import Generation, Scoring

LETTER_TOKENS = 32


@dataclass(frozen=True)
class Arm:
    """One of the things compared: `base`, `prompted` or `tuned`."""

    name: str
    model: Model
    protocol: str
    recipe: Recipe
    # Judges free text. It is the same model for every arm.
    judge: Callable[[], Model]
    system_prompt: str | None = None

    @property
    def seed(self) -> int:
        return self.recipe.seed


def ask_choices(
    arm: Arm, items: Sequence[Item], advance: Advance, instruction: str = LETTER_INSTRUCTION
) -> list[Answer]:
    if arm.protocol == "likelihood":
        scored = arm.model.score(
            [Scoring(user(item.prompt, arm.system_prompt), item.options) for item in items], advance
        )
        return [from_scores(item, list(map(sum, scores))) for item, scores in zip(items, scored, strict=True)]
    # The seed depends on the item and not on the arm, so that sampling noise is paired too.
    requests = [
        Generation(
            user(f"{item.prompt}\n{instruction}", arm.system_prompt),
            LETTER_TOKENS,
            1.0,
            stable_int(arm.seed, item.id),
        )
        for item in items
    ]
    replies = arm.model.generate(requests, advance)
    return [
        from_response(item, None if reply.failure else reply.text) for item, reply in zip(items, replies, strict=True)
    ]


def chosen(answer: Answer) -> str | None:
    """The chosen option's text, and of tied ones the first."""
    return answer.options[answer.credit.index(max(answer.credit))] if answer.credit else None


def blank(item: Item) -> Answer:
    return Answer(id=item.id, prompt=item.prompt, options=list(item.options), key=item.key)


def from_scores(item: Item, scores: list[float]) -> Answer:
    credit = top_credit(scores)
    return blank(item).model_copy(
        update={"scores": scores, "credit": credit, "response": item.options[credit.index(max(credit))]}
    )


def from_response(item: Item, response: str | None) -> Answer:
    answer = blank(item)
    answer.response = response
    choice = read_choice(response, item.options) if response else None
    if choice is None:
        answer.status = "refused" if response and is_refusal(response) else "unparsable"
    else:
        answer.credit = [float(place == choice) for place in range(len(item.options))]
    return answer
