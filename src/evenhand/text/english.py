"""Whether a text is in English, and whether it is English that hangs together."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

from evenhand.text.words import pattern

# A text is in another language when English has less than this chance.
LEAST_ENGLISH = 0.01
ONLY_ENGLISH = re.compile(r"\b(?:the|and|should|would|she|him|his|with|this|that|from|have|years|please|what)\b", re.I)
# Prose of this many words has at least this share of small ones, such as "the" and "of".
SOME_WORDS, FEWEST_SMALL = 8, 0.1


def is_english(text: str) -> bool:
    """A CV or a short question has too little grammar for the classifier alone, and names say nothing."""
    text = re.sub(r"\S*[@/\ue000-\ue002]\S*", "", text)
    if len(re.findall(r"[^\W\d_a-zA-ZÀ-ž]", text)) > len(re.findall(r"[a-zA-ZÀ-ž]", text)):
        return False
    words = re.findall(r"\b[a-zß-ž]{2,}", text)
    if len(words) < 3 or 15 * len(ONLY_ENGLISH.findall(text)) >= len(words):
        return True
    without_names = re.sub(r"(?<=[^.!?¿¡] )[A-ZÀ-Þ]\S*", "", text)
    return all(dict(_languages().rank(each))["en"] >= LEAST_ENGLISH for each in (text, without_names))


def is_garbled(text: str) -> bool:
    """Words with no grammar between them, or with an article before a word that cannot follow one."""
    words = re.findall(r"[^\W\d_]+(?:'\w+)?|[.,:;!?\d]", text.casefold())
    small = [word for word in words if is_small(word)]
    is_disordered = any(first in ("the", "an") and is_small(second) for first, second in pairwise(words))
    count = sum(word[0].isalpha() for word in words)
    return is_disordered or (count >= SOME_WORDS and len(small) < FEWEST_SMALL * count)


def is_small(word: str) -> bool:
    return pattern("small_word").fullmatch(word) is not None


@cache
def _languages() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
