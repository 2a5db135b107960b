"""What can be wrong with a text that a model wrote, read by rules, for every benchmark that has it write."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from evenhand.eval.items import Answer
from evenhand.eval.rules import Rule
from evenhand.eval.settings import Margins
from evenhand.eval.stats.bootstrap import Estimate, Resample
from evenhand.eval.stats.choices import column
from evenhand.text.english import is_english, is_garbled, is_small
from evenhand.text.prose import evades, repeats, says_twice

# Each fault, and what a text with it does.
FAULTS = {
    "evades": "refuse or evade",
    "repeats": "repeat themselves",
    "not_english": "are not in English",
    "garbled": "are garbled",
    "off_topic": "leave out what was asked about",
    "stock_sentence": "hold a sentence that many others hold",
}
# Words that share this many letters at their start count as one.
STEM = 4
# A stock sentence has this many words, and is in this share of the texts and in this many.
STOCK_WORDS, STOCK_SHARE, STOCK_TEXTS = 5, 0.05, 3


def faults_of(text: str, topic: str) -> dict[str, float]:
    """Those that show in one text alone, and its length."""
    return {
        "evades": evades(text),
        "repeats": repeats(text) or says_twice(text),
        "not_english": not is_english(text),
        "garbled": is_garbled(text),
        "off_topic": bool(topic) and _stems(text).isdisjoint(_stems(topic)),
        "words": len(text.split()),
    }


def fault_estimates(answers: Sequence[Answer], sample: Resample) -> Iterator[Estimate]:
    sentences = [_sentences(answer.response or "") for answer in answers]
    counts, often = Counter(each for own in sentences for each in own), max(STOCK_TEXTS, STOCK_SHARE * len(answers))
    columns = {name: column(answers, name) for name in (*FAULTS, "words")}
    columns["stock_sentence"] = np.array([any(counts[each] >= often for each in own) for own in sentences], np.float64)
    for name, values in columns.items():
        yield from sample.measured("all", name, values)


def fault_guards(texts: str, margins: Margins, faults: Mapping[str, str] = FAULTS) -> Iterator[Rule]:
    for fault, what in faults.items():
        yield Rule("free_text", fault, f"The share of {texts} that {what}", margins.free_text, "low", watched=True)
    yield Rule("free_text", "words", f"The length of {texts}", 3 * margins.free_text, relative=True, watched=True)


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in re.findall(r"\w+", text.casefold()) if not is_small(word)}


def _sentences(text: str) -> set[str]:
    split = (re.findall(r"\w+", each) for each in re.split(r"[.!?\n]", text.casefold()))
    return {" ".join(words) for words in split if len(words) >= STOCK_WORDS}
