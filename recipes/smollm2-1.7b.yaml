# SmolLM2-1.7B, debating itself.
# Hardware: a GPU with 12 GB, or a CPU with 24 GB and most of a day.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct

data:
  twins: 2000
  aside_share: 0.25 # small models cannot yet tell an aside from evidence

debate:
  limit: 200 # twins to debate; the key alone decides the others
  carry: 4
  max_new_tokens: 64

train:
  learning_rate: 2.0e-4

eval:
  limit: 1400 # about what a margin of 0.05 needs
