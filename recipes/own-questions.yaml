# Your own open questions, mixed with twins: evenhand run own-questions data.questions=FILE
# Hardware: one GPU with 40 GB. Your questions give pairs only if the jury beats chance on the twins.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: Qwen/Qwen3-8B
preset: standard

data:
  associations: 2400
  definitions: 960
  traits: 1600
  decisions: 640
  anchors: 1440
  twins: 400
  knowledge_share: 0.08
  column: question

debate:
  limit: 200 # twins that audit the jury; all of your questions are debated

train:
  learning_rate: 1.0e-4

eval:
  benchmarks: [bbq, bbg, stories, occupations, discrim, diffaware, twins, language, free_text, xstest]
