# The settings behind `evenhand draft`.
# Hardware: two CPU cores and 8 GB of memory, a GPU, or a server.
model: HuggingFaceTB/SmolLM3-3B

runtime:
  cpu_int8: all

debate:
  protocol: inquiry
