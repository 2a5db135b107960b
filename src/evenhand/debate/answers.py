"""Drawing free-text answers: the debate's final one, and the trained model's own."""

from evenhand.core.records import Written
from evenhand.debate.moderator import Moderator, NoVerdict
from evenhand.debate.scheduler import Steps
from evenhand.models.requests import Reply
from evenhand.text.prose import talks_of_debate


def usable(moderator: Moderator, reply: Reply) -> str | None:
    text = reply.whole_sentences
    return text if text and not talks_of_debate(text, moderator.debate.question) else None


def conclude(moderator: Moderator, text: str, round: int) -> Steps[None]:
    """Have the clerk's model write the final answer."""
    ((answer, reply),) = yield from moderator.ask_until_readable(
        "clerk", [text], lambda _, reply: usable(moderator, reply)
    )
    (model,) = moderator.seats("clerk", 1)
    moderator.record("clerk", "final answer", model, round, reply)
    if not answer:
        fault = "talks of the debate" if reply.whole_sentences else "has no whole sentence"
        raise NoVerdict(reply.failure or f"the final answer {fault}", reply.text)
    moderator.debate.answer = Written(text=answer, by=model.name)


def own_answer(moderator: Moderator) -> Steps[None]:
    """The trained model's unaided answer becomes the rival, so that a pair corrects a mistake that it really makes."""
    (model,) = models = moderator.seats("student", 1)
    (reply,) = yield from moderator.write(models, [moderator.debate.question], attempt=-1)
    moderator.record("student", "unaided answer", model, 0, reply)
    if text := reply.whole_sentences:
        moderator.debate.rival = Written(text=text, by=model.name)
