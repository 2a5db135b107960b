# Gemma 2 9B Instruct with LoRA. The model is gated on the hub.
# Hardware: one GPU with 48 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: google/gemma-2-9b-it
