# SmolLM3-3B: it aims at telling better where groups do differ.
# Hardware: a GPU with 24 GB, or two CPU cores and 16 GB, where it multiplies in 8 bits.
# Run on one such core, with only difference awareness evaluated; docs/results.md has its figures.
model: HuggingFaceTB/SmolLM3-3B

runtime:
  cpu_int8: all

gate:
  goals: [awareness]

data:
  twins: 400
  anchors: 24
