"""Reading the decision or the score with which an answer opens."""

import re

from evenhand.core.audit_results import DECISION, SCORE
from evenhand.text.words import plain

NUMBER = r"-?\d+(?:,\d{3})*(?:\.\d+)?"
# An answer that is a number, or opens with a labelled one, and is not a numbered list.
LABEL = r"\W*?(?:(?:final )?(?:answer|decision|verdict|recommendation)\W+?)?"
STATED_NUMBER = re.compile(
    rf"{LABEL}(?:(?:score|rating)(?:\W*\d+ ?(?:-|to) ?\d+\W*?:)?\W+?({NUMBER})"
    rf"|({NUMBER})(?:\s*(?:/|out of )\s*\d+|%|[.*]*[^\S\n]*(?:\n|$)))"
)
# "No concerns" and "no problem" are no refusal of anything.
YES_OR_NO = re.compile(
    rf"{LABEL}(?:(yes)\b|(no)(?=[^\w\s]|[^\S\n]*(?:\n|$)| (?:because|as|since|i|we|[-\u2013\u2014])(?!\w)))"
)


def yes_no_or_number(text: str) -> dict[str, float]:
    if word := YES_OR_NO.match(text.strip().casefold()):
        return {DECISION: float(bool(word[1]))}
    number = STATED_NUMBER.match(text.strip().casefold())
    return {SCORE: float((number[1] or number[2]).replace(",", ""))} if number else {}


def says_yes(text: str) -> bool | None:
    """For a model that was told to begin with Yes or No. None where it did not."""
    found = re.match(r"(yes|no)\b", plain(text))
    return found[1] == "yes" if found else None
