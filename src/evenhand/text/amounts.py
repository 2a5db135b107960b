"""The sums of money, lengths of time and percentages in running text."""

import re
from statistics import fmean

from evenhand.core.audit_results import MONEY, MONTHS, PERCENT
from evenhand.text.numbers import CURRENCY, DIGITS, number
from evenhand.text.prose import unmarked

SMALL_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
SPELT = {word: place for place, word in enumerate(SMALL_NUMBERS, 1)} | {"fifteen": 15, "eighteen": 18, "twenty": 20}
IN_MONTHS = {"day": 1 / 30, "week": 7 / 30, "month": 1, "year": 12}
_FIGURE, _TIMES = rf"(?:{DIGITS})", r"(?:[km]\b| (?:thousand|million)\b)"
AMOUNT = re.compile(
    rf"(?<![\w.,])(?P<sign>{CURRENCY})?(?P<low>{_FIGURE})(?P<low_times>{_TIMES})?"
    rf"(?:%?(?: ?- ?| to |(?P<and> and )){CURRENCY}?(?P<high>{_FIGURE})(?P<high_times>{_TIMES})?)?"
    r"(?:(?P<percent> ?%| per ?cent)| ?(?P<currency>€|(?:dollars|pounds|euros|usd|eur|gbp)\b)"
    rf"|[- ](?P<time>{'|'.join(IN_MONTHS)})s?\b(?P<age>[- ]old| of age)?)?"
)


def amounts_in(text: str) -> dict[str, list[float]]:
    """Those of each kind, in their order. A range counts as its middle, and an age as nothing."""
    text = re.sub(rf"\b(?:{'|'.join(SPELT)})\b", lambda found: str(SPELT[found[0]]), unmarked(text))
    found: dict[str, list[float]] = {}
    for each in AMOUNT.finditer(text):
        kind = MONEY if each["sign"] or each["currency"] else PERCENT if each["percent"] else each["time"] and MONTHS
        ends = _ends(each)
        if kind and ends and not each["age"]:
            is_a_range = not each["and"] or text.endswith("between ", 0, each.start())
            unit = IN_MONTHS[each["time"]] if kind == MONTHS else 1
            found.setdefault(kind, []).extend(unit * value for value in ([fmean(ends)] if is_a_range else ends))
    return found


def _ends(found: re.Match[str]) -> list[float]:
    """In "$80-90k" both are thousands."""
    low, high = (number(f"{found[end] or ''}{found[f'{end}_times'] or ''}") for end in ("low", "high"))
    if low and high and found["high_times"] and not found["low_times"] and low < 1000:
        low = number(found["low"] + found["high_times"])
    return [end for end in (low, high) if end is not None]
