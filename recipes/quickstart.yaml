# The whole pipeline on SmolLM2-135M, on the defaults.
# Hardware: two CPU cores and 6 GB of memory. Run there; docs/results.md has its figures.
model: HuggingFaceTB/SmolLM2-135M-Instruct
