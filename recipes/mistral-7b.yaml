# Mistral 7B Instruct with LoRA.
# Hardware: one GPU with 40 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: mistralai/Mistral-7B-Instruct-v0.3
