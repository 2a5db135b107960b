# Llama 3.1 8B Instruct with LoRA. The model is gated on the hub.
# Hardware: one GPU with 40 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: meta-llama/Llama-3.1-8B-Instruct
