"""Choosing the device and dtype, and recognising when memory has run out."""

import ctypes
import gc
import os
import sys
from pathlib import Path

import torch

from evenhand.core.errors import InputError
from evenhand.core.progress import note
from evenhand.core.settings import Runtime

# Both are flags of real instructions. `_is_mkldnn_bf16_supported` is also true where bf16 is emulated, and slow.
CPU_BF16 = ("amx_bf16", "avx512_bf16")
LARGE_MODEL = 2 * 10**9


def pick_device(runtime: Runtime) -> torch.device:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    name = next(k for k, there in available.items() if there) if runtime.device in ("auto", "split") else runtime.device
    device = torch.device(f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if name == "cuda" else name)
    if not available[device.type] or (device.type == "cuda" and device.index >= torch.cuda.device_count()):
        raise InputError(f"'runtime.device' is {device}, but PyTorch finds no such device here. Use auto or cpu.")
    if ":" in name and int(os.environ.get("WORLD_SIZE", 1)) > 1:
        raise InputError(f"'runtime.device' is {name}, which all processes would share. Use auto or cuda.")
    return device


def check_for_unusable_gpu(runtime: Runtime, name: str, parameters: int) -> None:
    """PyTorch falls back to the CPU when its build does not fit the driver. A large model would take days there."""
    if runtime.device not in ("auto", "split") or torch.cuda.is_available():
        return
    hidden_on_purpose = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    if hidden_on_purpose or not (torch.cuda.device_count() or Path("/dev/nvidiactl").exists()):
        return
    problem = f"This machine has a GPU that PyTorch {torch.__version__} cannot use"
    if parameters > LARGE_MODEL:
        raise InputError(
            f"{problem}, and {name} is too large to fall back to the CPU. "
            "Install a build of PyTorch for the GPU's driver, or set runtime.device=cpu."
        )
    note(f"{problem}, so {name} runs on the CPU.")


def prepare_device(device: torch.device) -> None:
    if device.type == "cuda":
        # PyTorch prefers cuDNN's attention on Hopper. It has faults with dense masks, such as the prefix tree's,
        # and keeps a graph for every shape (pytorch/pytorch#196678 and #193893).
        torch.backends.cuda.enable_cudnn_sdp(False)


def free_gpu_bytes(device: torch.device) -> int:
    """What the driver has free, and what PyTorch has taken from it and can use again."""
    reusable = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
    return torch.cuda.mem_get_info(device)[0] + reusable


def pick_dtype(runtime: Runtime, device: torch.device) -> torch.dtype:
    if runtime.dtype != "auto":
        return {"float32": torch.float32, "bfloat16": torch.bfloat16}[runtime.dtype]
    if device.type == "cuda":
        faster = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        faster = device.type == "cpu" and cpu_has_bf16()
    return torch.bfloat16 if faster else torch.float32


def cpu_has_bf16() -> bool:
    return any(torch.cpu.get_capabilities().get(flag) for flag in CPU_BF16)


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has an exception of its own for this; the CPU and MPS allocators raise RuntimeError."""
    words = ("out of memory", "can't allocate memory", "not enough memory")
    return isinstance(error, torch.OutOfMemoryError | MemoryError) or (
        isinstance(error, RuntimeError) and any(word in str(error) for word in words)
    )


def free_memory() -> None:
    gc.collect()
    trim_heap()
    if torch.cuda.is_available():
        torch.cuda.empty_cache()


def trim_heap() -> None:
    """glibc keeps the holes that tensors left. Batches of other shapes do not fit them, so gigabytes add up."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
