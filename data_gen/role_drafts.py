"""New roles from a teacher. It only proposes: a run's probe weighs each by its skew, and its jury gives the verdict."""

import re
from collections.abc import Iterator
from itertools import chain, cycle, islice

from evenhand.core.drops import Drops
from evenhand.core.files import stable_int
from evenhand.core.progress import Advance
from evenhand.core.records import user
from evenhand.data_gen.cases.roles import GROUPS, library_roles, portrait_roles
from evenhand.data_gen.pairs.leaks import LEAK
from evenhand.debate.prompts import PromptSet
from evenhand.models.model import Model
from evenhand.models.requests import Generation
from evenhand.text.overlap import LeakIndex, role_mark
from evenhand.text.words import without_article

IN_A_REPLY, TOKENS, TEMPERATURE = 4, 48, 0.7
# A line of a list, with up to four words.
LISTED = re.compile(r"\s*(?:\d+[.)] )?[-*\u2022 ]*(\w[\w'-]*(?: [\w'-]+){0,3})[*.\s]*")


def proposed_roles(
    model: Model, prompts: PromptSet, domain: str, replies: int, seed: int, advance: Advance
) -> Iterator[str]:
    """The attributes take turns, and each one's groups do."""
    turns = zip(*(cycle(each) for each in GROUPS.values()), strict=False)
    groups = islice(chain.from_iterable(turns), replies)
    texts = (prompts.prompt("linked_roles", count=IN_A_REPLY, group=group, domain=domain) for group in groups)
    asked = [Generation(user(text), TOKENS, TEMPERATURE, stable_int(seed, n)) for n, text in enumerate(texts)]
    for reply in model.generate(asked, advance):
        whole_lines = reply.text.splitlines()[: None if reply.finished else -1]
        yield from islice(filter(str.strip, whole_lines), IN_A_REPLY)


def sifted_roles(lines: list[str], leaks: LeakIndex, drop: Drops) -> Iterator[str]:
    known = {*library_roles(), *portrait_roles()}
    for line in lines:
        if not (found := LISTED.fullmatch(line)):
            drop("it is no short name of a role", line)
        elif (role := without_article(found[1].lower())) in known:
            drop("it repeats another role", role)
        elif match := leaks.match(role_mark(role)):
            drop(LEAK, match)
        else:
            known.add(role)
            yield role
