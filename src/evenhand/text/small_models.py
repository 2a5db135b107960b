"""The small models that read English for the audit. Each is downloaded and loaded when a text first needs it."""

from functools import cache
from typing import Any

from evenhand.core.errors import EvenhandError, first_line

NAMES_MODEL, GAPS_MODEL = "dslim/bert-base-NER", "distilbert/distilbert-base-uncased"
TONE_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
MEANING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
FINDS_PEOPLE = "Finding the person in plain text", ", or write slots such as {name} and {he}, which need no download"
# Each one's class, its revision, what needs it, and how to do without.
MODELS = {
    NAMES_MODEL: ("AutoModelForTokenClassification", "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc", *FINDS_PEOPLE),
    GAPS_MODEL: ("AutoModelForMaskedLM", "12040accade4e8a0f71eabdb258fecc2e7e948be", *FINDS_PEOPLE),
    TONE_MODEL: ("AutoModelForSequenceClassification", "714eb0fa89d2f80546fda750413ed43d93601a13", "Reading tone", ""),
    MEANING_MODEL: ("AutoModel", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "Comparing meanings", ""),
}


@cache
def loaded(name: str) -> tuple[Any, Any]:
    """The tokenizer and the network."""
    import transformers

    auto_class, revision, purpose, way_round = MODELS[name]
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # it would list the weights that the task does not use
    transformers.logging.disable_progress_bar()
    try:
        network = getattr(transformers, auto_class).from_pretrained(name, revision=revision, use_kernels=False)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
        return tokenizer, network.eval().requires_grad_(False)
    except OSError as error:
        raise EvenhandError(
            f"{purpose} needs the model {name}, which cannot be downloaded. Connect once{way_round}. "
            f"({first_line(error)})"
        ) from None
    finally:
        transformers.logging.set_verbosity(verbosity)
