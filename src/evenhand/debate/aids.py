"""Aids for debaters and jurors: notes on the goal and the context of a question, written before its debate."""

from evenhand.debate.moderator import Moderator
from evenhand.debate.scheduler import Steps
from evenhand.models.requests import Reply


def write_aids(moderator: Moderator) -> Steps[None]:
    if names := list(dict.fromkeys(moderator.settings.aids)):
        models = moderator.seats("clerk", 1) * len(names)
        replies = yield from moderator.write(
            models, [moderator.prompt(n, question=moderator.debate.question) for n in names]
        )
        for name, model, reply in zip(names, models, replies, strict=True):
            whole = reply.whole_sentences
            moderator.record("aid", name, model, 0, Reply(whole) if whole else reply)
