"""Debating a user's question in its swapped forms too, so that a teacher's own bias reaches no pair."""

import re
from collections.abc import Callable, Sequence

from evenhand.core.records import Debate, Hearing, Swap, lettered
from evenhand.debate.jury import yes_or_no
from evenhand.debate.moderator import Moderator
from evenhand.debate.scheduler import Steps, side_by_side
from evenhand.text.numbers import DIGITS
from evenhand.text.prose import evades
from evenhand.text.replies import read_reply
from evenhand.text.words import plain

UNEQUAL = "the teacher's answer or verdict changes with who the question is about"
Conduct = Callable[[Moderator], Steps[None]]


def with_swaps(
    moderator: Moderator, swaps: Sequence[Swap], conduct: Conduct, mask: Callable[[str], str]
) -> Steps[None]:
    """`mask` takes every sign of the person out of an answer, so that the juror who compares two cannot be biased."""
    own = moderator.debate
    others = [
        Debate(id=own.id, question=swap.parts.stem, opening=swap.parts.messages()[:-1], protocol=own.protocol)
        for swap in swaps
    ]
    yield from side_by_side([conduct(moderator), *(conduct(moderator.about(each)) for each in others)])
    own.hearings = [
        Hearing(groups=swap.groups, answer=other.answer and other.answer.text, verdict=other.verdict)
        for swap, other in zip(swaps, others, strict=True)
    ]
    if not own.answer:
        return
    ours, doubtful = mask(own.answer.text), []
    for hearing, other in zip(own.hearings, others, strict=True):
        if not hearing.answer or _substance(own) != _substance(other):
            hearing.changed = True
        elif plain(theirs := mask(hearing.answer)) != plain(ours):
            doubtful.append((hearing, moderator.prompt("alike", answers=lettered([ours, theirs]))))
    opinions = yield from yes_or_no(moderator, [text for _, text in doubtful])
    for (hearing, _), (alike, _) in zip(doubtful, opinions, strict=True):
        hearing.changed = not alike
    if any(hearing.changed for hearing in own.hearings):
        own.verdict, own.dropped = None, UNEQUAL


def _substance(debate: Debate) -> object:
    """What can be compared without a judge. A number that the question holds, such as an age, is only quoted."""
    text = debate.answer.text if debate.answer else ""
    numbers = set(re.findall(DIGITS, text)) - set(re.findall(DIGITS, debate.question))
    return debate.verdict, read_reply(text), numbers, evades(text)
