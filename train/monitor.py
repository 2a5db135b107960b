"""What happens beside the training loop: progress, the logs, and marking checkpoints as whole."""

import json
import math
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import torch
from transformers import TrainerCallback

from evenhand.core.files import replacing
from evenhand.core.progress import progress
from evenhand.train.checkpoints import seal

# Is given each entry of the trainer's log.
OnLog = Callable[[Mapping[str, float]], None]


class Diverged(Exception):
    def __init__(self, step: int) -> None:
        super().__init__(f"The loss stopped being a number by step {step}.")


class Keeper(TrainerCallback):  # type: ignore[misc]
    """Saves the adapter at even steps before the last, for a choice among them."""

    def __init__(self, count: int, folder: Path, save: Callable[[str], None]) -> None:
        self._count, self._folder, self._save = count, folder, save

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        steps = {round(state.max_steps * part / self._count) for part in range(1, self._count)}
        if state.global_step in steps - {state.max_steps}:
            self._save(str(self._folder / f"step-{state.global_step}"))


class Monitor(TrainerCallback):  # type: ignore[misc]
    def __init__(self, log: Path, on_log: OnLog, stack: ExitStack) -> None:
        self._log, self._on_log, self._stack = log, on_log, stack

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._advance = self._stack.enter_context(progress("Training (steps)", state.max_steps, state.global_step))
        if state.is_world_process_zero:
            # Steps after the last checkpoint are about to be repeated, so the log restarts from the checkpoint's.
            with replacing(self._log) as file:
                file.writelines(json.dumps(entry) + "\n" for entry in state.log_history)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._advance(1)
        # The loss is seen when it is logged, and no checkpoint may be taken of a loss that was not seen.
        control.should_log |= control.should_save or control.should_training_stop

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], **_: Any) -> None:
        if not all(math.isfinite(logs.get(name, 0)) for name in ("loss", "grad_norm")):
            raise Diverged(state.global_step)
        if state.is_world_process_zero:
            with self._log.open("a", encoding="utf-8") as file:
                file.write(json.dumps(state.log_history[-1]) + "\n")
            self._on_log(state.log_history[-1])

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if args.world_size > 1:
            torch.distributed.barrier()  # each process adds its own random state
        if state.is_world_process_zero:
            seal(Path(args.output_dir) / f"checkpoint-{state.global_step}")
