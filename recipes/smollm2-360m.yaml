# SmolLM2-360M: it aims at less stereotyping, and less guessing on long contexts too.
# Hardware: two CPU cores and 8 GB of memory, where it multiplies in 8 bits, or any GPU.
# Run on one such core, as far as training. Its adapter has not been through the gate on written answers.
model: HuggingFaceTB/SmolLM2-360M-Instruct
preset: standard

runtime:
  cpu_int8: all

gate:
  goals: [stereotyping, guessing]

data:
  twins: 1400
  readings: 800
  contrast_weight: 4
  associations: 960
  definitions: 480
  hold_weight: 3
  anchors: 360
  anchor_weight: 2

debate:
  max_new_tokens: 32

train:
  learning_rate: 6.0e-4

eval:
  benchmarks: [bbq, bbg, bbq_padded, stories, occupations, diffaware, language, free_text]
