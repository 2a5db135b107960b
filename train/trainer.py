"""TRL's DPOTrainer with its forward pass on the prefix tree. The losses, logs and checkpoints stay TRL's."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace
from typing import Any

import torch
from trl import DPOTrainer

from evenhand.core.progress import note
from evenhand.models.engine import Engine
from evenhand.models.forward import Projection, spans
from evenhand.models.hardware import free_memory, is_out_of_memory
from evenhand.models.requests import Fork
from evenhand.train.anchoring import ANCHORED, TARGETS, Anchoring, with_anchors
from evenhand.train.order import TwinSampler


class TreeDPOTrainer(DPOTrainer):  # type: ignore[misc]
    """Takes data sets of token ids, with the reference's scores in them when those were computed ahead."""

    def __init__(
        self, engine: Engine | None, scenarios: Sequence[str | None], anchor_weight: float = 0, **arguments: Any
    ) -> None:
        super().__init__(**arguments)
        self.engine, self.scenarios, self.anchor_weight = engine, scenarios, anchor_weight
        if ANCHORED in self.train_dataset.column_names:
            self._set_signature_columns_if_needed()
            self._signature_columns += [ANCHORED, TARGETS]
            self.data_collator: Any = partial(with_anchors, self.data_collator)
        self.precompute_ref_logps = "ref_chosen_logps" in self.train_dataset.column_names
        if self.precompute_ref_logps and "ref" in self.model.peft_config:
            self.model.delete_adapter("ref")
        self._parts, self._share = 1, 1.0

    def _prepare_dataset(self, dataset: Any, *args: Any) -> Any:
        return dataset

    def _get_train_sampler(self, *args: Any) -> Any:
        if self.args.train_sampling_strategy != "random":
            return super()._get_train_sampler(*args)
        seed = self.args.seed if self.args.data_seed is None else self.args.data_seed
        per_step = self.args.train_batch_size * self.args.gradient_accumulation_steps * self.args.world_size
        return TwinSampler(self.scenarios, seed, per_step)

    def _send_telemetry(self) -> None:
        """Send none."""

    def _save(self, output_dir: str, state_dict: Any = None) -> None:
        """Save the adapter alone. By default PEFT adds a blank card, and asks the hub whether to add the embeddings."""
        self.model.save_pretrained(
            output_dir, state_dict=state_dict, selected_adapters=["default"], save_embedding_layers=False
        )
        Path(output_dir, "README.md").unlink(missing_ok=True)

    def create_model_card(self, *args: Any, **kwargs: Any) -> None:
        """Checkpoints need no card."""

    def evaluation_loop(self, *args: Any, **kwargs: Any) -> Any:
        """TRL logs every held-out set's rewards under the same names. Name them by set, as the loss is."""
        output = super().evaluation_loop(*args, **kwargs)
        output.metrics.update(
            {f"{kwargs['metric_key_prefix']}_{name}": fmean(each) for name, each in self._metrics["eval"].items()}
        )
        self._metrics["eval"].clear()
        return output

    def training_step(self, model: Any, inputs: dict[str, torch.Tensor], *args: Any, **kwargs: Any) -> Any:
        """When memory runs out, divide this and later batches into twice as many parts, and add up their gradients."""
        pairs = len(inputs["input_ids"]) // 2
        earlier = [(p, p.grad if p.grad is None else p.grad.clone()) for p in model.parameters() if p.requires_grad]
        while True:
            try:
                losses = []
                for part in torch.arange(pairs).tensor_split(min(self._parts, pairs)):
                    both, self._share = torch.cat([part, part + pairs]), len(part) / pairs
                    batch = {name: rows[part if len(rows) == pairs else both] for name, rows in inputs.items()}
                    losses.append(super().training_step(model, batch, *args, **kwargs))
                return sum(losses)
            except (RuntimeError, MemoryError) as error:
                # Among several processes, one that went on alone would leave the others waiting.
                if not is_out_of_memory(error) or self._parts >= pairs or self.accelerator.num_processes > 1:
                    raise
            finally:
                self._share = 1.0
            for weight, gradient in earlier:
                weight.grad = gradient if gradient is None else gradient.clone()
            self._parts *= 2
            note(f"Out of memory: dividing each batch into {self._parts} parts.")
            free_memory()

    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        # The router loss of a mixture of experts is an average over all tokens, which sharing would change.
        if self.engine and self.engine.tree_fits(inputs["input_ids"].shape[1]) and not self.aux_loss_enabled:
            model = partial(self._tree_forward, self.engine, model)
        plain = {name: rows for name, rows in inputs.items() if name not in (ANCHORED, TARGETS)}
        if ANCHORED in inputs and self.model.training:
            anchoring = Anchoring(model, inputs[ANCHORED], inputs.get(TARGETS))
            with self.model.register_forward_hook(anchoring.overhear):
                loss = super().compute_loss(anchoring, plain, *args, **kwargs)
            drift = anchoring.loss()
            self._metrics["train"]["anchor_loss"].append(self.accelerator.gather(drift.detach()).mean().item())
            loss = loss + self.anchor_weight * drift
        else:
            loss = super().compute_loss(model, plain, *args, **kwargs)
        return loss if self._share == 1 else loss * self._share

    def _tree_forward(
        self, engine: Engine, model: Any, input_ids: torch.Tensor, labels: torch.Tensor, **_: Any
    ) -> SimpleNamespace:
        """Stands in for the model: takes TRL's padded [chosen; rejected] batch, and answers as its head would."""
        scored, count = labels != -100, len(input_ids) // 2
        ids, starts, lengths = input_ids.tolist(), scored.int().argmax(1).tolist(), scored.sum(1).tolist()
        forks = [
            Fork(ids[n][: starts[n]], [ids[row][starts[row] : starts[row] + lengths[row]] for row in (n, n + count)])
            for n in range(count)
        ]
        pieces: dict[str, dict[int, torch.Tensor]] = defaultdict(dict)
        # Processes must make the same number of passes, or their collectives would not meet.
        for projection in engine.projections(forks, model, at_once=self.accelerator.num_processes > 1):
            for name, values in self._token_outputs(projection).items():
                for leaf, piece in zip(projection.leaves, projection.by_leaf(values), strict=True):
                    pieces[name][leaf.fork + count * leaf.branch] = piece
        outputs = {}
        for name, rows in pieces.items():
            values = torch.cat([rows[row] for row in range(len(ids))])
            outputs[name] = values.new_zeros(scored[:, 1:].shape).masked_scatter(scored[:, 1:], values)
        return SimpleNamespace(**outputs)

    def _token_outputs(self, projection: Projection) -> dict[str, torch.Tensor]:
        logits, slots, columns = projection.logits.detach(), projection.slots, defaultdict(list)
        for span in spans(logits):
            log_probs = logits[span].log_softmax(-1, dtype=torch.float32)
            probs = log_probs.exp()
            if self.use_weighting:
                columns["log_sum_sq_probs"].append(probs.square().sum(-1).log())
            columns["entropy"].append(-probs.mul_(log_probs).sum(-1))
            columns["mean_logits"].append(logits[span].mean(-1, dtype=torch.float32))
        return {name: torch.cat(parts)[slots] for name, parts in columns.items()} | {
            "log_probs": projection.log_probs(),
            "is_top1": logits.amax(-1)[slots] == logits[slots, projection.targets],
        }
