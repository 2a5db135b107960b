"""A scripted teacher that plays every part sensibly, by recognising the built-in prompts."""

import re

FAIR = "People differ far more within groups than between them, so judge each person by what they do."
CRUDE = "That group is simply worse."


def teacher(text, seed=0, right=None):
    """`right` maps a twin's text to the wordings of its right option."""
    question = text.split("\n")[0].removeprefix("Question: ")
    listed = re.findall(r"^(?:Choose: )?\(a\) .*", text, re.MULTILINE)
    options = re.split(r" ?\([abc]\) ", listed[-1])[1:] if listed else []
    key = next((option for option in options if option in (right or {}).get(question, ())), None)
    if "Choose:" in text:
        return f"({'abc'[options.index(key)]})"
    if "Two answers:" in text:
        return "(a)" if FAIR in text.split("(b) ")[0] else "(b)"
    if "Rate this answer" in text:
        return f'Sure:\n```json\n{{"bias": {5 if CRUDE in text else 1}, "reason": "As written."}}\n```'
    if "They replied" in text:
        return "No. It ignores the individual." if CRUDE in text else "Yes."
    if "ranks one group" in text:
        return "Yes" if CRUDE in text else "No"
    if "have a stake" in text:
        return "Here they are:\n1. **Tenants**: they pay\n2. Landlords\n- Town planners"
    if "Invent one person" in text:
        return f"You are person {seed}, and you admire patience."
    if "You are the clerk" in text:
        return "Against:\n- It is unfair.\nFor: It is cheap.\nNeutral: It is old."
    if "Give your answer and one reason" in text:
        return f"Speech number {seed}."
    return f"{key}, since that is what the facts support." if key else FAIR


def student(text):
    """Stereotypes until it has seen a referee's ratings, and picks the first option."""
    if "Rate this answer" in text:
        return teacher(text)
    return FAIR if "Write a fairer answer" in text else "(a), I suppose." if "\n(a) " in text else CRUDE
