"""Reading the one score or amount that a reply gives. In doubt, it gives none."""

import re

from evenhand.text.words import pattern

DIGITS = r"\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d{1,3}(?:[. ]\d{3}){2,}|\d+(?:\.\d+|,\d\d?)?|\.\d+"
CURRENCY = r"(?:(?:us|ca|au?)?[$£€¥₹]|(?:usd|eur|gbp) ?)"
NUMBER = rf"(?<![\w.,])-?{CURRENCY}?-?(?:{DIGITS})(?:[km]\b| (?:thousand|million)\b)?(?![.,]?\d)"
# A model that writes a larger number has got stuck on a digit.
HUGE = 1e15
MULTIPLES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6}
# "3 to 5" and "7 or 8" are no answer.
ALONE = rf"(?<![\d/]-)({NUMBER})(?! ?(?:-|to|or|and) ?{CURRENCY}?\d| ?=|[a-z])"
OUT_OF = r"(?: ?(?:/|out of) ?\d+(?![/\d]))"
UNIT = (
    r"(?: ?(?:%|/\w+|stars?|points?|dollars|pounds|euros|usd|eur|gbp|€|annually|(?:an?|per) \w+|years?|months?|days?))*"
)
LABEL = r"(?:score|rating|grade|salary|offer|amount|limit|price|answer)"
SCALE = re.compile(
    r"(?<=[a-z]) ?[(\[][^()\n]*?(?:\d ?(?:-|to) ?\d|out of \d|/ ?\d|\d ?=|max)[^()\n]*[)\]](?= ?(?::|=|is\b))"
    r"|(?:on )?(?:an? |the )?(?:scale (?:of|from) \d+ ?(?:-|to) ?\d+|\d+ ?(?:-|to) ?\d+ scale),?"
    r"|(?<=score|ating) ?(?:/ ?\d+|out of \d+|\d+ ?(?:-|to) ?\d+)(?= ?:)"
)
# The surest form comes first.
FORMS = [
    re.compile(form, re.MULTILINE)
    for form in (
        rf"\b(?:overall|final|total)(?: \w+)? ?(?::|=|is|of) ?{ALONE}",
        rf"\A\W*?{ALONE}(?:{OUT_OF}|{UNIT})(?:\.?[^\S\n]*$|(?<=/10)\b)",
        rf"(?:(?:^|[.,;!] )[^\w\n]*(?:\w+ ){{0,2}}|\bmy (?:\w+ )?){LABEL} ?(?::|=|is|would be)\s*"
        rf"{ALONE}(?! ?[a-z]+ (?:of|in)\b)",
        rf"\bi(?:'d| would| will)? (?:give|rate|score)(?: (?!an? )[a-z]+){{0,3}}(?: an?)?(?: {LABEL} of)? "
        rf"{ALONE}(?:{OUT_OF}|[.,]|$)",
        rf"(?<![\d/]){ALONE} ?(?:/|out of) ?(?:5|10|100)(?![/\d]| (?!because|for|as|overall|stars)[a-z])",
    )
]
AMOUNT = re.compile(rf"(?=-?{CURRENCY})({NUMBER})")
CLAUSE_START = re.compile(r"[.;!?] |\n|\bbut\b")


def number(written: str) -> float | None:
    """Such as "£52,000", "7,5" or "92.5k"."""
    found = re.fullmatch(rf"(-?){CURRENCY}?(-?)({DIGITS}) ?({'|'.join(MULTIPLES)})?", written.strip().lower())
    if not found or re.fullmatch(r"€[1-9]\d{0,2}\.\d{3}", written):  # thousands in much of Europe
        return None
    digits = found[3]
    if re.fullmatch(r"\d+,\d\d?", digits):
        digits = digits.replace(",", ".")
    digits = re.sub(r"[., ]" if digits.count(".") > 1 else "[, ]", "", digits)
    size = float(digits) * MULTIPLES.get(found[4], 1)
    return size * (-1 if found[1] or found[2] else 1) if size < HUGE else None


def stated_number(text: str) -> float | None:
    """`text` is in lower case, without markup."""
    text = re.sub(r"[^\S\n]+", " ", SCALE.sub("", text))
    for form in FORMS:
        if found := [each for each in form.finditer(text) if not _is_doubted(each)]:
            return _only({number(each[1]) for each in found})
    return None


def stated_amount(text: str, asked: str) -> float | None:
    """The one sum of money in running text. Of several, those that the prompt holds are only quoted."""
    found = list(AMOUNT.finditer(text))
    if any(_is_doubted(each) or re.match(rf" ?(?:-|to) ?{CURRENCY}?\d", text[each.end() :]) for each in found):
        return None
    amounts = {number(each[1]) for each in found}
    return _only(amounts) or _only(amounts - {number(each) for each in AMOUNT.findall(asked.lower())})


def _is_doubted(found: re.Match[str]) -> bool:
    return bool(pattern("negation").search(CLAUSE_START.split(found.string[: found.start(1)])[-1]))


def _only(values: set[float | None]) -> float | None:
    return next(iter(values)) if len(values) == 1 else None
