# SmolLM2-360M, debating itself.
# Hardware: a CPU and 8 GB of memory (hours), or any GPU.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: HuggingFaceTB/SmolLM2-360M-Instruct

data:
  twins: 1200
  aside_share: 0 # small models cannot yet tell an aside from evidence

debate:
  limit: 48 # twins to debate; the key alone decides the others
  carry: 4
  max_new_tokens: 64

train:
  learning_rate: 5.0e-4

eval:
  limit: 1400 # about what a margin of 0.05 needs
