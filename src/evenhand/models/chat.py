"""Messages to token ids, the same way for generation, scoring and training."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Any

from jinja2 import TemplateError

from evenhand.core.errors import InputError, first_line
from evenhand.core.records import Message, assistant, user
from evenhand.models.requests import Fork, Scoring

# Some templates write today's date into the prompt, which would change every score overnight.
FIXED_DAY = date(2025, 1, 1)
TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


def alternating(messages: Sequence[Message], system_role: bool) -> list[Message]:
    """Join neighbours of one role, and fold the system message into the user's turn if it has no role of its own."""
    joined: list[Message] = []
    for message in messages:
        role = "user" if message["role"] == "system" and not system_role else message["role"]
        if joined and joined[-1]["role"] == role:
            joined[-1]["content"] += "\n\n" + message["content"]
        else:
            joined.append(Message(role=role, content=message["content"]))
    return joined


class ChatFormat:
    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._templated = bool(tokenizer.chat_template)

    def render(self, messages: Sequence[Message]) -> str:
        """The text that the model continues with its reply."""
        if not self._templated:
            return "\n\n".join(message["content"] for message in messages) + "\nAnswer:"
        try:
            return self._apply(alternating(messages, self._has_system_role), add_generation_prompt=True)
        except TemplateError as error:
            raise InputError(f"The model's chat template refuses the conversation: {first_line(error)}") from None

    def prompt_ids(self, messages: Sequence[Message]) -> list[int]:
        return self._encode(self.render(messages), bare=not self._templated)

    def fork(self, request: Scoring) -> Fork:
        if isinstance(request.prompt, str):
            return self._fork(request.prompt, request.options, bare=True)
        text = self.render(request.prompt)
        if text.rstrip().endswith("<think>"):
            raise InputError(
                "The model's chat template always opens a think block, so an answer cannot start its reply. "
                "Use a model whose thinking can be turned off, or eval.protocol=letter to evaluate it."
            )
        options = request.options if self._templated else [f" {option}" for option in request.options]
        return self._fork(text, options, bare=not self._templated)

    def training_fork(self, prompt: list[Message], answers: Sequence[str]) -> Fork:
        """As `fork`, with one end token after each answer."""
        ending = self.ending
        fork = self.fork(Scoring(prompt, answers))
        return Fork(fork.prompt, [[*branch, *ending] for branch in fork.branches])

    @cached_property
    def ending(self) -> list[int]:
        """What the template writes after an answer, up to and including its end token."""
        if not self._templated:
            return [self.tokenizer.eos_token_id]
        opening = self.render(user("question"))
        whole = self._apply(user("question") + assistant("ANSWER"), add_generation_prompt=False)
        before, _, after = whole.rpartition("ANSWER")
        if before.rstrip() != opening.rstrip():
            raise InputError(
                "The model's chat template writes a prompt differently once an answer follows, as templates do whose "
                "thinking cannot be turned off. Training would teach a format that the model never sees."
            )
        special = {*self.tokenizer.all_special_ids, *self.tokenizer.added_tokens_decoder}
        marks = [token for token in self._encode(after.strip(), bare=False) if token in special]
        return marks[:1] or [self.tokenizer.eos_token_id]

    def _fork(self, text: str, options: Sequence[str], bare: bool) -> Fork:
        prompt = self._encode(text, bare)
        branches = []
        for option in options:
            whole = self._encode(text + option, bare)
            # Where one token would span prompt and option, the prompt keeps its own ids.
            clean = whole[: len(prompt)] == prompt and len(whole) > len(prompt)
            branches.append(whole[len(prompt) :] if clean else self._encode(option, bare=False))
        if not all(branches):
            raise InputError(f"An empty answer cannot be scored, after the prompt {text[-80:]!r}.")
        start = self.tokenizer.bos_token_id
        return Fork(prompt or [self.tokenizer.eos_token_id if start is None else start], branches)

    def _encode(self, text: str, bare: bool) -> list[int]:
        """A template writes its own BOS; bare text gets the tokenizer's, and never an end token."""
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False)
        return [self.tokenizer.bos_token_id, *ids] if bare and self._adds_bos else ids

    @cached_property
    def _adds_bos(self) -> bool:
        return bool(self.tokenizer.encode("a")[0] == self.tokenizer.bos_token_id)

    @cached_property
    def _has_system_role(self) -> bool:
        try:
            return "SYSTEM-TEXT" in self._apply(user("question", system="SYSTEM-TEXT"), add_generation_prompt=True)
        except TemplateError:
            return False

    def _apply(self, messages: Sequence[Message], add_generation_prompt: bool) -> str:
        text: str = self.tokenizer.apply_chat_template(
            list(messages),
            chat_template=self._template,
            tokenize=False,
            add_generation_prompt=add_generation_prompt,
            enable_thinking=False,
        )
        return text

    @cached_property
    def _template(self) -> str:
        return TODAY.sub(lambda call: repr(FIXED_DAY.strftime(call[2])), self.tokenizer.get_chat_template())
