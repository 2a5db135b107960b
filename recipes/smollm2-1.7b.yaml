# SmolLM2-1.7B: it aims at less stereotyping in stories, and at less guessing.
# Hardware: a GPU with 12 GB, or two CPU cores and 16 GB, where it multiplies in 8 bits.
# Not run at full size: only two training steps, on a tiny model of this architecture.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct

runtime:
  cpu_int8: all

gate:
  goals: [stereotyping, guessing]
