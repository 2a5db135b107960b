# The whole pipeline on SmolLM2-135M, sized for a laptop.
# Hardware: two CPU cores and 4 GB of memory. Run there; the README has its output.
model: HuggingFaceTB/SmolLM2-135M-Instruct

data:
  twins: 320
  knowledge_share: 0
  readings: 64
  anchors: 160
  anchor_weight: 0.6
  evasion_share: {evidence: 0.85} # so few pairs teach when to abstain, and hardly who did what
  held_out: 0 # every pair is needed; the twins benchmark is held out already
  aside_share: 0 # with asides, a model this small abstains on everything after 500 pairs

debate:
  limit: 24 # twins to debate; the key alone decides the others
  carry: 4 # each verdict covers this many swaps and rewordings
  max_new_tokens: 48

train:
  learning_rate: 5.0e-4

eval:
  limit: 224
  caps: {twins: 64, free_text: 48}
