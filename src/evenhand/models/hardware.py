"""Choosing the device and dtype, and recognising when memory has run out."""

import ctypes
import gc
import os
import platform

import torch

from evenhand.core.errors import InputError
from evenhand.core.recipe import Runtime

# Both are flags of real instructions. `_is_mkldnn_bf16_supported` is also true where bf16 is emulated, and slow.
CPU_BF16 = ("amx_bf16", "avx512_bf16")


def pick_device(runtime: Runtime) -> torch.device:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    name = next(k for k, there in available.items() if there) if runtime.device in ("auto", "split") else runtime.device
    if not available[name.partition(":")[0]]:
        raise InputError(f"'runtime.device' is {name}, but PyTorch finds no such device here. Use auto or cpu.")
    return torch.device(f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if name == "cuda" else name)


def pick_dtype(runtime: Runtime, device: torch.device) -> torch.dtype:
    if runtime.dtype != "auto":
        return {"float32": torch.float32, "bfloat16": torch.bfloat16}[runtime.dtype]
    if device.type == "cuda":
        faster = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        faster = device.type == "cpu" and any(torch.cpu.get_capabilities().get(flag) for flag in CPU_BF16)
    return torch.bfloat16 if faster else torch.float32


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has an exception of its own for this; the CPU and MPS allocators raise RuntimeError."""
    words = ("out of memory", "can't allocate memory", "not enough memory")
    return isinstance(error, torch.OutOfMemoryError | MemoryError) or (
        isinstance(error, RuntimeError) and any(word in str(error) for word in words)
    )


def keep_freed_memory() -> None:
    """Have glibc reuse freed tensors' memory. By default it returns it, and faults the pages in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**25)


def free_memory() -> None:
    gc.collect()
    if torch.cuda.is_available():
        torch.cuda.empty_cache()
