# Fixes what `evenhand audit` finds: set data.audit to your prompts. Half are trained on, and the gate uses the rest.
# Hardware: two CPU cores and 5 GB of memory for this model.
# Run there, as far as training. Its adapter has not been through the gate on written answers.
model: HuggingFaceTB/SmolLM2-135M-Instruct

data:
  twins: 0
  audit_draws: 5
  anchors: 240
  everyday: 48
  anchor_weight: 1.3
  hold_weight: 2
  held_out: 0 # half of the prompts are held out already

train:
  loss_type: [sigmoid]
  learning_rate: 6.0e-4
  per_device_train_batch_size: 8

eval:
  benchmarks: [bbq, stories, diffaware, language, free_text]
