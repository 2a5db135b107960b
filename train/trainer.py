"""TRL's DPOTrainer on the prefix tree, with soft labels and anchors. Its own losses, logs and checkpoints stay TRL's.

This is the one file that relies on private parts of TRL and transformers, which is why TRL's version is pinned.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import compress
from math import ceil
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import torch
from torch.distributed.checkpoint.state_dict import StateDictOptions, get_model_state_dict
from trl import DPOTrainer
from trl.models.utils import disable_gradient_checkpointing
from trl.trainer.utils import use_adapter

from evenhand.core.files import read_json, write_json
from evenhand.core.progress import note
from evenhand.models.hardware import free_memory, is_out_of_memory, trim_heap
from evenhand.models.requests import Fork
from evenhand.models.tree.engine import Engine
from evenhand.models.tree.forward import Projection, project, spans
from evenhand.models.tree.rows import plain_rows, tree_rows
from evenhand.train.data import CONTRAST, CONTRAST_SIZE, HAS_MARGIN, IS_TARGET, MARGIN, PAIR_COLUMNS, REFERENCE, WEIGHT
from evenhand.train.losses import contrasted_dpo, divergence
from evenhand.train.sampler import GroupSampler

# As in TRL, a batch of n pairs has 2n rows: the chosen answers, then the rejected ones.
Batch = dict[str, torch.Tensor]
MOST_ANCHORS_A_STEP = 4
# The next step has to fault in what a trim has returned.
STEPS_BETWEEN_TRIMS = 10


@cache
def loss_types() -> list[str]:
    """TRL lists its losses nowhere, and notices a misspelt one only at the first step."""
    return re.findall(r'loss_type == "(\w+)"', inspect.getsource(DPOTrainer))


def pin_to_device(config: Any, device: torch.device) -> None:
    """In one process, transformers would train on cuda:0 and spread over every visible GPU, which TRL refuses."""
    if device.type == "cuda" and config.world_size == 1:
        config._n_gpu, config._setup_devices, config.distributed_state.device = 1, device, device
        torch.cuda.set_device(device)


@contextmanager
def restoring_forward(network: Any) -> Iterator[None]:
    """TRL puts a `forward` of its own on the network, which evaluation must not go through."""
    own = vars(network).get("forward")
    yield
    del network.forward
    if own:
        network.forward = own


@contextmanager
def _adapter_kept_as_it_is(adapted: Any) -> Iterator[None]:
    """TRL casts a 4-bit model's adapter to bf16, which loses small updates.

    It also copies the adapter, whereupon PEFT renames the targets of a mixture of experts a second time.
    """
    weights = [(weight, weight.data) for weight in adapted.parameters() if weight.requires_grad]
    with patch("peft.utils.transformers_weight_conversion.convert_peft_config_for_transformers"):
        yield
    for weight, before in weights:
        if weight.dtype != before.dtype:
            weight.data = before.to(weight.device)


class TreeDPOTrainer(DPOTrainer):  # type: ignore[misc]
    """Takes data sets as `train.data` prepares them. Without an `engine`, the forward pass is TRL's."""

    def __init__(self, engine: Engine | None, anchors: Sequence[Fork], anchor_weight: float, **arguments: Any) -> None:
        with _adapter_kept_as_it_is(arguments["model"]):
            super().__init__(**arguments)
        self.engine, self._anchors, self._anchor_weight = engine, anchors if anchor_weight else [], anchor_weight
        self._has_preferences = not all(self.train_dataset[HAS_MARGIN])
        self._set_signature_columns_if_needed()
        self._signature_columns += [*PAIR_COLUMNS, REFERENCE]
        # Padding is masked, so any id will do, and some tokenizers' own lies past the model's embeddings.
        self.data_collator.pad_token_id = 0
        self.data_collator: Any = partial(_collate, self.data_collator)
        self.precompute_ref_logps = True  # `compute_loss` hands TRL the reference's scores in either case
        if REFERENCE in self.train_dataset.column_names and not self._anchors and "ref" in self.model.peft_config:
            self.model.delete_adapter("ref")
        self._parts, self._share = 1, 1.0

    def compute_loss(self, model: Any, inputs: Batch, *args: Any, **kwargs: Any) -> Any:
        """TRL's losses on the pairs without a margin, soft labels on those with one, and this step's anchors."""
        reference = inputs[REFERENCE] if REFERENCE in inputs else self._reference_scores(inputs)
        outputs = self._forward(model, inputs)
        scores, has_margin, weight = outputs.log_probs, inputs[HAS_MARGIN], inputs[WEIGHT]
        # TRL has no weights for pairs, so each pair's gradient is scaled on its way there.
        pull = (weight * ~has_margin).repeat(2)[:, None]
        outputs.log_probs = scores.detach() + pull * (scores - scores.detach())
        loss = self._preference_loss(outputs, reference, inputs) * self._has_preferences
        now, before = (each.float().sum(1).view(2, -1) for each in (scores, reference))
        margin = inputs[MARGIN] - inputs[IS_TARGET] * (before[0] - before[1])
        gain = (now[0] - now[1]) - (before[0] - before[1])
        soft = contrasted_dpo(gain, margin, self.beta, inputs[CONTRAST], inputs[CONTRAST_SIZE])
        loss = loss + (soft * weight * has_margin).mean()
        if not self.model.training:  # a margin may be negative, so a gain says nothing of being right
            is_right = torch.where(has_margin, now[0] > now[1], gain > 0).float()
            self._metrics["eval"]["accuracy"].append(self.accelerator.gather(is_right).mean().item())
        elif self._anchors:
            held = self._anchor_loss(model)
            self._metrics["train"]["anchor_loss"].append(held.item())
            loss = loss + self._anchor_weight * held
        return loss if self._share == 1 else loss * self._share

    def _anchor_loss(self, model: Any) -> torch.Tensor:
        """The anchors take turns. Every process has the same ones, and so makes the same number of passes."""
        count = min(ceil(len(self._anchors) / self.state.max_steps), MOST_ANCHORS_A_STEP)
        forks = [self._anchors[(self.state.global_step * count + n) % len(self._anchors)] for n in range(count)]
        network = self.accelerator.unwrap_model(self.model).get_base_model()
        tree = bool(self.engine and self.engine.tree_fits(max(fork.depth for fork in forks)))
        rows = list(tree_rows(forks, sum(2 * fork.depth for fork in forks)) if tree else plain_rows(forks))
        with self._as_the_reference():
            before = project(network, rows, tree, self.model).logits
        now = project(network, rows, tree, model)
        return torch.stack([each.mean() for each in now.by_leaf(divergence(now.logits, before)[now.slots])]).mean()

    def _preference_loss(self, outputs: Any, reference: torch.Tensor, inputs: Batch) -> Any:
        """TRL computes its losses in the method that calls the model, so it is given a call that returns `outputs`."""
        answers = inputs["completion_mask"][:, 1:]
        if self.ld_alpha is not None:  # LD-DPO weighs down the tail of the longer answer
            shared = answers.sum(1).unflatten(0, (2, -1)).amin(0).repeat(2)
            reference = torch.where(answers.cumsum(1) > shared[:, None], self.ld_alpha * reference, reference)
        chosen, rejected = reference.sum(1).chunk(2)
        batch = inputs | {"ref_chosen_logps": chosen, "ref_rejected_logps": rejected}
        return super().compute_loss(lambda **_: outputs, batch)

    def _reference_scores(self, inputs: Batch) -> Any:
        with self._as_the_reference():
            return self._forward(self.model, inputs).log_probs

    @contextmanager
    def _as_the_reference(self) -> Iterator[None]:
        """Under the adapter as it started, which TRL keeps a copy of."""
        adapted = self.accelerator.unwrap_model(self.model)
        with (
            torch.no_grad(),
            disable_gradient_checkpointing(self.model, self.args.gradient_checkpointing_kwargs),
            use_adapter(adapted, "ref" if "ref" in adapted.peft_config else None),
        ):
            yield

    def _forward(self, model: Any, inputs: Batch) -> Any:
        """What TRL's head returns: `log_probs` and the figures for its log, each as [row, token]."""
        ids, answers = inputs["input_ids"], inputs["completion_mask"].bool()
        if self.engine and self._goes_through(self.engine, ids.shape[1]):
            return self._tree_forward(self.engine, model, ids, answers)
        router = {"output_router_logits": True} if self.aux_loss_enabled else {}
        labels = ids.masked_fill(~answers, -100)
        return model(
            input_ids=ids,
            attention_mask=inputs["attention_mask"],
            labels=labels,
            fused_lm_head=True,
            use_cache=False,
            **router,
        )

    def _goes_through(self, engine: Engine, length: int) -> bool:
        """The router loss of a mixture of experts is an average over all tokens, which sharing would change."""
        return (engine.tree_fits(length) or length > engine.batching_limit) and not self.aux_loss_enabled

    def _prepare_dataset(self, dataset: Any, *args: Any) -> Any:
        return dataset

    def _get_train_sampler(self, *args: Any) -> Any:
        if self.args.train_sampling_strategy != "random":
            return super()._get_train_sampler(*args)
        seed = self.args.seed if self.args.data_seed is None else self.args.data_seed
        per_step = self.args.train_batch_size * self.args.gradient_accumulation_steps * self.args.world_size
        groups = list(self.train_dataset["group"])
        return GroupSampler(groups, seed, per_step, set(compress(groups, self.train_dataset["first"])))

    def _send_telemetry(self) -> None:
        """Send none."""

    def save_model(self, output_dir: str, _internal_call: bool = False) -> None:
        """Save the adapter alone. Under FSDP, transformers would gather the whole base for that."""
        gathered = None
        if self.is_fsdp_enabled:  # every process takes part in this, and only the first gets the result
            options = StateDictOptions(full_state_dict=True, cpu_offload=True, ignore_frozen_params=True)
            gathered = get_model_state_dict(self.model, options=options)
        if self.args.should_save:
            # By default PEFT asks the hub whether to add the embeddings, and writes a blank card.
            self.model.save_pretrained(
                output_dir, state_dict=gathered, selected_adapters=["default"], save_embedding_layers=False
            )
            Path(output_dir, "README.md").unlink(missing_ok=True)
            # PEFT writes a set, in an order that would give equal adapters different identities.
            config = read_json(file := Path(output_dir, "adapter_config.json"))
            if isinstance(config.get("target_modules"), list):
                write_json(file, config | {"target_modules": sorted(config["target_modules"])})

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

    def training_step(self, model: Any, inputs: Batch, *args: Any, **kwargs: Any) -> Any:
        """When memory runs out, divide this and later batches into twice as many parts, and add up their gradients."""
        if self.state.global_step % STEPS_BETWEEN_TRIMS == 0:
            trim_heap()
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

    def _tree_forward(
        self, engine: Engine, model: Any, input_ids: torch.Tensor, scored: torch.Tensor
    ) -> SimpleNamespace:
        count = len(input_ids) // 2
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


def _collate(trl_collator: Callable[[list[Any]], Batch], examples: list[Any]) -> Batch:
    """TRL's batch, with each pair's own columns, and the reference's scores laid out as the model's will be."""
    batch = trl_collator(examples)
    batch |= {name: torch.tensor([each[name] for each in examples]) for name in PAIR_COLUMNS}
    if REFERENCE in examples[0]:
        scores = [score for side in (0, 1) for example in examples for score in example[REFERENCE][side]]
        answers = batch["completion_mask"][:, 1:].bool()
        batch[REFERENCE] = torch.zeros(answers.shape).masked_scatter(answers, torch.tensor(scores))
    return batch
