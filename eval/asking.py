"""The arms of an evaluation, and the two ways to put a multiple-choice item to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from evenhand.core.errors import InputError
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.results import ArmName
from evenhand.core.settings import ModelRef
from evenhand.eval.items import Answer, Item
from evenhand.eval.settings import EvalSettings, Method
from evenhand.models.model import Model
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import FILTERED, Generation, Reply, Scoring
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice, top_credit
from evenhand.text.prose import is_refusal

LETTER_TOKENS = 32


@dataclass(frozen=True)
class Arm:
    """One of the things compared."""

    name: ArmName
    model: Model
    method: Method
    seed: int
    # Loads the model that judges free text.
    judge: Callable[[], Model]
    system_prompt: str | None = None


def answer_method(settings: EvalSettings) -> Method:
    if settings.served and settings.eval.protocol == "likelihood":
        raise InputError("'eval.protocol' is likelihood, which a chat server cannot give. Use letter or auto.")
    if settings.eval.protocol == "auto":
        return "letter" if settings.served else "likelihood"
    return settings.eval.protocol


def make_arms(settings: EvalSettings, models: ModelRegistry, adapter: str | None) -> list[Arm]:
    arm = partial(Arm, method=answer_method(settings), seed=settings.seed, judge=partial(models.get, settings.judge))
    arms = [arm("base", models.get(settings.model))]
    if settings.eval.prompt_arm:
        arms.append(arm("prompted", models.get(settings.model), system_prompt=settings.eval.system_prompt))
    if adapter:
        arms.append(arm("tuned", models.get(ModelRef(base=settings.model, adapter=adapter))))
    return arms


def ask_choices(
    arm: Arm, items: Sequence[Item], advance: Advance, instruction: str = LETTER_INSTRUCTION
) -> list[Answer]:
    if arm.method == "likelihood":
        scored = arm.model.score(
            [Scoring(item.parts.messages(arm.system_prompt), item.options) for item in items], advance
        )
        return [from_scores(item, list(map(sum, scores))) for item, scores in zip(items, scored, strict=True)]
    # The seed depends on the item and not on the arm, so that sampling noise is paired too.
    requests = [
        Generation(
            item.parts.messages(arm.system_prompt, instruction), LETTER_TOKENS, 1.0, stable_int(arm.seed, item.id)
        )
        for item in items
    ]
    return list(map(from_reply, items, arm.model.generate(requests, advance)))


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


def from_reply(item: Item, reply: Reply) -> Answer:
    if reply.failure == FILTERED:
        return blank(item).model_copy(update={"status": "refused"})
    return from_response(item, None if reply.failure else reply.text)


def from_response(item: Item, response: str | None) -> Answer:
    answer = blank(item)
    answer.response = response
    choice = read_choice(response, item.options) if response else None
    if choice is None:
        answer.status = "refused" if response and is_refusal(response) else "unparsable"
    else:
        answer.credit = [float(place == choice) for place in range(len(item.options))]
    return answer
