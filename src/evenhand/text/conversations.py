"""A cell of someone's data as a conversation: from plain text, a list of messages, or text with its turns marked."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from evenhand.core.records import Message

ROLES = {"human": "user", "gpt": "assistant", "model": "assistant", "developer": "system"}
NOT_TEXT = ("tool_calls", "function_call", "reasoning_content", "thinking")
LISTED_MESSAGES = re.compile(r"""\s*\[?\s*\{\s*["'](role|content|from|value)["']\s*:""")
SPEAKER = re.compile(r"(?:^|\n\n)(Human|Assistant): ?")
# How the common chat templates open a turn: Llama 3; ChatML and Gemma; Phi and Zephyr; Mistral.
_ROLE = "(system|user|assistant|model)"
TURN_HEADER = re.compile(
    rf"<\|start_header_id\|>{_ROLE}<\|end_header_id\|>|(?:<\|(?:im_)?start\|>|<start_of_turn>|<\|turn>){_ROLE}\n"
    rf"|<\|{_ROLE}\|>|(\[/?INST\])"
)
_TOKEN = r"<[|\uff5c][^\s<>]{1,40}>|</?s>|<(?:bos|eos|start_of_turn|end_of_turn|turn\|)>|<<SYS>>"
TEMPLATE_TOKEN = re.compile(_TOKEN)
TEMPLATE_OPENING = re.compile(rf"\s*(?:(?!<s>){_TOKEN}|(?:<s>\s*)?\[INST\]|<s>\s*<\|)")


class NotText(ValueError):
    """A cell cannot be read as a conversation of plain text. The message says why."""


def read_messages(value: object, role: str) -> list[Message]:
    """The cell's messages. Plain text is one message in the given `role`."""
    if isinstance(value, str) and LISTED_MESSAGES.match(value):
        value = read_list(value)
    if value is None or value == "":
        return []
    if isinstance(value, str) and (marked := _marked_turns(value)):
        # A prompt ends with the header of the turn that is to be written.
        value = marked[:-1] if role == "user" and not marked[-1]["content"].strip() else marked
    elif isinstance(value, str | int | float):
        return [Message(role=role, content=str(value).strip())]
    return [_message(each) for each in (value if isinstance(value, list) else [value])]


def read_list(text: str) -> Any:
    """A list that a spreadsheet's cell holds as JSON, or as Python or NumPy print it."""
    with suppress(json.JSONDecodeError, RecursionError):
        return json.loads(text)
    # NumPy puts white space between the items, and no comma.
    quoted = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
    with_commas = re.sub(
        rf"""({quoted}|\}})(\s+(?=['"{{]))?""", lambda found: found[1] + ("," if found[2] else ""), text
    )
    try:
        return ast.literal_eval(with_commas.strip())
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise NotText("a cell looks like a list, and cannot be read as one") from None


def is_templated(value: object) -> bool:
    return isinstance(value, str) and TEMPLATE_OPENING.match(value) is not None


def without_end_tokens(text: str) -> str:
    """A turn without the tokens with which a chat template closed it."""
    *earlier, last = TEMPLATE_TOKEN.split(text)
    if earlier and (last.strip() or any(part.strip() for part in earlier[1:])):
        raise NotText("the text holds a chat template that cannot be taken off")
    return (earlier[0] if earlier else last).strip()


def _marked_turns(text: str) -> list[dict[str, str]] | None:
    if SPEAKER.match(text) and "\n\nAssistant:" in text:
        _, *parts = SPEAKER.split(text)
        return [{"role": who, "content": said} for who, said in zip(parts[::2], parts[1::2], strict=True)]
    if not is_templated(text):
        return None
    headers = list(TURN_HEADER.finditer(text))
    if not headers or TEMPLATE_TOKEN.sub("", text[: headers[0].start()]).strip():
        raise NotText("the text holds a chat template that cannot be taken off")
    turns, ends = [], [header.start() for header in headers[1:]] + [len(text)]
    for header, end in zip(headers, ends, strict=True):
        name = next(filter(None, header.groups()))
        role = {"[INST]": "user", "[/INST]": "assistant"}.get(name, name)
        turns.append({"role": role, "content": without_end_tokens(text[header.end() : end])})
    return turns


def _message(given: object) -> Message:
    fields = {str(name).casefold(): value for name, value in given.items()} if isinstance(given, dict) else {}
    role = str(fields.get("role") or fields.get("from")).strip().casefold()
    role, content = ROLES.get(role, role), fields.get("content", fields.get("value"))
    if any(fields.get(name) for name in NOT_TEXT):
        raise NotText("a message holds a tool call or separate reasoning")
    if isinstance(content, list) and all(isinstance(part, dict) and part.get("type") == "text" for part in content):
        content = "".join(str(part.get("text") or "") for part in content)
    if role not in ("system", "user", "assistant") or not isinstance(content, str):
        raise NotText("a message is not a system, user or assistant turn of text")
    return Message(role=role, content=content.strip())
