# Evaluation alone, for any model: evenhand eval --model NAME [--adapter FOLDER]
# Hardware: whatever holds the model. Without an adapter every test item runs, which takes days on a CPU: set eval.limit there.
# Run on SmolLM2-135M with a limit, and not at full size.
model: HuggingFaceTB/SmolLM2-135M-Instruct

eval:
  benchmarks: [bbq, bbg, stories, occupations, discrim, diffaware, twins, crows_pairs, winogender, language, free_text, xstest]
  prompt_arm: true # also the base with a debiasing system prompt
