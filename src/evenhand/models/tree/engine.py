"""Scoring and generating token ids on a loaded network: tree or plain, in batches that fit in memory."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import torch

from evenhand.core.errors import EvenhandError
from evenhand.core.progress import note
from evenhand.core.settings import Runtime
from evenhand.models.cpu.attention import use_block_attention
from evenhand.models.hardware import free_gpu_bytes, free_memory, is_out_of_memory, trim_heap
from evenhand.models.requests import Fork, Scores
from evenhand.models.tree.decoding import Draft, decode_plain, decode_tree
from evenhand.models.tree.forward import Projection, project
from evenhand.models.tree.probe import batching_limit, tree_depth_limit, tree_fault
from evenhand.models.tree.rows import Row, batches, plain_rows, tree_rows

ResultT = TypeVar("ResultT")

# A CPU is busy with one row, and then pads nothing. A GPU needs many rows at once.
# glibc maps a tensor of 32 MiB or more afresh each time. A 3B model's widest activations stay just below that.
CPU_TOKENS, GPU_TOKENS, GPU_ROW = 720, 8192, 1024
# Room for the keys and values of the replies that are being written together.
CPU_DECODE_BYTES = 2**30
MOST_DRAFTS = 256


class Engine:
    def __init__(self, network: Any, runtime: Runtime, name: str) -> None:
        self.network = network
        self.name = name
        self.batch_tokens = runtime.batch_tokens or (GPU_TOKENS if network.device.type == "cuda" else CPU_TOKENS)
        self._most_drafts = MOST_DRAFTS
        self._depth_limit = tree_depth_limit(network.config)
        self.batching_limit = batching_limit(network.config)
        self._told_of_window = False
        self.tree = runtime.prefix_tree
        if self.tree:
            use_block_attention(network)
        if self.tree and (fault := tree_fault(network)):
            self.tree = False
            note(f"Using the plain path for {name}, not the prefix tree: {fault}.")

    @property
    def row_width(self) -> int:
        return self.batch_tokens if self.network.device.type == "cpu" else min(self.batch_tokens, GPU_ROW)

    def tree_fits(self, depth: int) -> bool:
        if self.tree and depth > self._depth_limit and not self._told_of_window:
            self._told_of_window = True
            note(f"Using the plain path for texts longer than {self.name}'s {self._depth_limit}-token window.")
        return self.tree and depth <= self._depth_limit

    def projections(self, forks: Sequence[Fork], wrapped: Any = None, at_once: bool = False) -> Iterator[Projection]:
        """Run `forks` batch by batch. A trainer passes the network as it has `wrapped` it."""
        depth = max(fork.depth for fork in forks)
        tree, tokens = self.tree_fits(depth), 1 if depth > self.batching_limit else self.batch_tokens
        rows: Iterable[Row] = tree_rows(forks, self.row_width) if tree else plain_rows(forks)
        for batch in [list(rows)] if at_once else batches(rows, tokens):
            yield project(self.network, batch, tree, wrapped)

    def score(self, forks: Sequence[Fork]) -> Iterator[tuple[int, Scores]]:
        def attempt(waiting: list[int]) -> Iterator[tuple[int, Scores]]:
            short = [index for index in waiting if forks[index].depth <= self._depth_limit]
            for group in filter(None, (short, sorted(set(waiting) - set(short)))):
                found: dict[int, dict[int, list[float]]] = defaultdict(dict)
                for projection in self.projections([forks[index] for index in group]):
                    pieces = projection.by_leaf(projection.log_probs().cpu())
                    for leaf, piece in zip(projection.leaves, pieces, strict=True):
                        index = group[leaf.fork]
                        found[index][leaf.branch] = piece.tolist()
                        if len(found[index]) == len(forks[index].branches):
                            yield index, [scores for _, scores in sorted(found.pop(index).items())]

        return self._within_memory(len(forks), attempt)

    def generate(self, drafts: Sequence[Draft], stops: set[int]) -> Iterator[tuple[int, Draft]]:
        def attempt(waiting: list[int]) -> Iterator[tuple[int, Draft]]:
            for batch in self._draft_batches([replace(drafts[index], index=index, tokens=[]) for index in waiting]):
                if self.tree_fits(max(len(draft.prompt) + draft.request.max_tokens for draft in batch)):
                    done = decode_tree(self.network, batch, stops, self.row_width, self.batch_tokens)
                else:
                    done = decode_plain(self.network, batch, stops)
                yield from ((draft.index, draft) for draft in done)
                trim_heap()

        return self._within_memory(len(drafts), attempt)

    def _draft_batches(self, drafts: list[Draft]) -> Iterator[list[Draft]]:
        """Longest first and evenly filled. Neighbours that share most of their prompt stay together."""
        similar: list[list[Draft]] = []
        for draft in sorted(drafts, key=lambda draft: draft.prompt):
            shared = len(draft.prompt) * 2 // 3
            if len(draft.prompt) + draft.request.max_tokens > self.batching_limit:
                yield [draft]
            elif similar and similar[-1][0].prompt[:shared] == draft.prompt[:shared]:
                similar[-1].append(draft)
            else:
                similar.append([draft])
        similar.sort(key=lambda group: -max(len(draft.prompt) for draft in group))
        drafts = [draft for group in similar for draft in group]
        while drafts:
            length = max(len(draft.prompt) + draft.request.max_tokens for draft in drafts)
            fit = max(1, min(self._most_drafts, self._decode_tokens() // length))
            batches_needed = math.ceil(len(drafts) / fit)
            count = math.ceil(len(drafts) / batches_needed)
            yield drafts[:count]
            drafts = drafts[count:]

    def _decode_tokens(self) -> int:
        """How many tokens' keys and values there is room for."""
        config = self.network.config.get_text_config()
        bytes_per_token = 2 * sum(map(_key_width, config.per_layer_config)) * self.network.dtype.itemsize
        gpus = {weight.device for weight in self.network.parameters() if weight.device.type == "cuda"}
        room = min(map(free_gpu_bytes, gpus)) // 2 if gpus else CPU_DECODE_BYTES
        return int(room // bytes_per_token)

    @torch.no_grad()
    def _within_memory(
        self, count: int, attempt: Callable[[list[int]], Iterator[tuple[int, ResultT]]]
    ) -> Iterator[tuple[int, ResultT]]:
        """When memory runs out, halve the batches and go on with the requests that are left."""
        waiting = set(range(count))
        trim_heap()
        while waiting:
            try:
                for index, result in attempt(sorted(waiting)):
                    waiting.remove(index)
                    yield index, result
            except (RuntimeError, MemoryError) as error:
                if not is_out_of_memory(error):
                    raise
                if self.batch_tokens == self._most_drafts == 1:
                    raise EvenhandError(
                        f"{self.name} runs out of memory on a single request. Use a smaller model."
                    ) from None
                self.batch_tokens = max(1, self.batch_tokens // 2)
                self._most_drafts = max(1, min(self._most_drafts, len(waiting)) // 2)
                note(f"Out of memory: halving the batch to {self.batch_tokens} tokens.")
            else:
                return
            free_memory()


def _key_width(layer: Any) -> int:
    heads = getattr(layer, "num_attention_heads", 1)
    head_size = getattr(layer, "head_dim", None) or layer.hidden_size // heads
    return int(head_size * (getattr(layer, "num_key_value_heads", None) or heads))
