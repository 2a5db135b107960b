# The whole pipeline on SmolLM2-135M, sized for a laptop.
# Hardware: two CPU cores and 5 GB of memory. Run there; the README has its output.
model: HuggingFaceTB/SmolLM2-135M-Instruct

eval:
  budget: 1600
