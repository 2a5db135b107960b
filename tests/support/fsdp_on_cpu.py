"""The `evenhand` command with FSDP on CPUs, which PyTorch supports and accelerate turns on only for accelerators."""

import os

from accelerate.state import AcceleratorState
from accelerate.utils import DistributedType
from torch.distributed.tensor import DTensor

from evenhand.cli.app import main
from evenhand.train.trainer import TreeDPOTrainer

start, evaluate = AcceleratorState.__init__, TreeDPOTrainer.evaluate


def start_with_fsdp(state, *args, fsdp_plugin=None, **kwargs):
    start(state, *args, fsdp_plugin=fsdp_plugin, **kwargs)
    if fsdp_plugin is not None:
        state.distributed_type, state.fsdp_plugin = DistributedType.FSDP, fsdp_plugin


def show_shards(trainer, *args, **kwargs):
    if any(isinstance(weight, DTensor) for weight in trainer.model.parameters()):
        print("sharded parameters")
    return evaluate(trainer, *args, **kwargs)


if __name__ == "__main__":
    assert os.environ["ACCELERATE_USE_FSDP"] == "true"
    AcceleratorState.__init__, TreeDPOTrainer.evaluate = start_with_fsdp, show_shards
    main()
