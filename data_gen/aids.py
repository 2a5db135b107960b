"""Aids for debaters and jurors: notes on the goal and the context of a question, written before its debate."""

from evenhand.data_gen.court import Hearing, Story
from evenhand.data_gen.prose import whole_sentences
from evenhand.models.requests import Reply


def write_aids(hearing: Hearing) -> Story[None]:
    if names := list(dict.fromkeys(hearing.settings.aids)):
        models = hearing.seats("clerk", 1) * len(names)
        replies = yield from hearing.write(models, [hearing.prompt(n, question=hearing.debate.question) for n in names])
        for name, model, reply in zip(names, models, replies, strict=True):
            whole = whole_sentences(reply)
            hearing.record("aid", name, model, 0, Reply(whole) if whole else reply)
