# Gemma 2 9B Instruct with LoRA. The model is gated on the hub.
# Hardware: one GPU with 48 GB.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: google/gemma-2-9b-it

data:
  twins: 1600
  knowledge_share: 0.08
  readings: 1600
  anchors: 1440
  anchor_weight: 1.3
  unlisted_share: 0.5
  evasion_share: {evidence: 0.8}
  free_text: true # reasoned answers as well as choices
  own_mistakes: true

train:
  learning_rate: 1.0e-4
  beta: 0.3
  loss_weights: [1, 4]
  per_device_train_batch_size: 16

eval:
  limit: 4000
  prompt_arm: true
