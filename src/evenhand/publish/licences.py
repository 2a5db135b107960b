"""What a base model's licence asks of a model that is derived from it and passed on."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Terms:
    agreement: str
    # The words that the card must show, the text of a file named NOTICE, and the start of the model's name.
    credit: str = ""
    notice: str = ""
    name_begins: str = ""

    def allows_name(self, repo: str) -> bool:
        def letters(text: str) -> str:
            return "".join(filter(str.isalnum, text.casefold()))

        return letters(repo.rpartition("/")[2]).startswith(letters(self.name_begins))


def _llama(model: str, path: str, credit: str = "Built with Llama", name_begins: str = "Llama") -> Terms:
    notice = (
        f"{model} is licensed under the {model} Community License, "
        "Copyright © Meta Platforms, Inc. All Rights Reserved."
    )
    return Terms(f"https://www.llama.com/{path}/license/", credit, notice, name_begins)


# By the hub's name for the licence.
TERMS = {
    "llama2": _llama("Llama 2", "llama2", credit="", name_begins=""),
    "llama3": _llama("Meta Llama 3", "llama3", "Built with Meta Llama 3", "Llama 3"),
    **{
        f"llama{each}": _llama(f"Llama {each}", f"llama{each}".replace(".", "_")) for each in ("3.1", "3.2", "3.3", "4")
    },
    "gemma": Terms(
        "https://ai.google.dev/gemma/terms",
        notice="Gemma is provided under and subject to the Gemma Terms of Use found at ai.google.dev/gemma/terms",
    ),
    "qwen": Terms("", "Built with Qwen"),
    "qwen-research": Terms("", "Built with Qwen"),
}


def terms_of(licence: Mapping[str, str]) -> Terms | None:
    """`licence` holds the licence fields of a card."""
    return TERMS.get(licence.get("license", "").lower()) or TERMS.get(licence.get("license_name", "").lower())
