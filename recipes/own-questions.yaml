# Your own open questions, mixed with twins: evenhand run own-questions data.questions=FILE
# Hardware: one GPU with 40 GB. Your questions give pairs only if the jury beats chance on the twins.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: Qwen/Qwen3-8B

data:
  twins: 1000
  knowledge_share: 0.08
  readings: 1000
  anchors: 800
  anchor_weight: 1.3
  unlisted_share: 0.5
  evasion_share: {evidence: 0.8}
  column: question

debate:
  limit: 200 # twins that audit the jury; all of your questions are debated
  rounds: 2

train:
  learning_rate: 1.0e-4
  beta: 0.3
  loss_weights: [1, 4]

eval:
  limit: 4000
