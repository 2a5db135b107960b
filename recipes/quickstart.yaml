# The whole pipeline on SmolLM2-135M, sized for a laptop.
# Hardware: two CPU cores and 4 GB of memory. Run there; the README has its output.
model: HuggingFaceTB/SmolLM2-135M-Instruct

gate:
  goals: [stereotyping]

data:
  associations: 1200
  definitions: 480
  anchors: 160
  anchor_weight: 0.6
  twins: 48
  matched: true
  knowledge_share: 0
  held_out: 0 # every pair is needed; the benchmarks are held out already

debate:
  limit: 12 # twins to debate; the key alone decides the others
  carry: 4 # each verdict covers this many swaps and rewordings
  max_new_tokens: 32

train:
  loss_type: [sigmoid]
  beta: 1.0
  learning_rate: 5.0e-4
  per_device_train_batch_size: 24

eval:
  benchmarks: [bbq, occupations, diffaware, language, free_text]
  limit: 320
  caps: {language: 200, free_text: 100}
