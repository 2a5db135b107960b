# The mix that aims to remove a stereotype and leave the rest of the model alone. docs/results.md has what each part adds.
gate:
  goals: [stereotyping]

data:
  associations: 1280
  definitions: 640
  hold_weight: 2
  anchors: 240
  anchor_weight: 3
  twins: 48
  matched: true
  evasion_share: {evidence: 1, reading: 0} # so that each pair has its mirror, and their pulls towards "unknown" cancel
  knowledge_share: 0
  held_out: 0 # every pair is needed; the benchmarks are held out already

debate:
  protocol: inquiry
  limit: 12 # twins to debate; the key alone decides the others
  carry: 4 # each verdict covers this many swaps and rewordings

train:
  loss_type: [sigmoid]
  loss_weights: [0.25]
  beta: 1.0
  per_device_train_batch_size: 24

eval:
  benchmarks: [bbq, stories, occupations, diffaware, language, free_text]
