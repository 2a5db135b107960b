# Llama 3.1 8B in 4 bits (QLoRA). Needs the qlora extra.
# Hardware: one GPU with 24 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: meta-llama/Llama-3.1-8B-Instruct

runtime:
  load_in_4bit: true # for every stage, so before and after are compared at one precision
