# Your own open questions, beside the stories: evenhand run own-questions data.questions=FILE
# Hardware: one GPU with 40 GB. Your questions give pairs only if the jury beats chance on the twins.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: Qwen/Qwen3-8B

data:
  twins: 200 # debated, to audit the jury

debate:
  limit: 200
