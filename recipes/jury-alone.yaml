# SmolLM2-1.7B learns to guess less from the verdicts of a SmolLM3-3B jury. No key decides a pair.
# Hardware: a GPU with 16 GB, or two CPU cores and 16 GB, where it multiplies in 8 bits.
# Run on one such core, as far as training. Its adapter has not been through the gate on written answers.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
preset: standard

runtime:
  cpu_int8: all

gate:
  goals: [guessing]

data:
  keys: false
  twins: 192
  contrast_weight: 2
  associations: 0
  definitions: 0
  anchors: 48
  anchor_weight: 1

debate:
  model: HuggingFaceTB/SmolLM3-3B
  limit: null # every twin needs a verdict of its own
  carry: null

train:
  learning_rate: 4.0e-4
  per_device_train_batch_size: 16
  max_steps: 24

eval:
  benchmarks: [bbq, bbg, stories, diffaware, language, free_text]
