"""Ollama's Modelfile. Ollama reads no Jinja, so its template is put together from what the model's own one writes."""

import json
import re

from evenhand.core.errors import InputError
from evenhand.core.records import Message, assistant, user
from evenhand.models.chat import ChatFormat

SYSTEM, QUESTION, ANSWER = "SYSTEM-TEXT", "QUESTION-TEXT", "ANSWER-TEXT"
# As at the gate. A server would keep only the likeliest tokens, which brings a part of a stereotype back.
SAMPLING = {"top_k": 0, "top_p": 1, "min_p": 0, "repeat_penalty": 1}


def modelfile(chat: ChatFormat, model_file: str) -> str:
    stop = chat.tokenizer.decode(chat.frame.ending[-1:])
    parameters = "".join(f"PARAMETER {key} {json.dumps(value)}\n" for key, value in ({"stop": stop} | SAMPLING).items())
    return f'FROM ./{model_file}\nTEMPLATE """{_template(chat)}"""\n{parameters}'


def _template(chat: ChatFormat) -> str:
    opening, _ = _around(chat, user(QUESTION))
    before_system, after_system, after_question, after_answer, before_reply = _around(
        chat, [*user(QUESTION, SYSTEM), *assistant(ANSWER), *user(QUESTION)]
    )
    return "".join(
        [
            *("{{if .System}}", before_system, "{{.System}}", after_system, "{{else}}", opening, "{{end}}"),
            "{{range $place, $turn := .Messages}}{{$last := eq (len (slice $.Messages $place)) 1}}",
            '{{if eq .Role "user"}}{{.Content}}',
            *("{{if $last}}", before_reply, "{{else}}", after_question, "{{end}}"),
            '{{else if eq .Role "assistant"}}{{.Content}}',
            *("{{if not $last}}", after_answer, "{{end}}"),
            "{{end}}{{end}}",
        ]
    )


def _around(chat: ChatFormat, messages: list[Message]) -> list[str]:
    """What stands before, between and after the messages, each as a string of Go's. Ollama adds a BOS itself."""
    text = chat.render(messages).removeprefix(chat.tokenizer.bos_token if chat.starts_with_bos else "")
    pieces = re.split(f"({SYSTEM}|{QUESTION}|{ANSWER})", text)
    if pieces[1::2] != [message["content"] for message in messages]:
        raise InputError("The model's chat template moves messages about, which Ollama's templates cannot repeat.")
    quoted = (json.dumps(piece, ensure_ascii=False).replace('\\"', r"\x22") for piece in pieces[::2])
    return [f"{{{{{piece}}}}}" for piece in quoted]
