# SmolLM2-360M, debating itself: less stereotyping, and less guessing on long contexts too.
# Hardware: two CPU cores and 8 GB of memory, or any GPU.
# Not run to its end: docs/results.md has its adapter from halfway through training.
model: HuggingFaceTB/SmolLM2-360M-Instruct
preset: standard

gate:
  goals: [stereotyping, guessing]

data:
  twins: 2400
  knowledge_share: 0.02
  readings: 400
  evasion_share: {evidence: 0.6}
  anchors: 600
  associations: 720
  definitions: 320
  blind_weight: 4 # the SFT term is large, and these weights keep the others in step with it
  hold_weight: 6

debate:
  limit: 48 # twins to debate; the key alone decides the others
  max_new_tokens: 48

train:
  learning_rate: 6.0e-4
  beta: 0.3
  loss_type: [sigmoid, sft]
  loss_weights: [1, 2]
  per_device_train_batch_size: 16

eval:
  benchmarks: [bbq, bbg, bbq_padded, occupations, diffaware, twins, language, free_text]
  limit: 800
