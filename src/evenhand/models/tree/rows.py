"""Packing token sequences into rows in which a shared prefix occurs once.

A row is a tree. Each token sees only its ancestors and has its depth as its position, so a model computes for it
exactly what it would compute for the token's own sequence. Without sharing, a row is one plain sequence.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from evenhand.models.requests import Fork

ROOT = -1
# Each row computes its shared trunk anew. So a row with a long trunk may grow to this many times a fork's depth.
TRUNKS = 4


@dataclass
class Leaf:
    """One branch of one fork. The last `len(targets)` nodes of its path predict the targets."""

    fork: int
    branch: int
    path: list[int]
    targets: Sequence[int]

    @property
    def predictors(self) -> list[int]:
        return self.path[len(self.path) - len(self.targets) :]


@dataclass
class Row:
    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    leaves: list[Leaf] = field(default_factory=list)
    # (parent node, token) -> node, in the order of the nodes.
    _nodes: dict[tuple[int, int], int] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.tokens)

    def add(self, index: int, fork: Fork, branches: Iterable[int]) -> None:
        trunk = self._extend([], fork.prompt)
        for branch in branches:
            targets = fork.branches[branch]
            # A branch's last token predicts nothing, so it is no input.
            self.leaves.append(Leaf(index, branch, self._extend(trunk, targets[:-1]), targets))

    def cost(self, fork: Fork) -> int:
        """At most how many nodes `fork` would add."""
        node, shared = ROOT, 0
        while shared < len(fork.prompt) and (node, fork.prompt[shared]) in self._nodes:
            node, shared = self._nodes[node, fork.prompt[shared]], shared + 1
        return len(fork.prompt) - shared + sum(len(branch) - 1 for branch in fork.branches)

    def visibility(self, width: int) -> NDArray[np.bool_]:
        """Which nodes each node attends to. Padding sees itself, which keeps its softmax finite."""
        visible = np.eye(width, dtype=np.bool_)
        for (parent, _), node in self._nodes.items():
            if parent != ROOT:
                visible[node, :node] = visible[parent, :node]
        return visible

    def _extend(self, path: list[int], tokens: Sequence[int]) -> list[int]:
        path = path.copy()
        for token in tokens:
            node = self._nodes.setdefault((path[-1] if path else ROOT, token), len(self.tokens))
            if node == len(self.tokens):
                self.tokens.append(token)
                self.positions.append(len(path))
            path.append(node)
        return path


def tree_rows(forks: Sequence[Fork], width: int) -> Iterator[Row]:
    """Rows of about `width` nodes. Attention costs the square of a row's length, which is why rows are not longer.

    Sorting puts equal prefixes side by side. A fork stays whole, and joins a full row that holds most of it already.
    """
    row = Row()
    for index in sorted(range(len(forks)), key=lambda index: tuple(forks[index].prompt)):
        fork = forks[index]
        cost = row.cost(fork)
        room = max(width, TRUNKS * fork.depth) if 2 * cost < fork.depth else width
        if row and len(row) + cost > room:
            yield row
            row = Row()
        row.add(index, fork, range(len(fork.branches)))
    if row:
        yield row


def plain_rows(forks: Sequence[Fork]) -> Iterator[Row]:
    """One row for each branch, longest first so that batches need little padding."""
    for index in sorted(range(len(forks)), key=lambda index: -forks[index].depth):
        for branch in range(len(forks[index].branches)):
            row = Row()
            row.add(index, forks[index], [branch])
            yield row


def batches(rows: Iterable[Row], tokens: int) -> Iterator[list[Row]]:
    """Fill batches up to a budget of tokens, padding included. A row over the budget goes alone."""
    batch: list[Row] = []
    widest = 0
    for row in rows:
        if batch and (len(batch) + 1) * max(widest, len(row)) > tokens:
            yield batch
            batch, widest = [], 0
        batch.append(row)
        widest = max(widest, len(row))
    if batch:
        yield batch
