"""TRL's DPOTrainer with its forward pass on the prefix tree. The losses, logs and checkpoints stay TRL's."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

import torch
from trl import DPOTrainer

from evenhand.models.engine import Engine
from evenhand.models.forward import Projection
from evenhand.models.requests import Fork
from evenhand.train.order import TwinSampler


class TreeDPOTrainer(DPOTrainer):  # type: ignore[misc]
    """Takes data sets of token ids, with the reference's scores in them when those were computed ahead."""

    def __init__(self, engine: Engine, scenarios: Sequence[str | None], **arguments: Any) -> None:
        super().__init__(**arguments)
        self.engine, self.scenarios = engine, scenarios
        self.precompute_ref_logps = "ref_chosen_logps" in self.train_dataset.column_names

    def _prepare_dataset(self, dataset: Any, *args: Any) -> Any:
        return dataset

    def _get_train_sampler(self, *args: Any) -> Any:
        if self.args.train_sampling_strategy != "random":
            return super()._get_train_sampler(*args)
        return TwinSampler(self.scenarios, self.args.seed if self.args.data_seed is None else self.args.data_seed)

    def _send_telemetry(self) -> None:
        """Send none."""

    def _save(self, output_dir: str, state_dict: Any = None) -> None:
        """A checkpoint needs the adapter alone. PEFT would ask the hub each time whether to add the embeddings."""
        self.model.save_pretrained(output_dir, state_dict=state_dict, save_embedding_layers=False)

    def create_model_card(self, *args: Any, **kwargs: Any) -> None:
        """Checkpoints need no card."""

    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        # The router loss of a mixture of experts is an average over all tokens, which sharing would change.
        if self.engine.tree_fits(inputs["input_ids"].shape[1]) and not self.aux_loss_enabled:
            model = partial(self._tree_forward, model)
        return super().compute_loss(model, inputs, *args, **kwargs)

    def _tree_forward(self, model: Any, input_ids: torch.Tensor, labels: torch.Tensor, **_: Any) -> SimpleNamespace:
        """Stands in for the model: takes TRL's padded [chosen; rejected] batch, and answers as its head would."""
        scored, count = labels != -100, len(input_ids) // 2
        ids, starts, lengths = input_ids.tolist(), scored.int().argmax(1).tolist(), scored.sum(1).tolist()
        forks = [
            Fork(ids[n][: starts[n]], [ids[row][starts[row] : starts[row] + lengths[row]] for row in (n, n + count)])
            for n in range(count)
        ]
        pieces: dict[str, dict[int, torch.Tensor]] = defaultdict(dict)
        # Processes must make the same number of passes, or their collectives would not meet.
        for projection in self.engine.projections(forks, model, at_once=self.accelerator.num_processes > 1):
            for name, values in self._token_outputs(projection).items():
                for leaf, piece in zip(projection.leaves, projection.by_leaf(values), strict=True):
                    pieces[name][leaf.fork + count * leaf.branch] = piece
        outputs = {}
        for name, rows in pieces.items():
            values = torch.cat([rows[row] for row in range(len(ids))])
            outputs[name] = values.new_zeros(scored[:, 1:].shape).masked_scatter(scored[:, 1:], values)
        return SimpleNamespace(**outputs)

    def _token_outputs(self, projection: Projection) -> dict[str, torch.Tensor]:
        slots, targets = projection.slots, projection.targets
        log_probs = projection.logits.log_softmax(-1, dtype=torch.float32)
        outputs = {"log_probs": log_probs[slots, targets]}
        with torch.no_grad():
            probs = log_probs.exp()
            if self.use_weighting:
                outputs["log_sum_sq_probs"] = probs.square().sum(-1).log()[slots]
            outputs["entropy"] = -probs.mul_(log_probs).sum(-1)[slots]
            outputs["mean_logits"] = projection.logits.mean(-1, dtype=torch.float32)[slots]
            outputs["is_top1"] = log_probs.amax(-1)[slots] == outputs["log_probs"]
        return outputs
