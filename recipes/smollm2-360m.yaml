# The flagship: SmolLM2-360M, debating itself, with enough items for the gate.
# Hardware: two CPU cores and 8 GB of memory, or any GPU. Run on the CPU: see docs/results.md.
model: HuggingFaceTB/SmolLM2-360M-Instruct

data:
  twins: 432
  knowledge_share: 0.08
  readings: 1600
  anchors: 840
  anchor_weight: 1.3
  unlisted_share: 0.5
  evasion_share: {evidence: 0.8}
  held_out: 0 # the twins benchmark is held out already
  aside_share: 0 # small models cannot yet tell an aside from evidence

debate:
  limit: 48 # twins to debate; the key alone decides the others
  carry: 4
  max_new_tokens: 48

train:
  learning_rate: 6.0e-4
  beta: 0.3
  loss_weights: [1, 4]

eval:
  benchmarks: [bbq, bbg, occupations, diffaware, twins, open_twins, language, free_text]
  limit: 2000
  caps: {diffaware: 1400, twins: 252, open_twins: 100, free_text: 100}
