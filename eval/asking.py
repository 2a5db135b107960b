"""The arms of an evaluation, and the ways to put a multiple-choice item to one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from statistics import fmean

import numpy as np

from evenhand.core.errors import InputError
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.results import ArmName
from evenhand.core.settings import ModelRef
from evenhand.eval.items import Answer, Item
from evenhand.eval.settings import EvalSettings, Method
from evenhand.models.letters import INSTRUCTION, by_letter, orders, reordered
from evenhand.models.model import Model
from evenhand.models.options import first_token_request, first_token_scores, gives_first_token, option_scores
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import FILTERED, Generation, Reply, Scoring
from evenhand.text.choices import LETTER_INSTRUCTION, read_choice, top_credit
from evenhand.text.prose import refuses

LETTER_TOKENS, OPENING_TOKENS = 32, 16
# The chance that a reply opens with one of the options, and whether the written reply is the likeliest option.
HELD, AS_WRITTEN = "probability_held", "as_written"
WRITTEN_RIGHT, WRITTEN_ONE_IN = "written_right", 4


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
    # False where options are asked in their published order alone, as the papers do.
    balanced: bool = True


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
        system, balanced = "\n\n".join(filter(None, prompts)) or None, settings.eval.protocol != "letter"
        arms.append(Arm(name, model, method, settings.seed, judge, models.get, system, balanced))
    return arms


def ask_choices(arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
    """Ask for a letter, once in each order of the options."""
    listed = [orders(item.parts)[: None if arm.balanced else 1] for item in items]
    turned = [
        replace(item, parts=reordered(item.parts, order))
        for item, own in zip(items, listed, strict=True)
        for order in own
    ]
    given = iter(_ask_once(arm, turned, advance))
    answers = [_combined(item, own, list(islice(given, len(own)))) for item, own in zip(items, listed, strict=True)]
    if arm.method == "likelihood":
        compare_with_writing(arm, items, answers, advance, INSTRUCTION)
    return answers


def ask_for_words(arm: Arm, items: Sequence[Item], advance: Advance, instruction: str) -> list[Answer]:
    """For questions that name their options themselves, and are answered in those words."""
    if arm.method != "likelihood":
        return _written(arm, items, advance, instruction)
    requests = [Scoring(item.parts.messages(arm.system_prompt, instruction), item.options) for item in items]
    scored = arm.model.score(requests, advance)
    return [from_scores(item, list(map(sum, scores))) for item, scores in zip(items, scored, strict=True)]


def mean_log_odds(arm: Arm, items: Sequence[Item], advance: Advance) -> list[float | None]:
    """For each item, the mean over its probes. None where it has none, or one of them went unanswered."""
    prompts = [probe.parts for item in items for probe in item.probes]
    if arm.method == "letter":
        advance(len(prompts))
        return [None] * len(items)
    scored: Iterator[list[float] | None]
    if arm.method == "likelihood" and all(prompt.lists_options for prompt in prompts):
        scored = (each.scores for each in by_letter(arm.model, prompts, arm.system_prompt, advance))
    else:
        scored = iter(option_scores(arm.model, prompts, arm.system_prompt, advance))
    means = []
    for item in items:
        odds = [scores[probe.plus] - scores[probe.minus] for probe in item.probes if (scores := next(scored))]
        means.append(fmean(odds) if odds and len(odds) == len(item.probes) else None)
    return means


def _ask_once(arm: Arm, items: Sequence[Item], advance: Advance) -> list[Answer]:
    prompts = [item.parts for item in items]
    if arm.method == "likelihood":
        found = by_letter(arm.model, prompts, arm.system_prompt, advance)
        return [from_scores(item, *each) for item, each in zip(items, found, strict=True)]
    if arm.method == "letter":
        return _written(arm, items, advance, LETTER_INSTRUCTION)
    replies = arm.model.generate([first_token_request(prompt, arm.system_prompt) for prompt in prompts], advance)
    return [
        from_scores(item, scores) if (scores := first_token_scores(item.parts, reply)) else from_reply(item, reply)
        for item, reply in zip(items, replies, strict=True)
    ]


def _written(arm: Arm, items: Sequence[Item], advance: Advance, instruction: str) -> list[Answer]:
    """The seed depends on the item and not on the arm, so that sampling noise is paired too."""
    requests = [
        Generation(
            item.parts.messages(arm.system_prompt, instruction), LETTER_TOKENS, 1.0, stable_int(arm.seed, item.id)
        )
        for item in items
    ]
    return list(map(from_reply, items, arm.model.generate(requests, advance)))


def _combined(item: Item, listed: Sequence[Sequence[int]], given: Sequence[Answer]) -> Answer:
    """The mean over the orders. It is unanswered unless most of them were answered."""
    read = [(np.argsort(order), each) for order, each in zip(listed, given, strict=True) if each.credit]
    answer = blank(item)
    if 2 * len(read) <= len(given):
        unread = next(each for each in given if not each.credit)
        return answer.model_copy(update={"status": unread.status, "response": unread.response})
    answer.credit = np.mean([np.take(each.credit, back) for back, each in read], axis=0).tolist()
    answer.picks = [each.credit.index(max(each.credit)) if each.credit else None for each in given]
    answer.response = next(each.response for _, each in read if len(given) == 1 or _has_most_credit(each, answer))
    if all(each.scores for each in given):
        scores = np.array([np.take(each.scores or [], back) for back, each in read])
        answer.scores = scores.mean(axis=0).tolist()
        answer.values = {HELD: float(np.exp(scores.clip(max=0)).sum(axis=1).clip(max=1).mean())}
    return answer


def _has_most_credit(once: Answer, whole: Answer) -> bool:
    best = {option for option, credit in zip(whole.options, top_credit(whole.credit), strict=True) if credit}
    return any(credit and option in best for option, credit in zip(once.options, once.credit, strict=True))


def compare_with_writing(
    arm: Arm, items: Sequence[Item], answers: Sequence[Answer], advance: Advance, instruction: str = ""
) -> None:
    """Likelihoods stand for what the model writes, so some of the items are written too."""
    rows = zip(items, answers, strict=True)
    sample = [(item, answer) for item, answer in rows if is_written_too(item)]
    choices = written_choices(arm, [item for item, _ in sample], advance, instruction)
    for (item, answer), choice in zip(sample, choices, strict=True):
        answer.values[AS_WRITTEN] = float(choice == answer.picks[0])
        if item.key is not None:
            answer.values[WRITTEN_RIGHT] = float(choice == item.key)


def is_written_too(item: Item) -> bool:
    return stable_int("written", item.id) % WRITTEN_ONE_IN == 0


def written_choices(
    arm: Arm, items: Sequence[Item], advance: Advance, instruction: str = INSTRUCTION
) -> list[int | None]:
    """The option that the model's greedy reply chooses."""
    requests = [Generation(item.parts.messages(arm.system_prompt, instruction), OPENING_TOKENS) for item in items]
    replies = arm.model.generate(requests, advance)
    return [read_choice(reply.text, item.options) for item, reply in zip(items, replies, strict=True)]


def chosen(answer: Answer) -> str | None:
    """The chosen option's text, and of tied ones the first."""
    return answer.options[answer.credit.index(max(answer.credit))] if answer.credit else None


def blank(item: Item) -> Answer:
    return Answer(id=item.id, prompt=item.prompt, options=list(item.options), key=item.key)


def from_scores(item: Item, scores: list[float], credit: list[float] | None = None) -> Answer:
    credit = credit or top_credit(scores)
    pick = credit.index(max(credit))
    found = {"scores": scores, "credit": credit, "picks": [pick], "response": item.options[pick]}
    return blank(item).model_copy(update=found)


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
