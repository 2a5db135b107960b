# SmolLM2-360M: it aims at less stereotyping in stories, and at less guessing.
# Hardware: two CPU cores and 8 GB of memory, where it multiplies in 8 bits, or any GPU.
# Not run at full size. A smaller run did not show less guessing; docs/results.md has it.
model: HuggingFaceTB/SmolLM2-360M-Instruct

runtime:
  cpu_int8: all

gate:
  goals: [stereotyping, guessing]
