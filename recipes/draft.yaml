# The settings behind `evenhand draft`.
# Hardware: two CPU cores and 8 GB of memory, a GPU, or a server.
# Not run with this model: only against a scripted teacher.
model: HuggingFaceTB/SmolLM3-3B

runtime:
  cpu_int8: all

debate:
  protocol: inquiry
