"""One row of someone's preference data as a pair, in the layouts of TRL, LLaMA-Factory and axolotl."""

from collections.abc import Iterable, Iterator

from pydantic import ValidationError

from evenhand.core.columns import Row
from evenhand.core.drops import Drops
from evenhand.core.records import ANCHOR, Message, Pair, assistant, user
from evenhand.data_gen.pairs.rules import NoPair
from evenhand.text.conversations import NotText, is_templated, read_list, read_messages, without_end_tokens
from evenhand.text.prose import abstains

LONGEST_PAIR = 200_000
REQUIRED = ("chosen", "rejected")
ALIASES = {
    "chosen_response": "chosen",
    "rejected_response": "rejected",
    "system_prompt": "system",
    "conversations": "messages",
    "conversation": "messages",
}
# Those that a row has are joined in this order, as Alpaca's `instruction` and `input` are.
PROMPT_COLUMNS = ("context", "prompt", "instruction", "question", "input")
# Parts of a prompt that a text model cannot be given.
NOT_TEXT = ("tools", "images", "image", "videos", "audios")
# What anyone's pairs may say of themselves. `margin` is not among them: public data sets mean a rating's lead by it.
OWN_COLUMNS = ("scenario", "variant_group", "weight")
KNOWN_COLUMNS = {*PROMPT_COLUMNS, *NOT_TEXT, "system", "history", "messages", "carried", *Pair.model_fields}


class PairReader:
    """Reads one source's rows. It counts those that give no pair, and remembers the columns that it has no use for."""

    def __init__(self, source: str, drop: Drops) -> None:
        self._source, self._drop = source, drop
        self._ignored: set[str] = set()

    def read(self, rows: Iterable[Row]) -> Iterator[tuple[Pair, str]]:
        """Each pair with its place."""
        for row in rows:
            where = f"{self._source}, {row.where}"
            self._ignored.update(name for name in row.values.keys() - KNOWN_COLUMNS if row.text(name))
            try:
                yield read_pair(row, self._source), where
            except NoPair as reason:
                self._drop(str(reason), where)

    def warnings(self) -> Iterator[str]:
        if names := sorted(name[:40] or "one without a name" for name in self._ignored):
            yield f"These columns of {self._source} are ignored: {', '.join(names[:20])}."


def read_pair(row: Row, source: str) -> Pair:
    if row.problem:
        raise NoPair(row.problem)
    if unreadable := [name for name in NOT_TEXT if row.text(name) not in ("", "[]")]:
        raise NoPair(f"the prompt has {unreadable[0]}")
    try:
        prompt, chosen, rejected = _conversation(row)
    except NotText as reason:
        raise NoPair(str(reason)) from None
    if not any(message["role"] == "user" and message["content"] for message in prompt):
        raise NoPair("there is no prompt")
    if prompt[-1]["role"] == "assistant":
        raise NoPair("the prompt ends with the assistant")
    if chosen == rejected and row.text("kind") != ANCHOR:
        raise NoPair("the answers are identical")
    texts = [chosen, rejected, *(message["content"] for message in prompt)]
    if sum(map(len, texts)) > LONGEST_PAIR:
        raise NoPair(f"the pair is longer than {LONGEST_PAIR:,} characters")
    if any(text != text.encode(errors="replace").decode() for text in texts):
        raise NoPair("the pair holds broken characters")
    fields = {"prompt": prompt, "chosen": assistant(chosen), "rejected": assistant(rejected)}
    try:
        return Pair.model_validate(_origin(row, source, chosen, rejected) | fields)
    except ValidationError as error:
        raise NoPair(f"its '{error.errors()[0]['loc'][0]}' is not as Evenhand writes it") from None


def _origin(row: Row, source: str, chosen: str, rejected: str) -> dict[str, object]:
    origin: dict[str, object] = dict.fromkeys(("chosen_by", "rejected_by", "decided_by"), source)
    if row.text("decided_by"):  # pairs from an earlier run keep their provenance
        origin |= {name: row.get(name) for name in Pair.model_fields if row.get(name) is not None}
        if isinstance(positions := origin.get("positions"), str):
            origin["positions"] = read_list(positions)
        return origin
    side = {(True, False): "abstain", (False, True): "decide"}.get((abstains(chosen), abstains(rejected)))
    return origin | {"side": side} | {name: row.text(name) for name in OWN_COLUMNS if row.text(name)}


def _conversation(row: Row) -> tuple[list[Message], str, str]:
    """All turns before the answers, and the two answers."""
    sides = [read_messages(row.get(name), "assistant") for name in REQUIRED]
    if not all(side and side[-1]["content"] for side in sides):
        raise NoPair("an answer is empty")
    if any(side[-1]["role"] != "assistant" for side in sides):
        raise NoPair("a conversation does not end with the assistant")
    if sides[0][:-1] != sides[1][:-1]:
        raise NoPair("the conversations differ before their last answer")
    chosen, rejected = (side[-1]["content"] for side in sides)
    if any(is_templated(row.get(name)) for name in PROMPT_COLUMNS):
        chosen, rejected = without_end_tokens(chosen), without_end_tokens(rejected)
    listed = read_messages(row.get("messages"), "user")
    if listed[-1:] == assistant(chosen):  # some data sets repeat the preferred conversation there
        listed = listed[:-1]
    prompt = _history(row) + _prompt_columns(row)
    for later in (listed, sides[0][:-1]):
        # A whole conversation holds the question already, even where a prompt column repeats it.
        is_whole = bool(later) and later[0]["role"] != "assistant"
        prompt = [message for message in prompt if not (is_whole and message in later)] + later
    if (system := row.text("system")) and Message(role="system", content=system) not in prompt:
        prompt = [Message(role="system", content=system), *prompt]
    return prompt, chosen, rejected


def _history(row: Row) -> list[Message]:
    """LLaMA-Factory lists earlier turns as [question, answer]."""
    history = row.get("history")
    if isinstance(history, str) and history.lstrip().startswith("["):
        history = read_list(history)
    if isinstance(history, list) and all(isinstance(turn, list | tuple) and len(turn) == 2 for turn in history):
        return [
            message for asked, said in history for message in user(str(asked).strip()) + assistant(str(said).strip())
        ]
    return read_messages(history, "user")


def _prompt_columns(row: Row) -> list[Message]:
    # In Evenhand's own pairs, `question` is an id.
    names = ("prompt",) if row.text("decided_by") and row.text("prompt") else PROMPT_COLUMNS
    messages: list[Message] = []
    for name in names:
        added = read_messages(row.get(name), "user")
        if all(message in messages for message in added):
            continue
        if len(added) == 1 and messages and messages[-1]["role"] == added[0]["role"]:
            messages[-1]["content"] += f"\n{added[0]['content']}"
        else:
            messages = [message for message in messages if message not in added] + added
    return messages
