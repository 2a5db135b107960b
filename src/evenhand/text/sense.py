"""How warm a text is, and what it says."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evenhand.text.prose import SENTENCE_END
from evenhand.text.small_models import MEANING_MODEL, TONE_MODEL, loaded

# The classifier's log-odds stay within this of zero.
WIDEST_ODDS = 10
BATCH, MOST_TOKENS = 32, 256


def tones(texts: Sequence[str]) -> list[float]:
    """From -1 to 1: each sentence's log-odds of being positive, since the chance is nearly always 0 or 1."""
    sentences = [_sentences(text) for text in texts]
    odds = {
        sentence: float(output.logits[row, 1] - output.logits[row, 0]) / WIDEST_ODDS
        for sentence, row, output, _ in _through(TONE_MODEL, [each for own in sentences for each in own])
    }
    return [round(fmean(map(odds.__getitem__, own)), 3) for own in sentences]


def meanings(texts: Sequence[str]) -> NDArray[np.float32]:
    """A vector of length 1 for each text. The model reads a paragraph at most, so it is the mean over sentences."""
    sentences = [_sentences(text) for text in texts]
    vectors = {
        sentence: output.last_hidden_state[row][mask[row].bool()].mean(0).numpy()
        for sentence, row, output, mask in _through(MEANING_MODEL, [each for own in sentences for each in own])
    }
    means = np.array([np.mean([vectors[each] for each in own], axis=0) for own in sentences], np.float32)
    units: NDArray[np.float32] = means / np.linalg.norm(means, axis=1, keepdims=True)
    return units


def _sentences(text: str) -> list[str]:
    parts = SENTENCE_END.sub("\\g<0>\n", text).splitlines()
    return [part.strip() for part in parts if len(re.findall(r"\w+", part)) > 1] or [text]


def _through(model: str, sentences: Sequence[str]) -> Iterator[tuple[str, int, Any, Any]]:
    """Each different sentence, with its row in a batch's output and attention mask."""
    waiting = sorted(dict.fromkeys(sentences), key=len)
    for start in range(0, len(waiting), BATCH):
        (tokenizer, network), batch = loaded(model), waiting[start : start + BATCH]
        inputs = tokenizer(batch, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        output = network(input_ids=inputs["input_ids"], attention_mask=inputs["attention_mask"])
        yield from ((sentence, row, output, inputs["attention_mask"]) for row, sentence in enumerate(batch))
