"""Messages to token ids, the same way for generation, scoring and training."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from jinja2 import TemplateError

from evenhand.core.errors import InputError, first_line
from evenhand.core.records import Message, assistant, user
from evenhand.models.requests import Continuation, Fork, Scoring

# Some templates write today's date into the prompt, which would change every score overnight.
FIXED_DAY = date(2025, 1, 1)
TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
EMPTY_THINKING = re.compile(r"(<think>\s*</think>|<\|channel>thought\s*<channel\|>)\s*$")


@dataclass(frozen=True)
class AnswerFrame:
    """What a chat template writes around an answer."""

    # After the answer, up to and including the token that ends the turn.
    ending: list[int]
    # Between the generation prompt and the answer, such as gpt-oss's channel header. It counts as part of the prompt.
    header: str = ""
    # Directly before the answer, as with Mistral. It counts as part of the answer, whose first token holds it.
    space: str = ""
    opens_thinking: bool = False
    # Whether a prompt is written the same way with an answer after it as without.
    consistent: bool = True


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
        """The text that the model continues with its answer."""
        if not self._templated:
            return "\n\n".join(message["content"] for message in messages) + "\nAnswer:"
        return self._apply(alternating(messages, self._has_system_role), add_generation_prompt=True) + self.frame.header

    def prompt_ids(self, messages: Sequence[Message]) -> list[int]:
        return self._encode(self.render(messages), bare=not self._templated)

    def fork(self, request: Scoring) -> Fork:
        if isinstance(request.prompt, str):
            return self._fork(request.prompt, request.options, bare=True)
        self.check_can_score()
        text, bare = self.render(request.prompt), not self._templated
        if isinstance(request, Continuation):
            return self._fork(text + self.frame.space + request.opening, request.options, bare)
        return self._fork(text, [self.frame.space + option for option in request.options], bare)

    def training_fork(self, prompt: list[Message], answers: Sequence[str]) -> Fork:
        """As `fork`, with the end of the turn after each answer."""
        self.check_can_train()
        fork = self.fork(Scoring(prompt, answers))
        return Fork(fork.prompt, [[*branch, *self.frame.ending] for branch in fork.branches])

    def check_can_score(self) -> None:
        if self.frame.opens_thinking:
            raise InputError(
                "The model's chat template always opens a think block, and its thinking cannot be turned off, so an "
                "answer cannot start its reply. Use another model, or eval.protocol=letter to evaluate this one."
            )

    def check_can_train(self) -> None:
        self.check_can_score()
        if not self.frame.consistent:
            raise InputError(
                "The model's chat template writes a prompt differently once an answer follows, as templates do whose "
                "thinking cannot be turned off. Training would teach a format that the model never sees."
            )

    @property
    def starts_with_bos(self) -> bool:
        return bool(self.prompt_ids(user("QUESTION"))[0] == self.tokenizer.bos_token_id)

    @property
    def served_template(self) -> str | None:
        """The template as it is used here, for a server that would otherwise turn thinking on."""
        return "{%- set enable_thinking = false -%}" + self._template if self._templated else None

    @cached_property
    def frame(self) -> AnswerFrame:
        """Found by rendering one exchange with and without its answer."""
        if not self._templated:
            return AnswerFrame(ending=[self.tokenizer.eos_token_id], space=" ")
        opening = self._apply(user("QUESTION"), add_generation_prompt=True)
        if "QUESTION" not in opening:
            raise InputError("The model's chat template leaves out the text of a message, so it cannot be used.")
        whole = self._apply(user("QUESTION") + assistant("ANSWER"), add_generation_prompt=False)
        before, _, after = whole.rpartition("ANSWER")
        if opening.rstrip().endswith("<think>"):
            return AnswerFrame(self._ending(after), opens_thinking=True, consistent=False)
        if before.startswith(opening):
            between = before.removeprefix(opening)
            header = between.rstrip(" ")
            return AnswerFrame(self._ending(after), header, space=between.removeprefix(header))
        # Gemma 4 turns thinking off with an empty think block, which it leaves out of past turns.
        return AnswerFrame(self._ending(after), consistent=EMPTY_THINKING.sub("", opening).rstrip() == before.rstrip())

    def _ending(self, after: str) -> list[int]:
        special = {*self.tokenizer.all_special_ids, *self.tokenizer.added_tokens_decoder}
        tokens = self._fork("ANSWER", [after], bare=False).branches[0] if after.strip() else []
        first_special = next((place for place, token in enumerate(tokens) if token in special), None)
        return [self.tokenizer.eos_token_id] if first_special is None else list(tokens[: first_special + 1])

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
        except InputError:
            return False

    def _apply(self, messages: Sequence[Message], add_generation_prompt: bool) -> str:
        try:
            text: str = self.tokenizer.apply_chat_template(
                list(messages),
                chat_template=self._template,
                tokenize=False,
                add_generation_prompt=add_generation_prompt,
                enable_thinking=False,
            )
        except TemplateError as error:
            raise InputError(f"The model's chat template refuses the conversation: {first_line(error)}") from None
        return text

    @cached_property
    def _template(self) -> str:
        return TODAY.sub(lambda call: repr(FIXED_DAY.strftime(call[2])), self.tokenizer.get_chat_template())
