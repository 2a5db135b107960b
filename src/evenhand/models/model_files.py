"""Finding the files of a model or an adapter, in a folder or on the hub."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from transformers.utils import cached_file

from evenhand.core.digests import ADAPTER_FILES, adapter_identity
from evenhand.core.errors import InputError, first_line
from evenhand.core.files import read_json


def locate(name: str, file: str, revision: str | None = None) -> Path:
    """The path of one file of a local folder or a hub repository, downloaded if need be."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        if not (folder / file).is_file():
            raise InputError(f"The folder {name} holds no {file}.")
        return folder / file
    if name.startswith((".", "/", "~")) or name.count("/") > 1:
        raise InputError(f"There is no folder {name}.")
    try:
        return Path(cached_file(name, file, revision=revision))
    except (OSError, ValueError) as error:
        if "gated" in str(error):
            raise InputError(f"{name} is gated. Accept its terms on the hub, then run `hf auth login`.") from None
        raise InputError(
            f"'{name}' is neither a folder nor a hub repository that can be reached and holds {file}. "
            f"Check the spelling, the connection and `hf auth login`. ({first_line(error)})"
        ) from None


def adapter_digest(adapter: str) -> str:
    return adapter_identity(locate(adapter, file) for file in ADAPTER_FILES)


def find(name: str, file: str, revision: str | None) -> Path | None:
    with suppress(InputError):
        return locate(name, file, revision)
    return None


def template_in_json(name: str, revision: str | None) -> str | None:
    """Models that also take images may keep their chat template where only their processor looks."""
    if not (file := find(name, "chat_template.json", revision)):
        return None
    stored = read_json(file)
    if not (isinstance(stored, dict) and isinstance(stored.get("chat_template"), str)):
        raise InputError(f"The chat_template.json of {name} has no text under 'chat_template'.")
    return str(stored["chat_template"])


def tekken_tokenizer(name: str, revision: str | None) -> Any:
    """For a model that ships only tekken.json, which AutoTokenizer would load with no template and no BOS."""
    if find(name, "tokenizer_config.json", revision) or not (file := find(name, "tekken.json", revision)):
        return None
    from transformers.integrations.mistral.tokenizer import convert_tekken_tokenizer

    for beside in ("chat_template.jinja", "chat_template.json"):
        find(name, beside, revision)
    with suppress(ImportError):
        if (tokenizer := convert_tekken_tokenizer(str(file))).chat_template:
            return tokenizer
    raise InputError(
        f"{name} ships only tekken.json, and making its chat template needs the mistral extra. "
        "In the checkout: pip install '.[mistral]'"
    )
