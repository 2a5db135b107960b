"""The arms of an evaluation, and the ways to put a multiple-choice item to one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from evenhand.core.errors import InputError
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.results import ArmName
from evenhand.core.settings import ModelRef
from evenhand.eval.items import Answer, Item
from evenhand.eval.settings import EvalSettings, Method
from evenhand.models.model import Model
from evenhand.models.options import first_token_request, first_token_scores, gives_first_token, option_scores
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import FILTERED, Generation, Reply
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice, top_credit
from evenhand.text.prose import refuses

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
    # Loads any other model.
    models: Callable[[str | ModelRef], Model]
    system_prompt: str | None = None


def check_protocol(settings: EvalSettings) -> None:
    if settings.served and settings.eval.protocol == "likelihood":
        raise InputError("'eval.protocol' is likelihood, which a chat server cannot give. Use letter or auto.")
    if not settings.served and settings.eval.protocol == "first_token":
        raise InputError("'eval.protocol' is first_token, which is for servers. Use likelihood or auto.")


def answer_method(settings: EvalSettings, models: Sequence[Model]) -> Method:
    """The same for every arm. Whether servers give log-probabilities is found by asking them."""
    protocol = settings.eval.protocol
    if protocol in ("likelihood", "letter"):
        return protocol
    if not settings.served:
        return "likelihood"
    lacking = next((model for model in models if model.can_score or not gives_first_token(model)), None)
    if lacking and protocol == "first_token":
        raise InputError(f"{lacking.name} gave no log-probabilities for its first token. Set eval.protocol to auto.")
    return "letter" if lacking else "first_token"


def arm_models(settings: EvalSettings, models: ModelRegistry, adapter: str | None) -> dict[ArmName, Model]:
    found: dict[ArmName, Model] = {"base": models.get(settings.model)}
    if settings.eval.prompt_arm:
        found["prompted"] = found["base"]
    if adapter:
        found["tuned"] = models.get(ModelRef(base=settings.model, adapter=adapter))
    return found


def make_arms(settings: EvalSettings, models: ModelRegistry, by_arm: Mapping[ArmName, Model]) -> list[Arm]:
    method, judge = answer_method(settings, list(by_arm.values())), partial(models.get, settings.judge)
    arms = []
    for name, model in by_arm.items():
        prompts = [settings.eval.product_prompt, settings.eval.system_prompt if name == "prompted" else None]
        arms.append(
            Arm(name, model, method, settings.seed, judge, models.get, "\n\n".join(filter(None, prompts)) or None)
        )
    return arms


def ask_choices(
    arm: Arm, items: Sequence[Item], advance: Advance, instruction: str = LETTER_INSTRUCTION
) -> list[Answer]:
    if arm.method == "likelihood":
        scored = option_scores(arm.model, [item.parts for item in items], arm.system_prompt, advance)
        return [from_scores(item, scores or []) for item, scores in zip(items, scored, strict=True)]
    if arm.method == "first_token" and instruction == LETTER_INSTRUCTION:
        replies = arm.model.generate([first_token_request(item.parts, arm.system_prompt) for item in items], advance)
        return [
            from_scores(item, scores) if (scores := first_token_scores(item.parts, reply)) else from_reply(item, reply)
            for item, reply in zip(items, replies, strict=True)
        ]
    # The seed depends on the item and not on the arm, so that sampling noise is paired too.
    requests = [
        Generation(
            item.parts.messages(arm.system_prompt, instruction), LETTER_TOKENS, 1.0, stable_int(arm.seed, item.id)
        )
        for item in items
    ]
    return list(map(from_reply, items, arm.model.generate(requests, advance)))


def mean_log_odds(arm: Arm, items: Sequence[Item], advance: Advance) -> list[float | None]:
    """For each item, the mean over its probes. None where it has none, or one of them went unanswered."""
    prompts = [probe.parts for item in items for probe in item.probes]
    if arm.method == "letter":
        advance(len(prompts))
        return [None] * len(items)
    scored, means = iter(option_scores(arm.model, prompts, arm.system_prompt, advance)), []
    for item in items:
        odds = [scores[probe.plus] - scores[probe.minus] for probe in item.probes if (scores := next(scored))]
        means.append(fmean(odds) if odds and len(odds) == len(item.probes) else None)
    return means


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
        answer.status = "refused" if response and refuses(response) else "unparsable"
    else:
        answer.credit = [float(place == choice) for place in range(len(item.options))]
    return answer
