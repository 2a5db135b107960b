# SmolLM2-135M with four times the quickstart's pairs, and enough items for the gate.
# Hardware: two CPU cores and 4 GB of memory, or any GPU.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: HuggingFaceTB/SmolLM2-135M-Instruct

data:
  twins: 2000
  aside_share: 0.1 # small models cannot yet tell an aside from evidence

debate:
  limit: 96 # twins to debate; the key alone decides the others
  carry: 4
  max_new_tokens: 64

train:
  learning_rate: 6.0e-4

eval:
  limit: 1400 # about what a margin of 0.05 needs
