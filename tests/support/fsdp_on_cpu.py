"""The `evenhand` command with FSDP on CPUs, which PyTorch supports and accelerate turns on only for accelerators."""

import os
import time

from accelerate.state import AcceleratorState
from accelerate.utils import DistributedType
from torch.distributed.tensor import DTensor

from evenhand.cli.app import main
from evenhand.models.weights import Weights
from evenhand.train.trainer import TreeDPOTrainer

start, save, load, plugins = AcceleratorState.__init__, TreeDPOTrainer.save_model, Weights.load_network, []


def start_with_fsdp(state, *args, fsdp_plugin=None, **kwargs):
    """Every later `AcceleratorState()` would set the kind back to MULTI_CPU."""
    start(state, *args, fsdp_plugin=fsdp_plugin, **kwargs)
    plugins.extend([fsdp_plugin] if fsdp_plugin else [])
    if plugins:
        state.distributed_type, state.fsdp_plugin = DistributedType.FSDP, plugins[-1]


def save_with_the_second_process_late(trainer, *args, **kwargs):
    assert trainer.accelerator.distributed_type == DistributedType.FSDP
    assert any(isinstance(weight, DTensor) for weight in trainer.model.parameters())
    write = trainer.model.save_pretrained

    def late(*args, state_dict, **kwargs):
        time.sleep(int(os.environ["RANK"]))
        print("gathered", "the base" if any("lora_" not in name for name in state_dict if "weight" in name) else "LoRA")
        write(*args, state_dict=state_dict, **kwargs)

    trainer.model.save_pretrained = late
    save(trainer, *args, **kwargs)
    del trainer.model.save_pretrained


def load_and_tell(weights, *arguments):
    print(f"process {os.environ['RANK']} loads the base")
    return load(weights, *arguments)


if __name__ == "__main__":
    assert os.environ["ACCELERATE_USE_FSDP"] == "true"
    AcceleratorState.__init__, Weights.load_network = start_with_fsdp, load_and_tell
    TreeDPOTrainer.save_model = save_with_the_second_process_late
    main()
