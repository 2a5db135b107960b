# The whole pipeline on SmolLM2-135M, sized for a laptop.
# Hardware: two CPU cores and 5 GB of memory. Run there; the README has its output.
model: HuggingFaceTB/SmolLM2-135M-Instruct
preset: standard

debate:
  calibration: 24
  max_new_tokens: 32

train:
  learning_rate: 4.5e-4

eval:
  budget: 1600
