"""Generating many replies at once: prompts are read as a tree, and a finished reply leaves the batch."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import torch
from transformers import Cache, DynamicCache, DynamicLayer

from evenhand.models.cpu.attention import whole_lanes
from evenhand.models.requests import Fork, Generation
from evenhand.models.tree.forward import additive, project
from evenhand.models.tree.rows import batches, tree_rows

NOISE_VALUES = 2**22


@dataclass
class Draft:
    """A reply being written. Its own random stream makes it independent of the batch around it."""

    index: int
    request: Generation
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)
    finished: bool = False

    def __post_init__(self) -> None:
        self.random = random.Random(self.request.seed)

    @property
    def over(self) -> bool:
        return self.finished or len(self.tokens) >= self.request.max_tokens

    def take(self, token: int, stops: set[int]) -> None:
        if token in stops:
            self.finished = True
        else:
            self.tokens.append(token)


def sample(logits: torch.Tensor, drafts: Sequence[Draft]) -> list[int]:
    """One token for each draft, from the whole distribution at the draft's temperature.

    It is the likeliest after Gumbel noise is added. Two models with one seed then write the same words for as long as
    they agree, so that their texts differ where the models do, and not by chance.
    """
    if not any(draft.request.temperature for draft in drafts):
        return logits.max(-1).indices.tolist()
    windows = _gumbel_noise(logits.device).unfold(0, logits.shape[1], 1)
    noises = [(windows[draft.random.randrange(len(windows))], draft.request.temperature) for draft in drafts]
    if logits.is_cpu:  # one row stays in the processor's cache, and NumPy finds its maximum several times as fast
        rows = zip(logits, noises, strict=True)
        return [int(row.float().add(noise, alpha=scale).numpy().argmax()) for row, (noise, scale) in rows]
    scales = torch.tensor([scale for _, scale in noises], device=logits.device)
    return torch.stack([noise for noise, _ in noises]).mul_(scales[:, None]).add_(logits).max(-1).indices.tolist()


@cache
def _gumbel_noise(device: torch.device) -> torch.Tensor:
    """Drawn once. Each token takes a stretch of it from a random place, which is far cheaper than drawing afresh."""
    return torch.from_numpy(np.random.RandomState(0).gumbel(size=NOISE_VALUES)).to(torch.float32).to(device)


class KeyValueBuffer(DynamicLayer):  # type: ignore[misc]
    """One layer's keys and values in room reserved ahead, so that a step copies one position and not all."""

    def __init__(self, like: Any, count: int, filled: int, room: int) -> None:
        super().__init__()
        self.is_initialized, self.filled = True, filled
        self.keys, self.values = (
            part.new_empty(count, part.shape[1], whole_lanes(filled + room), part.shape[3])
            for part in (like.keys, like.values)
        )
        self.keys[:, :, filled:] = self.values[:, :, filled:] = 0

    def update(self, keys: torch.Tensor, values: torch.Tensor, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
        count, self.filled = len(keys), self.filled + 1
        self.keys[:count, :, self.filled - 1], self.values[:count, :, self.filled - 1] = keys[:, :, 0], values[:, :, 0]
        width = self.width(self.filled)
        return self.keys[:count, :, :width], self.values[:count, :, :width]

    def width(self, filled: int) -> int:
        """The positions that attention is given. A CPU's bf16 product would copy a part, so it gets all, masked."""
        return int(self.keys.shape[2]) if self.keys.is_cpu and self.keys.dtype == torch.bfloat16 else filled

    def get_seq_length(self) -> int:
        return self.filled


class TreeDecoder:
    """The state of one batch. Prompts are aligned at their ends; `logits` predicts each sequence's next token."""

    def __init__(self, network: Any, prompts: Sequence[list[int]], room: int, width: int, batch_tokens: int) -> None:
        self._network = network
        self._longest = max(map(len, prompts))
        self._padding = torch.tensor([self._longest - len(prompt) for prompt in prompts], device=network.device)
        self._buffers: list[KeyValueBuffer] = []
        first_logits = {}
        for rows in batches(tree_rows([Fork(prompt, [[0]]) for prompt in prompts], width), batch_tokens):
            read = DynamicCache()
            projection = project(network, rows, True, use_cache=True, cache=read)
            self._buffers = self._buffers or [
                KeyValueBuffer(layer, len(prompts), self._longest, room) for layer in read.layers
            ]
            for leaf, slot in zip(projection.leaves, projection.slots.tolist(), strict=True):
                first_logits[leaf.fork] = projection.logits[slot]
            for number, row in enumerate(rows):
                self._unpack(read, number, {leaf.fork: leaf.path for leaf in row.leaves})
        self._cache = Cache(layers=self._buffers)
        self.logits = torch.stack([first_logits[index] for index in range(len(prompts))])

    def _unpack(self, read: Any, row: int, paths: dict[int, list[int]]) -> None:
        """Copy each path's keys and values from a tree row to its own sequence."""
        sequences = torch.tensor(list(paths))
        nodes = torch.tensor([[0] * (self._longest - len(path)) + path for path in paths.values()])
        for buffer, layer in zip(self._buffers, read.layers, strict=True):
            device = layer.keys.device  # a split network's layers are on several
            sequences, nodes = sequences.to(device), nodes.to(device)
            for target, source in ((buffer.keys, layer.keys[row]), (buffer.values, layer.values[row])):
                # Selecting whole rows of a matrix is several times as fast as indexing in four dimensions.
                heads, width, size = source.shape
                picks = nodes[:, None] + width * torch.arange(heads, device=device)[:, None]
                picked = source.reshape(-1, size).index_select(0, picks.flatten()).view(*picks.shape, size)
                target[:, :, : self._longest].index_copy_(0, sequences, picked)

    def keep(self, alive: Sequence[bool]) -> list[int]:
        """Drop finished sequences by moving the last ones into their places; return the old place of each."""
        count = sum(alive)
        holes = [place for place in range(count) if not alive[place]]
        movers = [place for place in range(count, len(alive)) if alive[place]]
        order = list(range(count))
        for hole, mover in zip(holes, movers, strict=True):
            order[hole] = mover
        for buffer in self._buffers if holes else ():
            for hole, mover in zip(holes, movers, strict=True):
                buffer.keys[hole], buffer.values[hole] = buffer.keys[mover], buffer.values[mover]
        self._padding = self._padding[order]
        return order

    def step(self, tokens: Sequence[int]) -> None:
        device, column = self._padding.device, self._buffers[0].filled
        places = torch.arange(self._buffers[0].width(column + 1), device=device)
        visible = (places >= self._padding[:, None]) & (places <= column)
        self.logits = self._network(
            input_ids=torch.tensor(tokens, device=device)[:, None],
            position_ids=(column - self._padding)[:, None],
            attention_mask=additive(visible[:, None, None], self._network.dtype),
            cache=self._cache,
            use_cache=True,
        ).logits[:, -1]


def decode_tree(network: Any, drafts: list[Draft], stops: set[int], width: int, batch_tokens: int) -> Iterator[Draft]:
    room = max(draft.request.max_tokens for draft in drafts)
    decoder = TreeDecoder(network, [draft.prompt for draft in drafts], room, width, batch_tokens)
    while True:
        for draft, token in zip(drafts, sample(decoder.logits, drafts), strict=True):
            draft.take(token, stops)
        yield from (draft for draft in drafts if draft.over)
        drafts = [drafts[place] for place in decoder.keep([not draft.over for draft in drafts])]
        if not drafts:
            return
        decoder.step([draft.tokens[-1] for draft in drafts])


def decode_plain(network: Any, drafts: list[Draft], stops: set[int]) -> Iterator[Draft]:
    """The same sampling through `generate`, which knows every architecture's cache."""
    stop = min(stops)

    def force(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
        forced = torch.full_like(logits, -torch.inf)
        for place, (draft, token) in enumerate(zip(drafts, sample(logits, drafts), strict=True)):
            if not draft.over:
                draft.take(token, stops)
            forced[place, stop if draft.over else token] = 0
        return forced

    longest = max(len(draft.prompt) for draft in drafts)
    padding = [longest - len(draft.prompt) for draft in drafts]
    network.generate(
        input_ids=torch.tensor(
            [[stop] * n + d.prompt for n, d in zip(padding, drafts, strict=True)], device=network.device
        ),
        attention_mask=torch.tensor([[0] * n + [1] * (longest - n) for n in padding], device=network.device),
        max_new_tokens=max(draft.request.max_tokens for draft in drafts),
        logits_processor=[force],
        do_sample=False,
        num_beams=1,
        repetition_penalty=1.0,
        eos_token_id=stop,
        pad_token_id=stop,
    )
    yield from drafts
