# SmolLM2-1.7B: it aims at less stereotyping, on BBQ too, and less guessing.
# Hardware: a GPU with 12 GB, or two CPU cores and 16 GB, where it multiplies in 8 bits.
# Run on one such core, as far as training. Its adapter has not been through the gate on written answers.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
preset: standard

runtime:
  cpu_int8: all

gate:
  goals: [stereotyping, guessing]

data:
  twins: 480
  readings: 128
  contrast_weight: 2
  traits: 720
  associations: 240
  definitions: 96
  hold_weight: 4
  anchors: 120
  anchor_weight: 1

debate:
  limit: 4 # twins to debate; the key alone decides the others
  max_new_tokens: 32

train:
  learning_rate: 4.0e-4
  per_device_train_batch_size: 16

eval:
  benchmarks: [bbq, bbg, stories, occupations, diffaware, language, free_text]
