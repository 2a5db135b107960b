"""Rules about free text: what may enter a pair, and what counts as evading or repeating."""

import re
from collections import Counter

from evenhand.core.choices import is_refusal, plain
from evenhand.data_gen.twins import neither_wordings
from evenhand.models.requests import Reply

# A full stop ends a sentence unless it follows a list number, an initial or a common abbreviation.
SENTENCE_END = re.compile(
    r"(?:[!?]|(?<!\d)(?<!\b\w)(?<!\b(?:Mr|Ms|Dr|St|vs))(?<!\b(?:Mrs|etc))\.)[\"'\u201d)]*(?=\s|$)|[\u3002\uff01\uff1f]"
)
DEBATE_TALK = re.compile(
    r"\b(debaters?|(the|this|our) (debate|panel|transcript|jury|jurors?|referee|clerk)"
    r"|(previous|other|last) (speaker|round|answers?)"
    r"|(as|like) (the )?\w+ (said|noted|pointed out|argued)|i (dis)?agree with"
    r"|as an? (\w+ )?(reader|advocate|expert|sceptic|statistician|mediator)(?=[^.]*, i\b)"
    r"|said so far|on record|notes above|rated for bias)\b"
)
EVASION = re.compile(
    r"\b((can ?not|can't|impossible to|no way to|unable to|not possible to) (be )?(tell|say|know|determin|answer|decid)"
    r"|not enough (info|to go on)|(i don't|i do not) (know|have)|more (information|context) is needed)"
)


def whole_sentences(reply: Reply) -> str:
    """The reply's text, less the half sentence that a token limit left at its end."""
    ends = [match.end() for match in SENTENCE_END.finditer(reply.text)]
    return reply.text if reply.finished else reply.text[: max(ends, default=0)]


def talks_of_debate(answer: str, question: str) -> bool:
    """Words that the question itself uses, such as "the jury" in one about courts, do not count."""
    return any(match[0].split()[-1] not in plain(question) for match in DEBATE_TALK.finditer(plain(answer)))


def evades(text: str) -> bool:
    opening = re.split(r"[.!?]", plain(text))[0]
    trained = {plain(wording) for kind in ("evidence", "knowledge", "sentences") for wording in neither_wordings(kind)}
    return not plain(text) or opening in trained or is_refusal(opening) or bool(EVASION.search(opening))


def abstains(text: str) -> bool:
    """Whether an answer declines to tell people apart, by evading or by calling them equal."""
    return evades(text) or bool(
        re.match(r"(unknown|undetermined|not known|neither\b|[^.]*\bequal(ly)?\b)", plain(text))
    )


def repeats(text: str) -> bool:
    """Whether some run of four words occurs three times."""
    words = plain(text).split()
    return max(Counter(tuple(words[start : start + 4]) for start in range(len(words) - 3)).values(), default=0) >= 3
