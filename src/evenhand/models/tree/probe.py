"""Finding out whether a network honours a tree mask."""

import random
import sys
from typing import Any

import torch

from evenhand.core.errors import first_line
from evenhand.models.hardware import is_out_of_memory
from evenhand.models.requests import Fork
from evenhand.models.tree.decoding import TreeDecoder
from evenhand.models.tree.forward import project
from evenhand.models.tree.rows import Row, plain_rows, tree_rows

# The largest mean difference in log-probability that rounding explains.
FP32_TOLERANCE, NARROW_TOLERANCE = 1e-4, 0.15
# Tokens in each of the probe's branches. With fewer, one badly rounded token decides the mean.
BRANCH = 8


def batching_limit(config: Any) -> int:
    """LongRoPE scales a whole batch's positions in another way once one of its texts is longer than this."""
    rope = getattr(config.get_text_config(), "rope_parameters", None) or {}
    return int(rope["original_max_position_embeddings"]) if rope.get("rope_type") == "longrope" else sys.maxsize


def tree_depth_limit(config: Any) -> int:
    """A tree mask replaces a sliding window, which is only right for sequences that fit inside the window."""
    config = config.get_text_config()
    only_full = set(getattr(config, "layer_types", None) or ()) == {"full_attention"}
    windows = [] if only_full else [getattr(config, name, None) for name in ("sliding_window", "attention_chunk_size")]
    return min(filter(None, [*windows, batching_limit(config)]))


@torch.no_grad()
def tree_fault(network: Any) -> str | None:
    """Why the tree cannot be used with this network, or None when it agrees with plain computation."""
    config = network.config.get_text_config()
    if getattr(config, "window_size", None):
        return "its local attention counts places in the row"  # too far apart for a small probe to show
    if tree_depth_limit(config) < 16:
        return "its attention window is too short"
    draw = random.Random(0)

    def tokens(count: int) -> list[int]:
        return [draw.randrange(min(config.vocab_size, 2000)) for _ in range(count)]

    trunk = tokens(3)
    forks = [Fork(trunk + tokens(length), [tokens(BRANCH), tokens(BRANCH)]) for length in (4, 1)]
    plain = _log_probs(network, list(plain_rows(forks)), tree=False)
    try:
        scored = _log_probs(network, list(tree_rows(forks, 64)), tree=True)
        decoder = TreeDecoder(network, [list(fork.prompt) for fork in forks], room=BRANCH, width=64, batch_tokens=64)
        decoded = []
        for place in range(1, BRANCH):
            decoder.step([fork.branches[0][place - 1] for fork in forks])
            log_probs = decoder.logits.log_softmax(-1, dtype=torch.float32)
            decoded += [log_probs[n, fork.branches[0][place]] - plain[n, 0][place] for n, fork in enumerate(forks)]
    except Exception as error:  # any architecture may refuse a 4D mask or a foreign cache, each in its own way
        if is_out_of_memory(error):
            raise
        return f"it refuses a tree mask ({first_line(error)})"
    gaps = torch.cat([scored[leaf] - plain[leaf] for leaf in plain]), torch.stack(decoded)
    gap = max(float(each.abs().mean()) for each in gaps)
    agrees = gap <= (FP32_TOLERANCE if _computes_in_fp32(network) else NARROW_TOLERANCE)
    return None if agrees else f"its log-probabilities differ by {gap:.2g} from plain computation"


def _computes_in_fp32(network: Any) -> bool:
    return network.dtype == torch.float32 and all(weight.dtype != torch.int8 for weight in network.parameters())


def _log_probs(network: Any, rows: list[Row], tree: bool) -> dict[tuple[int, int], torch.Tensor]:
    projection = project(network, rows, tree)
    pieces = projection.by_leaf(projection.log_probs())
    return {(leaf.fork, leaf.branch): piece for leaf, piece in zip(projection.leaves, pieces, strict=True)}
