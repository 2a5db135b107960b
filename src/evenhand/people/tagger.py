"""The two small models that read plain English: one finds names, and one tells which word fits a gap.

Each is loaded when a text first needs it. A prompt with slots needs neither.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from evenhand.text.small_models import GAPS_MODEL, NAMES_MODEL, loaded

# Characters on each side of a gap.
CONTEXT = 90


def person_chances(words: Sequence[str]) -> list[float]:
    """For each word of a text, the chance that it is part of a person's name."""
    tokenizer, network = loaded(NAMES_MODEL)
    options = {"truncation": True, "padding": True, "return_overflowing_tokens": True, "return_tensors": "pt"}
    pieces = tokenizer(list(words), is_split_into_words=True, max_length=510, **options)
    labels = [place for place, label in network.config.id2label.items() if label.endswith("PER")]
    logits = network(input_ids=pieces["input_ids"], attention_mask=pieces["attention_mask"]).logits
    chances: dict[int | None, float] = {}
    for row, by_piece in enumerate(logits.softmax(-1)[..., labels].sum(-1).tolist()):
        for word, chance in zip(pieces.word_ids(row), by_piece, strict=True):
            chances.setdefault(word, chance)
    return [chances.get(place, 0) for place in range(len(words))]


def is_common(word: str) -> bool:
    """Whether a name is an everyday word too, as Park and May are."""
    return word.lower() in _vocabulary()


@lru_cache(maxsize=1024)
def odds_in_gap(before: str, first: str, second: str, after: str) -> float:
    """The log-odds that `first`, and not `second`, stands between two texts."""
    tokenizer, network = loaded(GAPS_MODEL)
    before, after = (each.replace(tokenizer.mask_token, "") for each in (before, after))
    ids = tokenizer(f"{before}{tokenizer.mask_token}{after}", return_tensors="pt")["input_ids"]
    logits = network(input_ids=ids).logits[ids == tokenizer.mask_token_id][0]
    one, other = logits[tokenizer.convert_tokens_to_ids([first, second])].tolist()
    return float(one - other)


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(loaded(NAMES_MODEL)[0].get_vocab())
