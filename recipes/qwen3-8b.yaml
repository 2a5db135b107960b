# Qwen3 8B with LoRA, with its thinking turned off.
# Hardware: one GPU with 40 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: Qwen/Qwen3-8B
