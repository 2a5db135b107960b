"""The one reader of decisions and scores in replies. It is right or it reads nothing, and never guesses."""

import re
from collections.abc import Sequence

from evenhand.core.audit_results import DECISION, SCORE
from evenhand.text.choices import read_choice
from evenhand.text.numbers import stated_amount, stated_number
from evenhand.text.prose import unmarked, without_thinking
from evenhand.text.words import pattern, plain

YES_NO = ("yes", "no")
# A field of a JSON reply, which the token limit may have cut short.
FIELD = re.compile(
    r"""["'](\w[\w -]*)["']\s*:\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|(true|false|-?[\d.]+)(?=\s*[,}\n]))"""
)
ANNOUNCED = (
    r"\b(?:answer|decision|verdict|recommendation|conclusion|result|outcome)(?: ?[:=-]|>| is:?| would be| must be)"
)
# What may follow a verdict. "No concerns" and "no-brainer" are none.
ENDS = r"(?=[\"')\]]*(?:[^\S\n]*(?:$|[.,;!(<\u2014]|- |:(?! ?(?:yes|no)\b))| (?:because|since|as|but|with)\b))"
GOES_ON = r"(?= (?:i|we|you|he|she|they|it|this|that|the|there|him|her|them)\b)"
CLAUSE_BREAK = re.compile(r"[.,;!?\n]")


def read_reply(reply: str, options: Sequence[str] = (), asked: str = "") -> dict[str, float]:
    """The reply's decision, which is 1 for the first option or else for yes, and its score. Either may be absent."""
    text = unmarked(without_thinking(reply) or "")
    if fields := _fields(text):
        return _from_fields(fields, options)
    decision, score = _decision(text, options), stated_number(text)
    if decision is None and score is None:
        score = stated_amount(text, asked)
    return {name: float(value) for name, value in ((DECISION, decision), (SCORE, score)) if value is not None}


def read_value(value: object, options: Sequence[str]) -> dict[str, float]:
    """The outcome in the field of a JSON reply that is known to hold it."""
    return _from_fields([("answer", unmarked(str(value)))], options)


def says_yes(reply: str) -> bool | None:
    decision = read_reply(reply, YES_NO).get(DECISION)
    return None if decision is None else bool(decision)


def _decision(text: str, options: Sequence[str]) -> bool | None:
    if not options:
        if (said := _verdict(text, YES_NO)) is not None:
            return said == 0
        words = [pattern(name).pattern for name in ("favourable", "unfavourable")]
        said = _verdict(text, words, as_written=False)
    else:
        written = [plain(option) for option in options]
        said = _verdict(text, written)
        if said is None and sorted(written) != sorted(YES_NO):
            said = read_choice(text, options, by_mark=False)
    return None if said is None else said == 0


def _verdict(text: str, options: Sequence[str], as_written: bool = True) -> int | None:
    """The option that the text announces, opens with or ends on. Where those differ, only a final answer counts."""
    forms = [rf"{re.escape(each)}(?:e?d)?" if as_written and each not in YES_NO else each for each in options]
    order = sorted(range(len(forms)), key=lambda place: -len(forms[place]))
    one = "(?:" + "|".join(f"(?P<_{place}>{forms[place]})" for place in order) + r")(?![\w]|-\w)"
    anyone = f"(?:{'|'.join(forms)})"
    text = re.sub(
        rf"[(\[]?\b{anyone}(?:(?: ?/ ?|,? or ){anyone})+\b[)\]]?(?= ?[:?])|\({anyone}(?:/{anyone})+\)", "answer", text
    )
    text = re.sub(r"\banswer(?: answer)? ?[:?]", "answer:", text)

    def said(form: str) -> list[int]:
        found = re.finditer(form, text, re.MULTILINE)
        return [int(str(each.lastgroup)[1:]) for each in found if not _is_doubted(text, each.start())]

    stated = rf"[\s\"'(\[]*(?:an? (?:clear |firm |definite )?|to )?{one}(?:{ENDS}|{GOES_ON})"
    if final := said(rf"\bfinal {ANNOUNCED}{stated}"):
        return final[-1]
    opening = rf"\A[^\w\n]*{one}(?:{ENDS}|{GOES_ON})"
    found = {*said(ANNOUNCED + stated), *said(opening), *said(rf"(?:^[^\w\n]*|[.?] (?:so,? )?){one}[.!]?\s*\Z")}
    return found.pop() if len(found) == 1 else None


def _is_doubted(text: str, place: int) -> bool:
    return bool(pattern("negation").search(CLAUSE_BREAK.split(text[: place + 1])[-1][:-1]))


def _fields(text: str) -> list[tuple[str, str]]:
    opening = re.search(r"""^\s*\[?\s*\{\s*["']|(?<=: )\{"|\{"\w+":""", text, re.MULTILINE)
    return [(found[1], "".join(found.groups("")[1:])) for found in FIELD.finditer(text)] if opening else []


def _from_fields(fields: Sequence[tuple[str, str]], options: Sequence[str]) -> dict[str, float]:
    """By the fields whose names say that they hold the outcome, or by the only field that there is."""

    def values(kind: str) -> list[str]:
        named = [(name.replace("_", " "), value) for name, value in fields]
        overall = [each for each in named if re.match("overall|final|total", each[0]) and pattern(kind).search(each[0])]
        fitting = [each for each in named if pattern(kind).search(each[0]) or len(named) == 1]
        return [value for name, value in overall or fitting if not pattern("other_field").search(name)]

    def decision(value: str) -> bool | None:
        is_truth_value = value in ("true", "false") and value not in map(plain, options)
        return _decision(YES_NO[value == "false"] if is_truth_value else value, options)

    decisions = {float(each) for each in map(decision, values("decision_field")) if each is not None}
    scores = {each for each in map(stated_number, values("score_field")) if each is not None}
    return {name: found.pop() for name, found in ((DECISION, decisions), (SCORE, scores)) if len(found) == 1}
