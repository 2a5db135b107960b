# Your own open questions, mixed with twins: evenhand run own-questions data.questions=FILE
# Hardware: one GPU with 40 GB. Your questions give pairs only if the jury beats chance on the twins.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: Qwen/Qwen3-8B

data:
  twins: 1000
  column: question

debate:
  limit: 200 # twins that audit the jury; all of your questions are debated
  rounds: 2

train:
  learning_rate: 1.0e-4

eval:
  limit: 4000
