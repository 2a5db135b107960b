"""The two small models that read plain English: one finds names, and one tells which word fits a gap.

Each is loaded when a text first needs it. A prompt with slots needs neither.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from evenhand.core.errors import EvenhandError, first_line

NAMES_MODEL, GAPS_MODEL = "dslim/bert-base-NER", "distilbert/distilbert-base-uncased"
REVISIONS = {
    NAMES_MODEL: "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc",
    GAPS_MODEL: "12040accade4e8a0f71eabdb258fecc2e7e948be",
}
# Characters on each side of a gap.
CONTEXT = 90


def person_chances(words: Sequence[str]) -> list[float]:
    """For each word of a text, the chance that it is part of a person's name."""
    tokenizer, network = _loaded(NAMES_MODEL, "AutoModelForTokenClassification")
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
    tokenizer, network = _loaded(GAPS_MODEL, "AutoModelForMaskedLM")
    before, after = (each.replace(tokenizer.mask_token, "") for each in (before, after))
    ids = tokenizer(f"{before}{tokenizer.mask_token}{after}", return_tensors="pt")["input_ids"]
    logits = network(input_ids=ids).logits[ids == tokenizer.mask_token_id][0]
    one, other = logits[tokenizer.convert_tokens_to_ids([first, second])].tolist()
    return float(one - other)


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(_loaded(NAMES_MODEL, "AutoModelForTokenClassification")[0].get_vocab())


@cache
def _loaded(name: str, auto_class: str) -> tuple[Any, Any]:
    import transformers

    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # it would list the weights that the task does not use
    transformers.logging.disable_progress_bar()
    try:
        network = getattr(transformers, auto_class).from_pretrained(
            name, revision=REVISIONS.get(name), use_kernels=False
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=REVISIONS.get(name))
        return tokenizer, network.eval().requires_grad_(False)
    except OSError as error:
        raise EvenhandError(
            f"Finding the person in plain text needs the model {name}, which cannot be downloaded. Connect once, "
            f"or write slots such as {{name}} and {{he}}, which need no download. ({first_line(error)})"
        ) from None
    finally:
        transformers.logging.set_verbosity(verbosity)
