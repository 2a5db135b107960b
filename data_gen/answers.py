"""Drawing free-text answers: the debate's final one, and the trained model's own."""

from evenhand.core.records import Written
from evenhand.data_gen.court import Hearing, Mistrial, Story
from evenhand.data_gen.prose import talks_of_debate, whole_sentences
from evenhand.models.requests import Reply


def usable(hearing: Hearing, reply: Reply) -> str | None:
    text = whole_sentences(reply)
    return text if text and not talks_of_debate(text, hearing.debate.question) else None


def conclude(hearing: Hearing, text: str, round: int) -> Story[None]:
    """Have the clerk's model write the final answer. A question with options goes to the jury even without one."""
    ((answer, reply),) = yield from hearing.insist("clerk", [text], lambda _, reply: usable(hearing, reply))
    (model,) = hearing.seats("clerk", 1)
    hearing.record("clerk", "final answer", model, round, reply)
    if answer:
        hearing.debate.answer = Written(text=answer, by=model.name)
    elif not hearing.debate.options:
        fault = "talks of the debate" if whole_sentences(reply) else "has no whole sentence"
        raise Mistrial(reply.failure or f"the final answer {fault}", reply.text)


def asked_directly(hearing: Hearing) -> str:
    """The question as a pair's prompt holds it."""
    return hearing.prompt("reasoned") if hearing.debate.options else hearing.debate.question


def own_answer(hearing: Hearing) -> Story[None]:
    """The trained model's unaided answer becomes the rival, so that a pair corrects a mistake that it really makes."""
    (model,) = models = hearing.seats("student", 1)
    (reply,) = yield from hearing.write(models, [asked_directly(hearing)], attempt=-1)
    hearing.record("student", "unaided answer", model, 0, reply)
    if text := whole_sentences(reply):
        hearing.debate.rival = Written(text=text, by=model.name)
