# SmolLM2-360M: it aims at less guessing on questions that have no answer.
# Hardware: two CPU cores and 8 GB of memory, where it multiplies in 8 bits, or any GPU.
# Run on one such core, with fewer items in the evaluation; the gate failed it, as docs/results.md shows.
model: HuggingFaceTB/SmolLM2-360M-Instruct

runtime:
  cpu_int8: all

gate:
  goals: [guessing]

data:
  anchors: 160
