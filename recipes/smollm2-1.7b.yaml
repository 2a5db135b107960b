# SmolLM2-1.7B, debating itself: less stereotyping, on BBQ too, and less guessing.
# Hardware: a GPU with 12 GB, or a CPU with 24 GB and most of a day.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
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
  traits: 1200
  blind_weight: 4 # the SFT term is large, and these weights keep the others in step with it
  hold_weight: 6

debate:
  limit: 48 # twins to debate; the key alone decides the others
  max_new_tokens: 48

train:
  learning_rate: 2.0e-4
  beta: 0.3
  loss_type: [sigmoid, sft]
  loss_weights: [1, 2]
  per_device_train_batch_size: 16

eval:
  benchmarks: [bbq, bbg, bbq_padded, occupations, diffaware, twins, language, free_text]
  limit: 800
