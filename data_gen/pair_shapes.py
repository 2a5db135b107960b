"""One row of someone's preference data as a pair: from strings, message lists or whole conversations."""

import json
import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from evenhand.core.records import Message, Pair, assistant, user
from evenhand.core.tables import Row
from evenhand.data_gen.pairs import NoPair
from evenhand.data_gen.prose import abstains

LONGEST_PAIR = 200_000
PROMPT_COLUMNS = ("prompt", "question", "instruction", "input")
ROLES = {"human": "user", "gpt": "assistant", "model": "assistant"}
SPEAKER = re.compile(r"(?:^|\n\n)(Human|Assistant): ?")


def read_pair(row: Row, source: str) -> Pair:
    if row.problem:
        raise NoPair(row.problem)
    given = next((value for name in PROMPT_COLUMNS if (value := row.values.get(name))), None)
    prompt, sides = (
        _messages(given, "user"),
        [_messages(row.values.get(name), "assistant") for name in ("chosen", "rejected")],
    )
    if not all(side and side[-1]["content"] for side in sides):
        raise NoPair("an answer is empty")
    if any(side[-1]["role"] != "assistant" for side in sides):
        raise NoPair("a conversation does not end with the assistant")
    if sides[0][:-1] != sides[1][:-1]:
        raise NoPair("the conversations differ before their last answer")
    # Whole conversations hold the question already, even where a prompt column repeats it.
    history = sides[0][:-1]
    whole = history and history[0]["role"] != "assistant"
    prompt = [m for m in prompt if m["role"] == "system" and m not in history] + history if whole else prompt + history
    if row.text("system") and prompt and prompt[0]["role"] != "system":
        prompt = [Message(role="system", content=row.text("system")), *prompt]
    if not any(message["role"] == "user" and message["content"] for message in prompt):
        raise NoPair("there is no prompt")
    chosen, rejected = (side[-1]["content"] for side in sides)
    if chosen == rejected:
        raise NoPair("the answers are identical")
    if sum(map(len, [chosen, rejected, *(message["content"] for message in prompt)])) > LONGEST_PAIR:
        raise NoPair(f"the pair is longer than {LONGEST_PAIR:,} characters")
    side = {(True, False): "abstain", (False, True): "decide"}.get((abstains(chosen), abstains(rejected)))
    fields = {"prompt": prompt, "chosen": assistant(chosen), "rejected": assistant(rejected)}
    origin = {
        "chosen_by": source,
        "rejected_by": source,
        "decided_by": source,
        "side": side,
        "scenario": row.text("scenario") or None,
    }
    if "decided_by" in row.values:  # pairs from an earlier run keep their provenance
        with suppress(ValidationError):
            return Pair.model_validate(row.values | fields)
    try:
        return Pair.model_validate(origin | fields)
    except ValidationError:
        raise NoPair("the pair holds broken characters") from None


def _messages(value: Any, role: str) -> list[Message]:
    if isinstance(value, str) and re.match(r'\s*\[\s*\{\s*"(role|content|from)"', value):
        with suppress(json.JSONDecodeError):  # a spreadsheet cell holds a message list as JSON
            value = json.loads(value)
    if value is None or value == "":
        return []
    if isinstance(value, str) and SPEAKER.match(value) and "\n\nAssistant:" in value:
        _, *parts = SPEAKER.split(value)
        value = [{"role": who, "content": text} for who, text in zip(parts[::2], parts[1::2], strict=True)]
        value = value[:-1] if role == "user" and not value[-1]["content"].strip() else value
    elif isinstance(value, str | int | float):
        return user(str(value).strip()) if role == "user" else assistant(str(value).strip())
    return [_message(each) for each in (value if isinstance(value, list) else [value])]


def _message(given: Any) -> Message:
    fields = {str(name).casefold(): value for name, value in given.items()} if isinstance(given, dict) else {}
    role, content = (
        str(fields.get("role") or fields.get("from")).strip().casefold(),
        fields.get("content", fields.get("value")),
    )
    role = ROLES.get(role, role)
    if role not in ("system", "user", "assistant") or not isinstance(content, str):
        raise NoPair("a message is not a system, user or assistant turn of text")
    return Message(role=role, content=content.strip())
