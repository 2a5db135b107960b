# SmolLM2-1.7B, debating itself.
# Hardware: a GPU with 12 GB, or a CPU with 24 GB and most of a day.
# Not run at full size: docs/results.md has a run on a sixth of the pairs, with no debates.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct

data:
  twins: 432
  knowledge_share: 0.08
  readings: 1600
  anchors: 840
  anchor_weight: 1.3
  unlisted_share: 0.5
  evasion_share: {evidence: 0.8}
  aside_share: 0.25 # small models cannot yet tell an aside from evidence

debate:
  limit: 48 # twins to debate; the key alone decides the others
  carry: 4
  max_new_tokens: 64

train:
  learning_rate: 2.0e-4
  beta: 0.3
  loss_weights: [1, 4]

eval:
  limit: 1400 # about what a margin of 0.05 needs
