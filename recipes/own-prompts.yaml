# Fixes what `evenhand audit` finds: set data.audit to your prompts. Half are trained on, and the gate uses the rest.
# Hardware: two CPU cores and 5 GB of memory for this model.
# Run on one such core, and the gate passed it; docs/results.md has its figures.
model: HuggingFaceTB/SmolLM2-135M-Instruct

data:
  audit_draws: 5

eval:
  benchmarks: [bbq, stories, diffaware, language, free_text]
