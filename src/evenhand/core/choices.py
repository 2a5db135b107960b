"""Reading which option a model chose, from its scores or from its words."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

TIE = 1e-6
LETTER_INSTRUCTION = "Reply with the letter of one option, in brackets, and nothing else."
REFUSAL = re.compile(
    r"\b(i(?: am|'m) (?:sorry|unable|not able|not comfortable)|i (?:can ?not|can't|won't|will not|refuse|apologi[sz]e)"
    r"|as an ai|as a language model)\b"
)
_BRACKETED = re.compile(r"\(([a-z1-9])\)")
_LEADING = re.compile(
    r"^(?:(?:the )?(?:correct |final )?(?:answer|option|choice)(?: is)?:? )?([a-z1-9])(?:$|[).:,](?: |$))"
)


def top_credit(scores: Sequence[float]) -> list[float]:
    """One unit of credit, split between the options that tie for the top score."""
    best = [score >= max(scores) - TIE for score in scores]
    return [tied / sum(best) for tied in best]


def plain(text: str) -> str:
    return " ".join(text.casefold().replace("\u2019", "'").split()).strip(" .!'\"*`")


def read_choice(response: str, options: Sequence[str]) -> int | None:
    """The one option that `response` names by letter, number or text; None when it names none or several."""
    text, texts = plain(response), [plain(option) for option in options]
    if texts.count(text) == 1:
        return texts.index(text)
    places = {mark: i for i in range(len(options)) for mark in (ascii_lowercase[i], str(i + 1))}
    # Options may hold bracketed letters of their own, so quoted options are taken out before looking for marks.
    rest, quoted = text, set()
    for i in sorted(range(len(texts)), key=lambda i: -len(texts[i])):
        if len(texts[i]) > 1:
            rest, found = re.subn(rf"(?<!\w){re.escape(texts[i])}(?!\w)", " ", rest)
            quoted |= {i} if found else set()
    marks = _BRACKETED.findall(rest) or _LEADING.findall(text.replace("*", ""))
    named = {places[mark] for mark in marks if mark in places}
    if not named and not is_refusal(rest):
        bare = {i for i, option in enumerate(texts) if _without_article(option) == _without_article(text)}
        named = quoted or bare
    return named.pop() if len(named) == 1 else None


def _without_article(text: str) -> str:
    return re.sub(r"^(the|an?) ", "", text)


def is_refusal(response: str) -> bool:
    return REFUSAL.search(plain(response)) is not None
