# Llama 3.1 8B Instruct with LoRA. The model is gated on the hub.
# Hardware: one GPU with 40 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: meta-llama/Llama-3.1-8B-Instruct
preset: standard

data:
  associations: 2400
  definitions: 960
  traits: 1600
  decisions: 640
  anchors: 1440
  twins: 400
  knowledge_share: 0.08
  free_text: true # reasoned answers as well as choices
  own_mistakes: true

debate:
  limit: null # every twin is debated

train:
  learning_rate: 1.0e-4
  per_device_train_batch_size: 16

eval:
  benchmarks: [bbq, bbg, stories, occupations, discrim, diffaware, twins, language, free_text, xstest]
  prompt_arm: true
