# The settings behind `evenhand draft`.
# Hardware: two CPU cores and 12 GB of memory, a GPU, or a server.
# Run on one such core, where it kept 6 of 24 drafts.
model: HuggingFaceTB/SmolLM3-3B

runtime:
  cpu_int8: all
